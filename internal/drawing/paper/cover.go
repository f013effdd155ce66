package paper

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/drawing/view3d"
	"keepwright/model"
)

// cover is always one page. Alone it is the summary, and adds the ground plan and the main costs.
func (s *sheet) cover() {
	const tiles, approval = 2 * tileHeight, 56
	s.newPage()
	s.page().Bookmarks = []draw.Bookmark{{Title: "Summary"}}
	if s.Players {
		s.title("PLAYERS' COPY")
	} else {
		s.title("BUILD SHEET")
	}
	picture := geom.Box{Min: geom.XY(margin, s.y), Max: geom.XY(s.right(), s.bottom()-tiles-30)}
	summary := len(s.Sections) == 1 && !s.Players
	if summary {
		picture.Max.Y -= approval + (summaryRows+3)*rowHeight(1, ink.Type(draw.Serif, cellSize)) + 12
		picture.Max.X = margin + 0.58*s.width()
		s.add(plan.Thumbnail(s.Survey, geom.Box{Min: geom.XY(picture.Max.X+6, s.y), Max: geom.XY(s.right(), picture.Max.Y)}, ink))
	}
	view := view3d.Isometric(s.Survey, 0, ink)
	view.Draw(s.pen.Scaled(view.Fit(picture.Grow(-14))), 0)
	s.y = picture.Max.Y + 10
	s.headlines()
	if summary {
		s.y += 12
		s.mainCosts()
		s.approval()
	}
}

func (s *sheet) title(kicker string) {
	d := s.Survey.Design
	s.text(kicker, ink.Note(9).Aligned(draw.Centre))
	t := ink.Type(draw.SerifBold, 30).Aligned(draw.Centre)
	name := humanize.OneLine(d.Name)
	for t.Size > 12 && len(t.Wrap(name, s.width())) > 2 {
		t.Size -= 2
	}
	s.text(name, t)
	about := fmt.Sprintf("%s of %s", humanize.Title(d.Kind), humanize.Count(len(d.Structures), "structure"))
	if box := s.Survey.Bounds(); !box.Empty() {
		about += fmt.Sprintf(", %s' by %s'", humanize.Rounded(box.W(), 0), humanize.Rounded(box.H(), 0))
	}
	s.text(about, ink.Type(draw.Serif, 11).Aligned(draw.Centre))
	s.y += 10
}

type headline struct{ value, name string }

func (s *sheet) headlines() {
	e := s.Estimate
	if s.Players {
		var height model.Length
		for _, c := range e.Structures {
			height = max(height, c.Height)
		}
		s.tiles(headline{humanize.Length(height), "Greatest height"}, headline{humanize.Rounded(e.LivingSqFt.Float(), 0) + " sq ft", "Living space"},
			headline{humanize.Int(e.Residents), "Residents"})
		s.rule(s.y, 0.5, ink.Ink)
		return
	}
	total := headline{e.Money(e.Total), "Cost (" + fmt.Sprintf("%.24s", e.Book().Name) + ")"}
	if !e.Complete {
		total.name = "Incomplete: some work has no price"
	}
	calendar := headline{e.Calendar, "By the calendar"}
	if s.plan != nil && s.plan.WorkingDays != e.WorkingDays {
		calendar = headline{humanize.Count(s.plan.WorkingDays, "day"), "As scheduled"}
	}
	s.tiles(total, headline{humanize.Count(e.WorkingDays, "day"), "With " + humanize.Count(e.Crew, "worker")}, calendar)
	s.tiles(headline{humanize.Int(e.Residents), "Residents"}, headline{humanize.Int(e.SHP) + " shp", "Structural points (ACKS)"},
		headline{number(e.UnitCapacity), "Unit capacity (ACKS)"})
	s.rule(s.y, 0.5, ink.Ink)
}

const tileHeight = 46

// tiles prints a row of large figures.
func (s *sheet) tiles(row ...headline) {
	s.need(tileHeight)
	s.rule(s.y, 0.5, ink.Ink)
	width := s.width() / float64(len(row))
	for i, h := range row {
		t, x := ink.Type(draw.SerifBold, 16).Aligned(draw.Centre), margin+width*(float64(i)+0.5)
		t.Size *= min(1, (width-10)/t.Width(h.value))
		s.pen.Text(geom.XY(x, s.y+22), h.value, t)
		name := caption.Shorten(strings.ToUpper(h.name), width-4)
		s.pen.Text(geom.XY(x, s.y+36), name, caption.Aligned(draw.Centre))
	}
	s.y += tileHeight
}

const summaryRows = 10

// mainCosts lists the dearest structures, and the rest as one.
func (s *sheet) mainCosts() {
	costs := slices.SortedStableFunc(slices.Values(s.Estimate.Structures), func(a, b *costing.StructureCost) int { return cmp.Compare(b.Total, a.Total) })
	if len(costs) > summaryRows {
		rest := &costing.StructureCost{Name: humanize.Count(len(costs)-summaryRows+1, "other structure")}
		for _, c := range costs[summaryRows-1:] {
			rest.Total += c.Total
		}
		costs = append(costs[:summaryRows-1], rest)
	}
	s.structures(costs, true)
}

func (s *sheet) structures(costs []*costing.StructureCost, oneLine bool) {
	t := s.table(column{"Structure", 0.325, draw.Left}, column{"Height", 0.08, draw.Right}, column{"Wall sections", 0.12, draw.Right},
		column{"Surcharge", 0.1, draw.Right}, column{"shp (ACKS)", 0.115, draw.Right}, column{"Units (ACKS)", 0.12, draw.Right}, column{"Total " + s.Estimate.Coin, 0.14, draw.Right})
	for _, c := range costs {
		name := c.Name
		if _, width := t.cellBox(0); oneLine {
			name = ink.Type(draw.Serif, cellSize).Shorten(humanize.OneLine(name), width-1)
		}
		if c.Height == 0 {
			t.row(name, "", "", "", "", "", humanize.Int(c.Total))
			continue
		}
		t.row(name, humanize.Length(c.Height), number(c.WallSections), number(c.SurchargePercent)+"%", humanize.Int(c.SHP), number(c.UnitCapacity), humanize.Int(c.Total))
	}
	e := s.Estimate
	if e.Extras > 0 {
		t.row("Other costs", "", "", "", "", "", humanize.Int(e.Extras))
	}
	t.rowIn(draw.SerifBold, "In all", "", humanize.Rounded(e.WallSections.Float(), 1), "", humanize.Int(e.SHP), number(e.UnitCapacity), humanize.Int(e.Total))
}

// approval is the line that the GM signs.
func (s *sheet) approval() {
	s.need(50)
	s.y += 36
	for _, blank := range []struct {
		label    string
		from, to float64
	}{{"Approved by the GM", 0, 0.62}, {"Date", 0.68, 1}} {
		left := margin + blank.from*s.width()
		s.pen.Line(draw.Line(ink.Ink, 0.6), geom.XY(left, s.y), geom.XY(margin+blank.to*s.width(), s.y))
		s.pen.Text(geom.XY(left, s.y+10), blank.label, caption)
	}
	s.y += 14
}
