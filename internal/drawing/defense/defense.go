// Package defense draws a design's strength and a siege's damage.
package defense

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/siege"
	"keepwright/model"
)

// Board draws one siege. Its pens work in points.
type Board struct {
	*siege.Field
	*mapstyle.Palette
	// Marked is a section to point out, or nil.
	Marked *siege.Section
	// strengths are those of the design's walls, weakest first.
	strengths []float64
}

// NewBoard readies a siege for drawing; one with no steps shows strength alone.
func NewBoard(f *siege.Field, p *mapstyle.Palette) *Board {
	seen := map[float64]bool{}
	for _, fort := range f.Forts {
		for story := range fort.Stories {
			for _, s := range fort.Typical(story) {
				seen[f.Game.Rate(f.Works, s).Strength] = true
			}
		}
	}
	return &Board{Field: f, Palette: p, strengths: slices.Sorted(maps.Keys(seen))}
}

// shade runs from pale for the weakest wall to dark for the strongest, so that it reads without colour.
func (b *Board) shade(strength float64) color.NRGBA {
	rank, _ := slices.BinarySearch(b.strengths, strength)
	t := 0.7
	if len(b.strengths) > 1 {
		t = float64(rank) / float64(len(b.strengths)-1)
	}
	return mapstyle.Mix(color.NRGBA{R: 0xf7, G: 0xd9, B: 0x8c, A: 255}, color.NRGBA{R: 0x3d, G: 0x6b, B: 0x8f, A: 255}, min(t, 1))
}

// Spot is where a section was drawn.
type Spot struct {
	geom.Ring
	Section *siege.Section
}

// Pick returns the section drawn at or near a point, or nil.
func Pick(spots []Spot, p geom.Pt) *siege.Section {
	const near = 5
	gap := func(s Spot) float64 {
		if (geom.Region{s.Ring}).Has(p) {
			return 0
		}
		return geom.Region{s.Ring}.EdgeDist(p)
	}
	if len(spots) == 0 {
		return nil
	}
	if best := slices.MinFunc(spots, func(a, b Spot) int { return cmp.Compare(gap(a), gap(b)) }); gap(best) <= near {
		return best.Section
	}
	return nil
}

// Plan draws each column of sections from above, in the colour of its lowest
// and with the damage of its worst, over a key.
func (b *Board) Plan(pen draw.Pen, box geom.Box, textSize float64) (spots []Spot) {
	key := geom.XY(box.Min.X+textSize, box.Max.Y-textSize)
	box.Max.Y -= 2 * textSize
	o := plan.Fitted(b.Survey, box, b.Palette)
	ground := pen.Scaled(o.Scale, o.Origin)
	for _, m := range b.Survey.Structures {
		if m.OpenToSky() {
			ground.Region(m.Last().Inside, draw.Filled(b.Dug(m.Source.Use)))
		} else if m.Source.Type == model.Building {
			ground.Region(m.Tiers[0].Occupied, draw.Line(b.Rule, 0.5).On(b.Floor))
		}
	}
	var hurt []func()
	drawn := map[geom.Pt]bool{}
	for _, fort := range b.Forts {
		for s := range fort.Sections {
			if s.Below != nil || s.Row > 0 || s.Base != fort.Base() {
				continue
			}
			if worst := b.worstAbove(s); worst.Open || worst.Lost > 0 {
				hurt = append(hurt, func() { b.damage(pen, mapped(ground, s.Plan), worst) })
			}
			// Of the sections that fall on one point of a distant plan, only the first can be seen.
			at := ground.Map(s.Outside)
			point := geom.XY(math.Round(at.X), math.Round(at.Y))
			if o.Scale*siege.Side < 2 && drawn[point] {
				continue
			}
			drawn[point] = true
			fill := b.shade(b.Game.Rate(b.Works, s).Strength)
			ground.Polygon(draw.Line(mapstyle.Alpha(b.Ink, 0.6), 0.4).On(fill), s.Plan...)
			spots = append(spots, Spot{Ring: mapped(ground, s.Plan), Section: s})
		}
	}
	for _, paint := range hurt {
		paint()
	}
	if b.Marked != nil {
		at := geom.BoxOf(b.Marked.Plan...)
		ground.Circle(at.Centre(), max(at.W(), at.H())*0.75+ground.Units(3), draw.Line(b.Accent, 1.6))
	}
	t := b.Note(textSize)
	for _, strength := range b.strengths {
		if label := humanize.Number(strength); key.X+t.Width(label)+2*textSize < box.Max.X {
			pen.Box(geom.Rect(key.X, key.Y-textSize/2, textSize, textSize), draw.Line(b.Ink, 0.4).On(b.shade(strength)))
			pen.Label(geom.XY(key.X+1.3*textSize, key.Y), label, t)
			key.X += t.Width(label) + 2.2*textSize
		}
	}
	return spots
}

// worstAbove returns the worst damage in a column of sections, from one of them upwards.
func (b *Board) worstAbove(s *siege.Section) (worst siege.State) {
	for ; s != nil && len(b.Steps) > 0; s = s.Above {
		state := b.Game.State(b.Field, s)
		worst.Lost = max(worst.Lost, state.Lost)
		worst.Open = worst.Open || state.Open
	}
	return worst
}

func mapped(pen draw.Pen, ring geom.Ring) geom.Ring {
	points := make(geom.Ring, len(ring))
	for i, p := range ring {
		points[i] = pen.Map(p)
	}
	return points
}

// damage reddens a section as it is worn down, and crosses it out once it is open.
func (b *Board) damage(pen draw.Pen, ring geom.Ring, state siege.State) {
	red := mapstyle.Light.Accent
	if box := geom.BoxOf(ring...); state.Open {
		pen.Polygon(draw.Line(red, 1).On(b.Paper), ring...)
		pen.Lines(draw.Line(red, 1.4), []geom.Seg{{A: box.Min, B: box.Max}, {A: box.Ring()[1], B: box.Ring()[3]}})
	} else if state.Lost > 0 {
		pen.Polygon(draw.Filled(mapstyle.Alpha(red, 0.25+0.65*state.Lost)), ring...)
	}
}
