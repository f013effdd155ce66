package plan

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/model"
)

// frame maps a symbol's own x and y, in feet, to the plan.
type frame func(x, y float64) geom.Pt

func (at frame) rect(x0, y0, x1, y1 float64) []geom.Pt {
	return []geom.Pt{at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)}
}

func (at frame) seg(x0, y0, x1, y1 float64) geom.Seg { return geom.Seg{A: at(x0, y0), B: at(x1, y1)} }

func (at frame) arc(x, y, radius, from, to float64) []geom.Pt {
	points := geom.Arc(geom.XY(x, y), radius, from, to, 12)
	for i, p := range points {
		points[i] = at(p.X, p.Y)
	}
	return points
}

// symbolInk marks secrets in the accent colour.
func (a *artist) symbolInk(secret bool, points float64) draw.Style {
	style := a.ink(points)
	if secret {
		style.Stroke = a.Accent
	}
	return style
}

// openingFrame has x along the wall and y outwards.
func openingFrame(o takeoff.Opening) frame {
	if o.Flip {
		return func(x, y float64) geom.Pt { return o.Seat.Local(x, -y) }
	}
	return o.Seat.Local
}

func (a *artist) opening(o takeoff.Opening) {
	if !a.detailed() && o.Type != model.Drawbridge {
		return
	}
	pen, secret := a.pen(symbolPass), shape.IsSecret(o.Opening)
	fine, bold := a.symbolInk(secret, 0.6), a.symbolInk(secret, 1.3)
	at := openingFrame(o)
	w, face := o.Width.Feet()/2, o.Seat.Thickness/2
	hinge := max(face-1, 0)
	// leaf draws a door standing open inwards from a jamb, and the sweep of its edge.
	leaf := func(jamb, length float64, style draw.Style) {
		shut := 0.0
		if jamb > 0 {
			shut = -math.Pi
		}
		pen.Line(fine, at.arc(jamb, hinge, length, shut, -math.Pi/2)...)
		pen.Line(style, at(jamb, hinge), at(jamb, hinge-length))
	}
	switch o.Type {
	case model.Entrance:
		pen.Lines(fine.Dashed(a.weight(3)), []geom.Seg{at.seg(-w, face, w, face), at.seg(-w, -face, w, -face)})
	case model.Door:
		leaf(-w, 2*w, bold)
	case model.DoubleDoor:
		leaf(-w, w, bold)
		leaf(w, w, bold)
	case model.Gate:
		pen.Polygon(fine.On(a.Masonry("wood").Cut), at.rect(-w, hinge-1, 0, hinge)...)
		pen.Polygon(fine.On(a.Masonry("wood").Cut), at.rect(0, hinge-1, w, hinge)...)
		pen.Line(bold, at(-w/2, hinge-1.2), at(w/2, hinge-1.2))
	case model.SecretDoor:
		pen.Polygon(fine.Dashed(a.weight(2)).On(a.Floor), at.rect(-w, -max(face, 1.2), w, max(face, 1.2))...)
		pen.Label(o.Seat.At, "S", draw.Type{Font: draw.SerifBold, Size: 2.6 * a.Scale, Colour: a.Accent, Align: draw.Centre})
	case model.Window:
		pen.Polygon(fine, at.rect(-w, face-0.8, w, face)...)
		pen.Line(fine, at(-w, face-0.4), at(w, face-0.4))
	case model.Slit: // the splayed gap is the symbol
		if secret {
			pen.Polygon(bold, Gap(o)...)
		}
	case model.Portcullis:
		bars := min(max(int(2*w/1.4), 2), 100)
		for i := range bars {
			pen.Circle(at(-w+2*w*(float64(i)+0.5)/float64(bars), face*0.45-1), 0.38, draw.Filled(bold.Stroke))
		}
	case model.Drawbridge:
		pen.Polygon(bold.On(a.Masonry("wood").Cut), Drawbridge(o)...)
		var planks []geom.Seg
		for y := face + 1.5; y < face+o.Height.Feet(); y += 1.5 {
			planks = append(planks, at.seg(-w, y, w, y))
		}
		pen.Lines(fine, planks)
	}
}

// Drawbridge returns the deck of a lowered drawbridge, which reaches as far as it stands high.
func Drawbridge(o takeoff.Opening) geom.Ring {
	w, face := o.Width.Feet()/2, o.Seat.Thickness/2
	return openingFrame(o).rect(-w, face, w, face+o.Height.Feet())
}

