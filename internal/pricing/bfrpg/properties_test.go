package bfrpg_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// mapPoints moves every point of a structure by a map that keeps upright lines upright.
func mapPoints(s *model.Structure, f func(model.Point) model.Point) {
	path := func(points []model.Point) {
		for i, p := range points {
			points[i] = f(p)
		}
	}
	pair := func(xy []model.Length) { *(*model.Point)(xy) = f(model.Point(xy)) }
	outline := func(o *model.Outline) {
		switch {
		case o == nil:
		case o.Rect != nil:
			x, y, width, depth := o.Rect[0], o.Rect[1], o.Rect[2], o.Rect[3]
			a, b := f(model.Point{x, y}), f(model.Point{x + width, y + depth})
			left, top := min(a[0], b[0]), min(a[1], b[1])
			*o.Rect = [4]model.Length{left, top, max(a[0], b[0]) - left, max(a[1], b[1]) - top}
		case o.Circle != nil:
			pair(o.Circle[:2])
		case o.DShape != nil:
			pair(o.DShape[:2])
			pair(o.DShape[2:4])
		default:
			path(o.Polygon)
		}
	}
	contents := func(c *model.Contents) {
		for i := range c.Openings {
			pair(c.Openings[i].At[:])
		}
		for _, p := range c.Partitions {
			path(p.Path)
		}
	}
	path(s.Path)
	outline(s.Outline)
	for i := range s.Stories {
		outline(s.Stories[i].Outline)
		contents(&s.Stories[i].Contents)
	}
	if s.Roof.Attic != nil {
		contents(s.Roof.Attic)
	}
}

func TestRedrawingADesignLeavesItsPriceAlone(t *testing.T) {
	by := func(f func(model.Point) model.Point) func(*model.Structure) {
		return func(s *model.Structure) { mapPoints(s, f) }
	}
	for name, redraw := range map[string]func(*model.Structure){
		"moved": by(func(p model.Point) model.Point {
			return model.Point{p[0] + model.Feet(1234.56), p[1] - model.Feet(77.25)}
		}),
		"mirrored":       by(func(p model.Point) model.Point { return model.Point{-p[0], p[1]} }),
		"quarter-turned": by(func(p model.Point) model.Point { return model.Point{-p[1], p[0]} }),
		"reversed": func(s *model.Structure) {
			slices.Reverse(s.Path)
			if s.Outline != nil {
				slices.Reverse(s.Outline.Polygon)
			}
		},
		"with a point added to each wall": func(s *model.Structure) {
			if p := s.Path; p != nil {
				s.Path = slices.Insert(p, 2, model.Point{(p[1][0] + p[2][0]) / 2, (p[1][1] + p[2][1]) / 2})
			}
		},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			d := dice{T: t}.design()
			before := costing.Price(d, book)
			for _, s := range d.Structures {
				redraw(s)
			}
			after := costing.Price(d, book)
			if after.Total != before.Total || !near(after.Base.Float(), before.Base.Float()) {
				t.Fatalf("%d gp (base %v) became %d gp (base %v): %s",
					before.Total, before.Base.Float(), after.Total, after.Base.Float(), fileText(t, d))
			}
		}))
	}
}

func TestCuttingAWallInTwoChangesOnlyTheRounding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		roll := dice{T: t}
		d := roll.design()
		a := roll.point()
		step := model.Point{roll.fives(5, 20), roll.fives(0, 20)}
		b := model.Point{a[0] + step[0], a[1] + step[1]}
		c := model.Point{a[0] + 3*step[0], a[1] + 3*step[1]}
		stories := []model.Story{roll.story()}
		parapet := pick(roll, false, true)
		stretch := func(path ...model.Point) *model.Structure {
			return &model.Structure{Type: model.Wall, Path: path, Stories: stories, Parapet: parapet}
		}
		front := d.Structures
		d.Structures = append([]*model.Structure{stretch(a, c)}, front...)
		whole := costing.Price(d, book).Total
		d.Structures = append([]*model.Structure{stretch(a, b), stretch(b, c)}, front...)
		if halves := takeoff.Measure(d).Structures; halves[0].Carried() || halves[1].Carried() {
			t.Skip("a half that another structure carries on is one portion with it")
		}
		if cut := costing.Price(d, book).Total; cut < whole-1 || cut > whole+1 {
			t.Fatalf("%d gp became %d gp", whole, cut)
		}
	})
}

func TestLinesAddUpToTotals(t *testing.T) {
	kinds := map[string]float64{"castle": 1, "temple": 1, "guildhouse": 2, "wizard-tower": 3}
	rapid.Check(t, func(t *rapid.T) {
		d := dice{T: t}.design()
		e := costing.Price(d, book)
		var total int64
		for i, s := range e.Structures {
			base := 0.0
			for _, l := range s.Lines {
				multiplies := near(l.Quantity.Float()*l.Rate.Float(), l.GP.Float())
				if l.GP < 0 || !multiplies || l.Arithmetic == "" || len(l.Parts) == 0 {
					t.Fatalf("the line does not explain itself: %+v", l)
				}
				base += l.GP.Float()
			}
			want := base * d.Site.Multiplier.Float()
			if d.Structures[i].Type != model.Excavation {
				want *= (1 + s.SurchargePercent.Float()/100) * kinds[d.Kind]
			}
			if !near(base, s.Base.Float()) || math.Abs(want-float64(s.Total)) > 0.501 {
				t.Fatalf("lines give %v and %v gp, but the structure has %v and %d",
					base, want, s.Base.Float(), s.Total)
			}
			total += s.Total
		}
		if total != e.Total {
			t.Fatalf("structures give %d gp, but the design has %d", total, e.Total)
		}
	})
}

func TestExportThenImportGivesTheSameDesign(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dice{T: t}.design()
		shift := model.Length(rapid.Int64Range(0, int64(model.Foot)).Draw(t, "shift"))
		for _, s := range d.Structures {
			mapPoints(s, func(p model.Point) model.Point { return model.Point{p[0] + shift, p[1] - shift} })
		}
		text, err := keepfile.Encode(d)
		if err != nil {
			t.Fatal(err)
		}
		if read, err := keepfile.Decode(text); err != nil || !reflect.DeepEqual(read, d) {
			t.Fatalf("the design came back changed (error %v):\n%s", err, text)
		}
	})
}
