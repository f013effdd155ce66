package paper

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
)

// legend shows the materials and symbols that the design uses.
func (s *sheet) legend() {
	const columns, height, swatch = 4, 34, 44
	entries := plan.Legend(s.Survey)
	if len(entries) == 0 {
		return
	}
	s.section("Legend", 50+height*float64((len(entries)+columns-1)/columns))
	for row := range slices.Chunk(entries, columns) {
		for i, entry := range row {
			left := margin + s.width()*float64(i)/columns
			s.add(entry.Draw(plan.Options{Scale: 2.4, Origin: geom.XY(left+swatch/2, s.y+height/2), Palette: ink}))
			s.pen.Label(geom.XY(left+swatch+6, s.y+height/2), entry.Name, ink.Type(draw.Serif, cellSize))
		}
		s.y += height
	}
}

// roomKey lists the rooms that have been described, under their plan.
func (s *sheet) roomKey(rooms []keyedRoom) {
	if len(rooms) == 0 {
		return
	}
	last := column{"Note", 0.39, draw.Left}
	if s.Players {
		last.title = ""
	}
	s.y += 8
	t := s.table(column{"No.", 0.07, draw.Left}, column{"Room", 0.23, draw.Left}, column{"In", 0.21, draw.Left}, column{"sq ft", 0.1, draw.Right}, last)
	for _, room := range rooms {
		if room.Secret {
			room.Name += " (secret)"
		}
		t.row(room.Number, room.Name, room.in, humanize.Rounded(room.Region.Area(), 0), room.Note)
	}
}

type keyedRoom struct {
	takeoff.Room
	in string
}

func (s *sheet) describedRooms(level takeoff.Level) (rooms []keyedRoom) {
	for _, m := range s.Survey.Structures {
		layer, _ := m.LayerAt(level.Z)
		floor := m.Floor(layer)
		if floor == nil || floor.Level != level.Z || len(floor.Contents.Rooms) == 0 {
			continue
		}
		for _, room := range floor.Rooms() {
			if room.Name+room.Number+room.Note != "" {
				rooms = append(rooms, keyedRoom{room, m.Source.Name})
			}
		}
	}
	// Shorter first, so that 10 follows 9; rooms without a number come last.
	slices.SortStableFunc(rooms, func(a, b keyedRoom) int {
		return cmp.Or(cmp.Compare(uint(len(a.Number)-1), uint(len(b.Number)-1)), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Name, b.Name))
	})
	return rooms
}
