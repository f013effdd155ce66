package paper

import (
	"fmt"
	"strings"

	"keepwright/internal/draw"
	"keepwright/internal/geom"
	"keepwright/internal/sheet/plan"
	"keepwright/internal/words"
)

func (s *sheet) summary() {
	s.newPage()
	s.page().Bookmarks = []draw.Bookmark{{Title: "Summary"}}
	s.title()
	s.headlines()
	picture := geom.Rect(margin, s.y+8, s.width(), 290)
	s.add(plan.Thumbnail(s.survey, picture, ink))
	s.y = picture.Max.Y + 8
	s.structures()
}

func (s *sheet) title() {
	d := s.survey.Design
	s.text("BUILD SHEET", ink.Note(9).Aligned(draw.Centre))
	t := ink.Type(draw.SerifBold, 28).Aligned(draw.Centre)
	for t.Size > 12 && len(t.Wrap(d.Name, s.width())) > 2 {
		t.Size -= 2
	}
	s.text(d.Name, t)
	about := fmt.Sprintf("%s of %s. Foundation: %s.", words.Title(d.Kind), words.Count(len(d.Structures), "structure"), d.Site.Foundation)
	s.text(about, ink.Type(draw.Serif, 11).Aligned(draw.Centre))
	s.y += 10
}

type headline struct{ value, name string }

func (s *sheet) headlines() {
	e := s.estimate
	total := headline{words.GP(e.Total), "Cost (Basic Fantasy)"}
	if !e.Complete {
		total.name = "Incomplete: see the findings"
	}
	s.tiles([]headline{total,
		{words.Count(e.WorkingDays, "day"), "With " + words.Count(e.Crew, "worker")},
		{e.Calendar, "By the calendar"}})
	s.tiles([]headline{
		{words.Int(e.Residents), "Residents"},
		{words.Int(e.SHP) + " shp", "Structural points (ACKS)"},
		{words.Number(e.UnitCapacity.Float()), "Unit capacity (ACKS)"}})
	s.rule(s.y, 0.5, ink.Ink)
}

// tiles prints a row of large figures.
func (s *sheet) tiles(row []headline) {
	s.need(46)
	s.rule(s.y, 0.5, ink.Ink)
	width := s.width() / float64(len(row))
	for i, h := range row {
		t, x := ink.Type(draw.SerifBold, 16).Aligned(draw.Centre), margin+width*(float64(i)+0.5)
		t.Size *= min(1, (width-10)/t.Width(h.value))
		s.pen.Text(geom.XY(x, s.y+22), h.value, t)
		s.pen.Text(geom.XY(x, s.y+36), strings.ToUpper(h.name), caption.Aligned(draw.Centre))
	}
	s.y += 46
}

func (s *sheet) structures() {
	t := s.table(column{"Structure", 0.34, draw.Left}, column{"Height", 0.08, draw.Right}, column{"Wall sections", 0.12, draw.Right},
		column{"Surcharge", 0.1, draw.Right}, column{"shp (ACKS)", 0.11, draw.Right}, column{"Units (ACKS)", 0.115, draw.Right}, column{"Total gp", 0.135, draw.Right})
	e := s.estimate
	for _, c := range e.Structures {
		if c.Height == 0 {
			t.row(c.Name, "", "", "", "", "", words.Int(c.Total))
			continue
		}
		t.row(c.Name, words.Length(c.Height), number(c.WallSections), number(c.SurchargePercent)+"%", words.Int(c.SHP), number(c.UnitCapacity), words.Int(c.Total))
	}
	t.rowIn(draw.SerifBold, "In all", "", number(e.WallSections), "", words.Int(e.SHP), number(e.UnitCapacity), words.Int(e.Total))
}
