// Package view3d draws a design from outside: isometric views and elevations.
package view3d

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/landscape"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// The four viewpoints of each kind, in order of quarter turns.
var (
	Corners = []string{"south-east", "south-west", "north-west", "north-east"}
	Sides   = []string{"south", "west", "north", "east"}
)

// View is a design seen from one side, ready to draw at any scale.
type View struct {
	camera
	survey  *takeoff.Survey
	palette *mapstyle.Palette
	land    mapstyle.Land
	faces   []*face
	// site is the ground that is shown, in feet. A design with terrain stands on a block of it, whose sides are slab.
	site   geom.Box
	slab   []*face
	covers []cover
	// grounds has the height of the highest ground that each structure stands on.
	grounds map[*takeoff.Structure]float64
	// Bounds is the extent of the drawing in feet, less its lettering.
	Bounds geom.Box
}

// Isometric looks down on a design from one of the Corners.
func Isometric(survey *takeoff.Survey, corner int, p *mapstyle.Palette) *View {
	survey = survey.Finished()
	c := newCamera(math.Pi/4+math.Pi/2*float64(corner), math.Asin(1/math.Sqrt(3)))
	v := newView(survey, landscape.Extent(survey), c, p)
	if len(v.slab) > 0 {
		v.Bounds = v.Bounds.Join(v.onGround(geom.Region{v.site.Ring()}).Bounds())
	}
	for _, m := range survey.Structures {
		if m.OpenToSky() {
			v.Bounds = v.Bounds.Join(v.onGround(m.Last().Inside).Bounds())
		}
	}
	return v
}

// Elevation looks level at a design from one of the Sides.
func Elevation(survey *takeoff.Survey, side int, p *mapstyle.Palette) *View {
	survey = survey.Finished()
	v := newView(survey, landscape.Extent(survey), newCamera(math.Pi/2*float64(side+1), 0), p)
	for _, m := range survey.Structures {
		if m.Source.Type == model.Excavation {
			v.Bounds = v.Bounds.Join(v.section(m))
		}
	}
	if !v.Bounds.Empty() {
		// The ground line is always in view.
		v.Bounds.Min.Y = min(v.Bounds.Min.Y, 0)
		v.Bounds.Max.Y = max(v.Bounds.Max.Y, 0)
	}
	return v
}

// Unfinished returns the same view of the same ground, with only what has been built so far.
func (v *View) Unfinished(soFar *takeoff.Survey) *View {
	return newView(soFar, v.site, v.camera, v.palette)
}

func newView(survey *takeoff.Survey, site geom.Box, c camera, p *mapstyle.Palette) *View {
	var parapets float64
	for _, m := range survey.Structures {
		parapets += m.ParapetLength()
	}
	b := &builder{camera: c, palette: p, plain: parapets > takeoff.MaxCrenellated, land: p.Land(1)}
	v := &View{camera: c, survey: survey, palette: p, land: b.land, site: site, Bounds: geom.NoBox()}
	if len(survey.Ground.Features) > 0 && !site.Empty() {
		b.terrain(survey, site)
		v.slab = slabSides(c, site, p.Earth)
	}
	v.grounds = make(map[*takeoff.Structure]float64, len(survey.Structures))
	for _, m := range survey.Structures {
		v.grounds[m] = b.stand(m, survey.Ground)
	}
	for _, flight := range survey.Flights() {
		b.flight(flight)
	}
	v.covers = coversOf(survey, site, p)
	v.faces = backToFront(nil, b.faces, c.eye)
	for _, f := range slices.Concat(v.slab, v.faces) {
		v.Bounds = v.Bounds.Join(geom.BoxOf(v.flatten(f.corners)...))
	}
	return v
}

// Fit returns the scale and origin at which the view fills a box, in points.
func (v *View) Fit(box geom.Box) (scale float64, origin geom.Pt) {
	if v.Bounds.Empty() {
		return 1, box.Centre()
	}
	scale = min(box.W()/v.Bounds.W(), box.H()/v.Bounds.H())
	return scale, box.Centre().Sub(v.Bounds.Centre().Mul(scale))
}

// Draw draws the view. textSize is that of an elevation's heights, in points.
func (v *View) Draw(pen draw.Pen, textSize float64) {
	if v.Bounds.Empty() {
		return
	}
	weight := min(max(pen.Scale/4, 0.3), 1)
	if v.eye.z > 0 {
		v.plain(pen, weight)
	} else {
		v.plainEdgeOn(pen, weight)
		v.underground(pen, weight, false)
		v.heights(pen, textSize)
	}
	for _, f := range v.faces {
		v.paint(pen, f, weight)
	}
	if v.eye.z == 0 {
		v.underground(pen, weight, true)
	}
}
