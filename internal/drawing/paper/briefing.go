package paper

import (
	"slices"
	"strings"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/siege"
	"keepwright/internal/siege/acks"
	"keepwright/internal/siege/games"
)

// briefing is the one page that a GM needs to run a stronghold: its plan, value, garrison and walls.
func (s *sheet) briefing() {
	e, game := s.Estimate, games.Of(s.Survey.Design)
	works := siege.NewWorks(s.Survey, e)
	report := siege.Assess(works, game)
	s.newPage()
	s.page().Bookmarks = []draw.Bookmark{{Title: "GM sheet"}}
	s.title("GM SHEET")
	value := headline{e.Money(e.Value), "Value"}
	if !e.Complete {
		value.name = "Value, incomplete"
	}
	s.tiles(
		value,
		headline{value: humanize.Int(e.Residents), name: "Residents"},
		headline{value: humanize.Int(acks.TroopsToMan(works)) + " troops", name: "Garrison to man it (ACKS)"},
		headline{value: humanize.Int(e.SHP) + " shp", name: "Structural points (ACKS)"},
	)
	s.rule(s.y, 0.5, ink.Ink)

	walls, wayIn := wallKinds(report.Walls), humanize.OneLine(strings.Join(report.WayIn[:min(len(report.WayIn), 2)], " "))
	below := float64(len(walls)+1)*rowHeight(2, ink.Type(draw.Serif, cellSize)) + float64(len(body.Wrap(wayIn, s.width())))*bodySize*leading + 14
	below = max(below, 104) // a table starts a page if it has less
	s.groundPlan(geom.Box{Min: geom.XY(margin, s.y+6), Max: geom.XY(s.right(), s.bottom()-below)})
	s.y = s.bottom() - below + 4
	t := s.table(column{"Wall", 0.16, draw.Left}, column{"Each 10' section (" + game.Name() + ")", 0.44, draw.Left}, column{"Where", 0.4, draw.Left})
	for _, w := range walls {
		cells := []string{w.wall, w.strength, strings.Join(w.structures, ", ")}
		for i := range cells {
			_, width := t.cellBox(i)
			cells[i] = ink.Type(draw.Serif, cellSize).Shorten(humanize.OneLine(cells[i]), 1.6*width) // two lines
		}
		t.row(cells...)
	}
	s.y += 4
	s.text(wayIn, body)
}

// groundPlan fits the ground floor, at a round scale, over its scale bar.
func (s *sheet) groundPlan(box geom.Box) {
	const bar = 36
	if s.Survey.Bounds().Empty() {
		return
	}
	frame := plan.Frame(s.Survey.Bounds(), 1)
	scale := inch / feetPerInch(geom.XY(frame.W(), frame.H()), geom.XY(box.W(), box.H()-bar))
	o := s.planOptions(takeoff.Level{}, scale, 6)
	o.Origin = box.Centre().Sub(geom.XY(0, bar/2)).Sub(frame.Centre().Mul(scale))
	s.add(plan.Draw(s.Survey, o, frame))
	plan.ScaleBar(s.pen, geom.XY(margin, box.Max.Y-12), scale, caption, ink)
	plan.NorthArrow(s.pen, geom.XY(s.right()-6, box.Max.Y-15), ink)
}

// wallKind is one kind of wall, and the structures that have it.
type wallKind struct {
	wall, strength string
	structures     []string
}

// wallKinds lists the commonest kinds of wall, as many as the page has room for.
func wallKinds(walls []siege.Wall) (kinds []*wallKind) {
	const most = 6
	for _, w := range walls {
		name := humanize.Length(w.Thickness) + " " + humanize.Plain(w.Material)
		at := slices.IndexFunc(kinds, func(k *wallKind) bool { return k.wall == name && k.strength == w.Text })
		if at < 0 {
			at, kinds = len(kinds), append(kinds, &wallKind{wall: name, strength: w.Text})
		}
		if k := kinds[at]; !slices.Contains(k.structures, w.Structure) {
			k.structures = append(k.structures, w.Structure)
		}
	}
	slices.SortStableFunc(kinds, func(a, b *wallKind) int { return len(b.structures) - len(a.structures) })
	return kinds[:min(len(kinds), most)]
}