// stairsFromBelow shows the head of every stair that rises to this level.
func (a *artist) stairsFromBelow(m *takeoff.Structure) {
	arrival := a.Level
	if layer, shown := m.LayerAt(a.Level); shown && layer == shape.Own && m.Source.Type != model.Excavation {
		if m.Source.Roof.Height > 0 {
			return
		}
		arrival = m.Last().Top
	}
	for _, f := range arriving(m, arrival) {
		a.fixture(f, true)
	}
}

// arriving returns the stairs of a structure that come up at a height.
func arriving(m *takeoff.Structure, z model.Length) []model.Fixture {
	tier := m.TierAt(z - 1)
	if tier < 0 || m.Tiers[tier].Top != z {
		return nil
	}
	if m.Source.Type == model.Excavation {
		tier = shape.Own
	}
	var stairs []model.Fixture
	for _, f := range shape.Contents(m.Source, tier).Fixtures {
		onward := func(g model.Fixture) bool { return g.At == f.At && g.Type == f.Type }
		next := m.TierAt(z)
		if (f.Type == model.Stairs || f.Type == model.SpiralStairs) && (next < 0 || !slices.ContainsFunc(m.Source.Stories[next].Fixtures, onward)) {
			stairs = append(stairs, f)
		}
	}
	return stairs
}

// fixture draws a fixture; down draws stairs as seen from their head.
func (a *artist) fixture(f model.Fixture, down bool) {
	if !a.detailed() && f.Type != model.Label {
		return
	}
	pen, at := a.pen(symbolPass), frame(shape.Frame(f))
	fine, edge := a.symbolInk(f.Secret, 0.55), a.symbolInk(f.Secret, 0.9).On(a.Floor)
	if down {
		fine = fine.Dashed(a.weight(1.5))
	}
	w, l := f.Width.Feet()/2, f.Length.Feet()/2
	var lines []geom.Seg
	switch f.Type {
	case model.Stairs:
		pen.Polygon(edge, at.rect(-w, -l, w, l)...)
		for y := -l + 1.25; y < l-0.1; y += 1.25 {
			lines = append(lines, at.seg(-w, y, w, y))
		}
		pen.Lines(fine, lines)
		tip, head := -l*0.85, min(w*0.4, l/2)
		if down {
			tip, head = -tip, -head
		}
		pen.Line(a.symbolInk(f.Secret, 0.9), at(0, -tip), at(0, tip+head))
		pen.Polygon(draw.Filled(edge.Stroke), at(0, tip), at(head, tip+1.8*head), at(-head, tip+1.8*head))
	case model.SpiralStairs:
		pen.Circle(at(0, 0), w, edge)
		for _, rim := range at.arc(0, 0, w, 0, 2*math.Pi)[1:] {
			lines = append(lines, geom.Seg{A: at(0, 0), B: rim})
		}
		pen.Lines(fine, lines)
		pen.Circle(at(0, 0), w/6, draw.Filled(edge.Stroke))
	case model.Trapdoor:
		pen.Polygon(edge, at.rect(-w, -l, w, l)...)
		pen.Lines(fine, []geom.Seg{at.seg(-w, -l, w, l), at.seg(w, -l, -w, l)})
	case model.Well:
		pen.Circle(at(0, 0), w, edge)
		pen.Circle(at(0, 0), w*0.65, fine.On(a.Water))
	case model.Fireplace:
		pen.Polygon(edge.On(a.Poche), at.rect(-w, -l, w, l)...)
		pen.Polygon(fine.On(a.Floor), at(-w*0.5, -l*0.45), at(w*0.5, -l*0.45), at(w*0.72, l), at(-w*0.72, l))
		pen.Line(fine, at.arc(0, l*0.6, min(w, l)*0.55, -math.Pi, 0)...)
	case model.Engine: // a bow on a frame, pointing the way it shoots
		pen.Polygon(edge.On(a.Masonry("wood").Cut), at.rect(-w*0.35, -l*0.5, w*0.35, l)...)
		pen.Line(a.symbolInk(f.Secret, 1.3), at.arc(0, 0, w, -math.Pi, 0)...)
		pen.Line(fine, at(-w, 0), at(0, l*0.6), at(w, 0))
		pen.Line(a.symbolInk(f.Secret, 0.9), at(0, l*0.6), at(0, -l))
	case model.Label:
		a.label(f)
	}
}
