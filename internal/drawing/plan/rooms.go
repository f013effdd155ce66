package plan

import (
	"cmp"
	"slices"
	"strings"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

func (a *artist) rooms(m *takeoff.Structure, floor *takeoff.Floor) {
	if a.TextSize == 0 || m.Bounds.W()*a.Scale < 2*a.TextSize {
		return
	}
	rooms, taken := floor.Rooms(), a.taken(m, floor.Level, floor.Contents.Fixtures)
	for _, o := range floor.Openings {
		if swing := o.Width.Feet(); !o.Stray && (o.Type == model.Door || o.Type == model.DoubleDoor) {
			at, hinge := openingFrame(o), max(o.Seat.Thickness/2-1, 0)
			taken = append(taken, geom.Ring(at.rect(-swing/2, hinge, swing/2, hinge-min(swing, 3))).Positive())
		}
	}
	for _, room := range rooms {
		if room.Secret {
			a.pen(floorPass).Region(room.Region, draw.Filled(mapstyle.Mix(a.Floor, a.Accent, 0.14)))
		}
		name, area := room.Name, humanize.Rounded(room.Region.Area(), 0)+" sq ft"
		if len(rooms) == 1 || m.OpenToSky() {
			name = cmp.Or(name, m.Source.Name)
		}
		if room.Secret || m.Source.Secret {
			area = "secret, " + area
		}
		if m.OpenToSky() {
			area = ""
		}
		if m.Source.Use == model.Dungeon && m.Source.Outline == nil && room.Index < 0 {
			continue // a corridor
		}
		a.caption(room.Region.Minus(taken), name, room.Number, area)
	}
}

// taken returns the floor that symbols cover, for captions to keep off.
func (a *artist) taken(m *takeoff.Structure, level model.Length, fixtures []model.Fixture) geom.Region {
	var taken geom.Region
	for _, f := range slices.Concat(fixtures, arriving(m, level)) {
		taken = append(taken, shape.Footprint(f))
	}
	return taken
}

// caption writes as much of a name and a note as fits inside a region.
func (a *artist) caption(region geom.Region, name, number, note string) {
	if a.TextSize == 0 || len(region) == 0 {
		return
	}
	pen := a.pen(textPass)
	at, clearance := region.Heart()
	full := strings.TrimSpace(name)
	if number != "" {
		full = strings.TrimSpace(number + " " + name)
	}
	for _, attempt := range []struct {
		name, note string
		size       float64
		lines      int
	}{{full, note, 1, 1}, {full, note, 0.85, 1}, {full, note, 0.85, 3}, {full, "", 0.75, 2}, {full, "", 0.65, 2},
		{number, "", 1, 1}, {number, "", 0.7, 1}, {"", note, 0.8, 0}} {
		title := a.Type(draw.Serif, a.TextSize*attempt.size).Aligned(draw.Centre)
		small := a.Note(title.Size * 0.82).Aligned(draw.Centre)
		// Measured a line above and below the middle too, for round rooms.
		rise := geom.XY(0, min(pen.Units(title.Size*(0.1+0.5*float64(attempt.lines))), 0.8*clearance))
		width := min(span(region, at), span(region, at.Add(rise)), span(region, at.Sub(rise))) * a.Scale
		lines := title.Wrap(attempt.name, max(width, title.Size))
		leading, count := pen.Units(1.25*title.Size), len(lines)
		if attempt.note != "" {
			count++
		}
		whole := strings.Join(lines, " ") == strings.Join(strings.Fields(attempt.name), " ")
		if count == 0 || !whole || len(lines) > attempt.lines || small.Width(attempt.note) > width || leading*float64(count) > 2*clearance {
			continue
		}
		at.Y -= leading * float64(count-1) / 2
		for _, line := range lines {
			pen.Label(at, line, title)
			at.Y += leading
		}
		pen.Label(at, attempt.note, small)
		return
	}
}

// span returns the width that text centred on a point has to itself.
func span(region geom.Region, at geom.Pt) float64 {
	box := region.Bounds()
	for _, s := range region.Inside(geom.Seg{A: geom.XY(box.Min.X, at.Y), B: geom.XY(box.Max.X, at.Y)}) {
		if s.A.X <= at.X && at.X <= s.B.X {
			return 1.8 * min(at.X-s.A.X, s.B.X-at.X)
		}
	}
	return 0
}
