package plan

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

func (a *artist) story(m *takeoff.Structure, index int) {
	story := &m.Stories[index]
	// A tall story is cut again at the level of a neighbour's upper floor.
	onFloor := story.Base == a.Level
	openings := m.OpeningsAt(a.Level)
	gaps := Gaps(openings)
	for i, wall := range story.Walls {
		// Pieces of one material are one mass of masonry.
		alike := func(w takeoff.Wall) bool { return w.Material == wall.Material }
		if slices.IndexFunc(story.Walls, alike) < i {
			continue
		}
		remains := wall.At(a.Level)
		for _, other := range story.Walls[i+1:] {
			if alike(other) {
				remains = geom.Union(remains, other.At(a.Level))
			}
		}
		if len(gaps) > 0 && m.Source.Type == model.Building {
			a.pen(floorPass).Region(remains, draw.Filled(a.Floor))
		}
		a.masonry(remains.Minus(gaps), wall.Material, m.Source.Standing(index+1))
	}
	if index > 0 {
		a.pen(roofPass).Region(m.Stories[index-1].Ledge, a.ink(0.6).On(a.Roof(m.Source.Roof.Type)))
	}
	for _, lower := range m.Stories[:index] {
		if lower.Bounds != story.Bounds {
			a.pen(yardPass).Region(lower.Occupied, a.ink(0.6).On(a.Roof("flat")))
		}
	}
	for _, o := range openings {
		a.opening(o)
	}
	if onFloor {
		a.floor(m, &story.Floor, gaps)
		return
	}
	a.pen(floorPass).Region(story.Floor.Region, draw.Filled(mapstyle.Mix(a.Floor, a.Faint, 0.1)))
	cut := slices.DeleteFunc(slices.Clone(story.Floor.Partitions), func(p takeoff.Partition) bool {
		return story.Base+p.Height <= a.Level
	})
	walls := a.partitions(&story.Floor, cut, gaps)
	a.caption(story.Floor.Region.Minus(walls), m.Source.Name, "", "open to below")
}

// Gaps returns the holes that openings make in their walls.
func Gaps(openings []takeoff.Opening) geom.Region {
	var gaps geom.Region
	for _, o := range openings {
		if !o.Stray && o.Type != model.SecretDoor {
			gaps = append(gaps, Gap(o))
		}
	}
	return gaps
}

// Gap returns an opening's hole. Windows and slits splay inwards.
func Gap(o takeoff.Opening) geom.Ring {
	width := o.Width.Feet()
	if o.Type == model.Slit || o.Type == model.Window {
		return o.Seat.Gap(width, max(width, min(width+0.55*o.Seat.Thickness, 4.5)))
	}
	return o.Seat.Gap(width, width)
}

// masonry draws a wall cut through. Each separate piece is its own item, so
// that the screen repaints only the pieces that change. Old work is
// paler, and a ruin's edge is broken.
func (a *artist) masonry(region geom.Region, material string, standing int64) {
	const spacing = 5 // points
	pen, m, edge := a.pen(wallPass), a.Masonry(material), a.ink(1.2)
	if standing > 0 {
		m.Cut = mapstyle.Mix(m.Cut, a.Paper, 0.55)
	}
	if standing > 0 && standing < 100 {
		edge = edge.Dashed(a.weight(4))
	}
	for _, part := range region.Parts() {
		if m.Hatches == 0 || !a.detailed() {
			pen.Region(part, edge.On(m.Cut))
			continue
		}
		pen.Region(part, draw.Filled(m.Cut))
		for i := range m.Hatches {
			pen.Lines(draw.Line(mapstyle.Alpha(a.Ink, 0.6), a.weight(0.7)), part.Hatch(math.Pi/4*float64(2*i-1), pen.Units(a.weight(spacing))))
		}
		pen.Region(part, edge)
	}
}

func (a *artist) attic(m *takeoff.Structure) {
	a.pen(roofPass).Region(m.Cap.Roof, a.ink(0.9).On(a.Roof(m.Source.Roof.Type)))
	a.battlements(m)
	a.floor(m, m.Attic, Gaps(m.Attic.Openings))
	a.pen(wallPass).Region(m.Attic.Region, a.ink(0.9))
	a.openings(m.Attic)
}

func (a *artist) openings(floor *takeoff.Floor) {
	for _, o := range floor.Openings {
		if !o.Stray {
			a.opening(o)
		}
	}
}

// floor draws a floor with its interior walls, fixtures and room names.
func (a *artist) floor(m *takeoff.Structure, floor *takeoff.Floor, gaps geom.Region) {
	if m.Source.Type == model.Building {
		a.pen(floorPass).Region(floor.Region, draw.Filled(a.Floor))
	}
	a.partitions(floor, floor.Partitions, gaps)
	for _, f := range floor.Contents.Fixtures {
		a.fixture(f, false)
	}
	a.rooms(m, floor)
}

