package stock

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// room is one room of the house. Its description is written to the design by save.
type room struct {
	model.Room
	// given is the description that the room came with.
	given     model.Room
	space     *access.Space
	index     int
	structure *model.Structure
	contents  *model.Contents
	links     []access.Link
	sqFt      float64
	centre    geom.Pt
	// fixed rooms keep the name and the use that they came with. Settled ones are not to be given another use.
	fixed, settled bool
	beds           int
	secrets        []string
}

func (h *house) findRooms() {
	byIndex := map[int]*room{}
	for i, space := range h.graph.Spaces {
		if space.Kind != access.Room || !space.IsWanted() {
			continue
		}
		structure := h.design.Structure(space.Structure.Source.ID)
		r := &room{
			Room:      space.Description,
			given:     space.Description,
			space:     space,
			index:     i,
			structure: structure,
			contents:  shape.Contents(structure, space.Layer),
			sqFt:      space.Region.Area(),
			centre:    space.Region.Bounds().Centre(),
		}
		r.fixed = r.Use != "" || r.Name != "" && !h.Draft
		r.settled = r.fixed || space.Secret
		byIndex[i] = r
		h.rooms = append(h.rooms, r)
	}
	for _, link := range h.graph.Links {
		for _, end := range []int{link.From, link.To} {
			if r := byIndex[end]; r != nil {
				r.links = append(r.links, link)
			}
		}
	}
}

// become gives the room a name from the table of names, and the use that goes with it.
func (r *room) become(name string) {
	r.Name = name
	r.Use = useOfName(name)
}

// addNote adds to the GM's note, unless the room came with one.
func (r *room) addNote(text string) {
	if r.given.Note == "" {
		r.Note = strings.TrimSpace(r.Note + " " + text)
	}
}

func (r *room) save() {
	r.addNote(strings.Join(r.secrets, " "))
	if at := slices.Index(r.contents.Rooms, r.given); at >= 0 {
		r.contents.Rooms[at] = r.Room
		return
	}
	r.At = shape.Point(r.space.Heart())
	r.contents.Rooms = append(r.contents.Rooms, r.Room)
}

func (r *room) isUsedAs(uses ...string) bool { return slices.Contains(uses, r.Use) }

// namesItsBuilding reports whether the room's building was put up for it, as a chapel or a kitchen may be.
func (r *room) namesItsBuilding() bool { return r.given.Name == r.structure.Name }

func (r *room) isHidden() bool { return r.Secret || r.space.Secret }

// isDeadEnd reports whether the room has one door and no stair, so that nobody need pass through it.
func (r *room) isDeadEnd() bool { return len(r.links) == 1 && r.links[0].Kind == access.Doorway }

// isThoroughfare reports whether the way to other rooms on its floor, as well as a stair, leads through the room.
func (r *room) isThoroughfare() bool { return len(r.links) > 2 }

// isCramped reports whether a stair takes up too much of the room for it to be furnished in the usual way.
func (r *room) isCramped() bool {
	const leastSqFt = 130
	isStair := func(link access.Link) bool { return link.Kind == access.Stair }
	return r.sqFt < leastSqFt && slices.ContainsFunc(r.links, isStair)
}

func (r *room) floor() catalogue.Floor {
	switch {
	case r.space.Level < 0:
		return catalogue.BelowGround
	case r.space.Level == 0:
		return catalogue.GroundFloor
	case r.space.Layer == shape.Attic || r.space.Layer == len(r.structure.Stories)-1:
		return catalogue.TopFloor
	}
	return catalogue.UpperFloor
}

// beyond returns the space at the other end of one of a room's links, or nil if it leads nowhere.
func (h *house) beyond(r *room, link access.Link) *access.Space {
	other := link.From
	if other == r.index {
		other = link.To
	}
	if other == access.Nowhere {
		return nil
	}
	return h.graph.Spaces[other]
}

// opensOn reports whether a room has a way straight into some kind of space.
func (h *house) opensOn(r *room, kind access.SpaceKind) bool {
	return slices.ContainsFunc(r.links, func(link access.Link) bool {
		other := h.beyond(r, link)
		return other != nil && other.Kind == kind
	})
}

// walk estimates the feet between two rooms. Stairs, and going out of doors, count for extra.
func walk(a, b *room) float64 {
	const (
		perFootClimbed = 2
		outOfDoors     = 15
	)
	feet := a.centre.Dist(b.centre)
	if a.structure == b.structure {
		return feet + perFootClimbed*math.Abs((a.space.Level-b.space.Level).Feet())
	}
	return feet + outOfDoors + perFootClimbed*(math.Abs(a.space.Level.Feet())+math.Abs(b.space.Level.Feet()))
}

// usedAs returns the rooms that have some uses, in the order of those uses.
func (h *house) usedAs(uses ...string) []*room {
	var found []*room
	for _, use := range uses {
		for _, r := range h.rooms {
			if r.Use == use {
				found = append(found, r)
			}
		}
	}
	return found
}

// unfit is the score of a room that will not do.
var unfit = math.Inf(-1)

// best returns the room with the highest score, or nil if all are unfit.
func (h *house) best(score func(*room) float64) *room {
	var found *room
	highest := unfit
	for _, r := range h.rooms {
		if s := score(r); s > highest {
			found = r
			highest = s
		}
	}
	return found
}

// bonus returns some points if a condition holds.
func bonus(holds bool, points float64) float64 {
	if holds {
		return points
	}
	return 0
}

// numberRooms numbers the rooms that have no number, floor by floor and the dungeons last. Hidden rooms come after
// all the others, so that the players' copy has no gap to give them away.
func (h *house) numberRooms() {
	place := func(r *room) int {
		switch {
		case r.isHidden():
			return 2
		case r.space.Level < 0:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(h.rooms, func(a, b *room) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.space.Level, b.space.Level))
	})
	taken := map[string]bool{}
	for _, r := range h.rooms {
		if h.Draft {
			r.Number = ""
		}
		taken[r.Number] = true
	}
	last := 0
	for _, r := range h.rooms {
		for r.Number == "" {
			last++
			if number := strconv.Itoa(last); !taken[number] {
				r.Number = number
			}
		}
	}
}
