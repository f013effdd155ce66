package change

import (
	"cmp"
	"slices"
	"strconv"

	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// Room changes a room's description, which is stored only while it says something.
func Room(x *document.Edit, r selection.Ref, do func(*model.Room)) {
	room, _ := selection.RoomAt(x.Before.Survey.Structure(r.ID).Floor(r.Layer), r.At)
	contents := x.Contents(r)
	index := room.Index
	if index < 0 {
		heart, _ := room.Region.Heart()
		index = len(contents.Rooms)
		contents.Rooms = append(contents.Rooms, model.Room{At: shape.Point(heart)})
	}
	own := &contents.Rooms[index]
	do(own)
	if *own == (model.Room{At: own.At}) {
		contents.Rooms = slices.Delete(contents.Rooms, index, index+1)
	}
}

// NumberRooms numbers every room from the ground floor up and then down through the dungeons. Rooms keep the numbers
// that they have.
func NumberRooms(x *document.Edit) error {
	unnumbered, taken := findUnnumbered(x.Before.Survey)
	slices.SortStableFunc(unnumbered, func(a, b roomOnLevel) int { return cmp.Compare(a.rank(), b.rank()) })
	number := 1
	for _, room := range unnumbered {
		for taken[strconv.Itoa(number)] {
			number++
		}
		Room(x, room.ref, func(r *model.Room) { r.Number = strconv.Itoa(number) })
		number++
	}
	return nil
}

type roomOnLevel struct {
	ref   selection.Ref
	level model.Length
}

// rank puts the dungeons, from the top down, after every story.
func (r roomOnLevel) rank() model.Length {
	if r.level < 0 {
		return takeoff.Sky - r.level
	}
	return r.level
}

func findUnnumbered(survey *takeoff.Survey) (unnumbered []roomOnLevel, taken map[string]bool) {
	taken = map[string]bool{}
	for _, m := range survey.Structures {
		for _, layer := range shape.Layers(m.Source) {
			floor := m.Floor(layer)
			if floor == nil || m.Source.Outline == nil {
				continue
			}
			for _, room := range floor.Rooms() {
				taken[room.Number] = true
				if heart, _ := room.Region.Heart(); room.Number == "" && room.Region.Has(heart) {
					ref := selection.Ref{ID: m.Source.ID, Kind: selection.Room, Layer: layer, At: heart}
					unnumbered = append(unnumbered, roomOnLevel{ref: ref, level: floor.Level})
				}
			}
		}
	}
	return unnumbered, taken
}
