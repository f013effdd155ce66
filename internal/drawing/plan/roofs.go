package plan

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// sunlight is the direction in which light falls across the plan, which is from the north-west.
var sunlight = geom.XY(0.6, 0.8)

// top draws a building or a wall from above.
func (a *artist) top(m *takeoff.Structure) {
	pen := a.pen(roofPass)
	roof := m.Source.Roof
	a.setbacks(m)
	if roof.Type == model.NoRoof {
		pen.Region(m.Cap.Roof, draw.Filled(a.Floor))
	}
	if roof.Type == model.NoRoof || m.Source.Type == model.Wall {
		for i, wallTop := range m.Cap.Walls {
			if material := m.Last().Pieces[i].Material; material == model.Earth {
				a.rampart(pen, wallTop)
			} else {
				pen.Region(wallTop, a.ink(0.9).On(a.Masonry(material).Face))
			}
		}
	} else {
		pen.Region(m.Cap.Roof, draw.Filled(a.Roof(roof.Type)))
		a.slopes(m)
		pen.Region(m.Cap.Roof, a.ink(0.9))
	}
	a.battlements(m)
	for _, f := range m.Source.Fixtures {
		a.fixture(f)
	}
	if roof.Height == 0 {
		a.caption(m.Cap.Roof, footprints(m, m.Last().Top, m.Source.Fixtures), captionText{name: m.Source.Name})
	}
}

// setbacks draws the ledges and wall tops that show where a story differs from the one above it.
func (a *artist) setbacks(m *takeoff.Structure) {
	pen := a.pen(roofPass)
	for i, story := range m.Stories[:len(m.Stories)-1] {
		if story.Shell == m.Stories[i+1].Shell {
			continue
		}
		pen.Region(story.Ledge, a.ink(0.6).On(a.Roof(m.Source.Roof.Type)))
		for _, wall := range story.Walls {
			pen.Region(wall.Bands[len(wall.Bands)-1].Remains, a.ink(0.6).On(a.Masonry(wall.Material).Face))
		}
	}
}

// slopes shades the faces of a pitched roof, and draws its hips and ridge.
func (a *artist) slopes(m *takeoff.Structure) {
	const meanShade = 0.12
	if m.Source.Roof.Height == 0 {
		return
	}
	pen := a.pen(roofPass)
	colour := a.Roof(m.Source.Roof.Type)
	slopes, _ := shape.Hips(shape.StoryOutline(m.Source, len(m.Stories)-1))
	var hips []geom.Seg
	for _, s := range slopes {
		face := geom.Region{{s.Lower.A, s.Lower.B, s.Upper.B, s.Upper.A}}
		if len(m.Front) > 0 {
			face = face.Within(m.Cap.Roof)
		}
		shade := mapstyle.Shade(colour, meanShade-meanShade*s.Lower.Dir().Perp().Dot(sunlight))
		pen.Region(face, draw.Line(shade, 0.4).On(shade))
		if !s.Smooth {
			hips = append(hips, m.Cap.Roof.Inside(geom.Seg{A: s.Lower.A, B: s.Upper.A})...)
		}
		if s.Ridge {
			hips = append(hips, m.Cap.Roof.Inside(s.Upper)...)
		}
	}
	pen.Lines(a.ink(0.6), hips)
}

func (a *artist) battlements(m *takeoff.Structure) {
	if !a.detailed() {
		return
	}
	var merlons, crenels geom.Region
	for _, b := range m.Battlements() {
		if b.Merlon {
			merlons = append(merlons, b.Plan)
		} else {
			crenels = append(crenels, b.Plan)
		}
	}
	pen := a.pen(roofPass)
	pen.Region(crenels, a.ink(0.5).On(a.Floor))
	pen.Region(merlons, a.ink(0.5).On(a.Poche))
}
