package paper

import (
	"cmp"
	"slices"
	"strings"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/takeoff"
)

// keyedRoom is a room that has been described.
type keyedRoom struct {
	takeoff.Room
	structure string
}

// roomKey lists the rooms that have been described, under their plan.
func (s *sheet) roomKey(rooms []keyedRoom) {
	if len(rooms) == 0 {
		return
	}
	notes := textColumn("Note", 0.39)
	if s.Players {
		notes.title = ""
	}
	s.y += 8
	t := s.table(
		textColumn("No.", 0.07),
		textColumn("Room", 0.23),
		textColumn("In", 0.21),
		figureColumn(s.units().AreaUnit(), 0.1),
		notes,
	)
	for _, room := range rooms {
		t.row(room.Number, room.title(), room.structure, s.units().RoughAreaFigure(room.Region.Area()), room.remarks())
	}
}

// title returns the room's name, followed by its use where the name does not already say that.
func (r keyedRoom) title() string {
	title := catalogue.RoomName(r.Room.Room)
	var asides []string
	if use := strings.ToLower(catalogue.UseOf(r.Use).Name); !strings.Contains(strings.ToLower(title), use) {
		asides = append(asides, use)
	}
	if r.Secret {
		asides = append(asides, "secret")
	}
	if len(asides) == 0 {
		return title
	}
	return title + " (" + strings.Join(asides, ", ") + ")"
}

func (r keyedRoom) remarks() string {
	if r.Occupants == "" {
		return r.Note
	}
	return strings.TrimSpace("Occupants: " + r.Occupants + "\n" + r.Note)
}

func (s *sheet) describedRooms(level takeoff.Level) []keyedRoom {
	var rooms []keyedRoom
	for _, m := range s.Survey.Finished().Structures {
		layer, _ := m.LayerAt(level.Z)
		floor := m.Floor(layer)
		if floor == nil || floor.Level != level.Z || len(floor.Contents.Rooms) == 0 {
			continue
		}
		for _, room := range floor.Rooms() {
			if room.Name+room.Number+room.Note+room.Use+room.Occupants != "" {
				rooms = append(rooms, keyedRoom{Room: room, structure: m.Source.Name})
			}
		}
	}
	slices.SortStableFunc(rooms, func(a, b keyedRoom) int {
		return cmp.Or(compareRoomNumbers(a.Number, b.Number), cmp.Compare(a.title(), b.title()))
	})
	return rooms
}

// compareRoomNumbers puts shorter numbers first, so that 10 follows 9, and rooms without a number last.
func compareRoomNumbers(a, b string) int {
	if a == "" || b == "" {
		return cmp.Compare(len(b), len(a))
	}
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