// partitions draws some of a floor's interior walls, and returns the masonry that it drew.
func (a *artist) partitions(floor *takeoff.Floor, stretches []takeoff.Partition, gaps geom.Region) geom.Region {
	var drawn geom.Region
	var materials []string
	byMaterial := map[string]geom.Region{}
	for _, p := range stretches {
		if byMaterial[p.Material] == nil {
			materials = append(materials, p.Material)
		}
		byMaterial[p.Material] = append(byMaterial[p.Material], p.Masonry())
		if floor.Contents.Partitions[p.Index].Secret {
			a.pen(symbolPass).Line(draw.Line(a.Accent, 1.5).Dashed(3), p.A, p.B)
		}
	}
	for _, material := range materials {
		walls := byMaterial[material].Within(floor.Region).Minus(gaps)
		if massive(walls) {
			a.masonry(walls, material, 0)
		} else {
			a.pen(wallPass).Region(walls, a.ink(0.7).On(a.Masonry(material).Cut))
		}
		drawn = append(drawn, walls...)
	}
	return drawn
}

// massive reports whether interior walls lie side by side in a mass, which without hatching would pass for a floor.
// A single wall has half a square foot to each foot of its edge.
func massive(walls geom.Region) bool {
	perimeter := 0.0
	for edge := range walls.Edges {
		perimeter += edge.Len()
	}
	return walls.Area() > 0.6*perimeter
}

func (a *artist) excavation(m *takeoff.Structure) {
	// Every edge is painted before any floor, so rooms that meet become one.
	hole := m.Last().Inside
	if !m.OpenToSky() {
		a.pen(digEdgePass).Region(hole, draw.Line(a.Poche, max(2*a.Scale, 2)))
	} else {
		a.pen(digEdgePass).Region(hole, draw.Line(a.Faint, a.weight(2)))
	}
	pen := a.pen(digFloorPass)
	pen.Region(hole, draw.Filled(a.Dug(m.Source.Use)))
	if m.OpenToSky() && a.detailed() {
		pen.Lines(draw.Line(mapstyle.Alpha(a.Faint, 0.45), a.weight(0.7)).Dashed(a.weight(7)), hole.Hatch(0, pen.Units(a.weight(9))))
	}
	if a.Level == m.Bottom.Level || m.OpenToSky() {
		gaps := Gaps(m.Bottom.Openings)
		for _, wall := range m.Bulkheads() {
			a.pen(wallPass).Region(geom.Region{wall.Masonry()}.Minus(gaps), draw.Filled(a.Poche))
		}
		a.floor(m, m.Bottom, gaps)
		a.openings(m.Bottom)
	}
}

// top draws a building or a wall from above.
func (a *artist) top(m *takeoff.Structure) {
	pen, roof := a.pen(roofPass), m.Source.Roof
	for i, story := range m.Stories[:len(m.Stories)-1] {
		if story.Shell != m.Stories[i+1].Shell {
			pen.Region(story.Ledge, a.ink(0.6).On(a.Roof(roof.Type)))
			for _, wall := range story.Walls {
				pen.Region(wall.Bands[len(wall.Bands)-1].Remains, a.ink(0.6).On(a.Masonry(wall.Material).Face))
			}
		}
	}
	if roof.Type == model.NoRoof {
		pen.Region(m.Cap.Roof, draw.Filled(a.Floor))
	}
	if roof.Type == model.NoRoof || m.Source.Type == model.Wall {
		for i, remains := range m.Cap.Walls {
			pen.Region(remains, a.ink(0.9).On(a.Masonry(m.Last().Pieces[i].Material).Face))
		}
	} else {
		pen.Region(m.Cap.Roof, draw.Filled(a.Roof(roof.Type)))
		a.slopes(m)
		pen.Region(m.Cap.Roof, a.ink(0.9))
	}
	a.battlements(m)
	for _, f := range m.Source.Fixtures {
		a.fixture(f, false)
	}
	if roof.Height == 0 && len(m.Cap.Roof) > 0 {
		a.caption(m.Cap.Roof.Minus(a.taken(m, m.Last().Top, m.Source.Fixtures)), m.Source.Name, "", "")
	}
}

func (a *artist) slopes(m *takeoff.Structure) {
	if m.Source.Roof.Height == 0 {
		return
	}
	pen, colour := a.pen(roofPass), a.Roof(m.Source.Roof.Type)
	slopes, _ := shape.Hips(shape.StoryOutline(m.Source, len(m.Stories)-1))
	var hips []geom.Seg
	for _, s := range slopes {
		face := geom.Region{{s.Lower.A, s.Lower.B, s.Upper.B, s.Upper.A}}
		if len(m.Front) > 0 {
			face = face.Within(m.Cap.Roof)
		}
		shade := mapstyle.Shade(colour, 0.12-0.12*s.Lower.Dir().Perp().Dot(geom.XY(0.6, 0.8)))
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
