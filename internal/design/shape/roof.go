package shape

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Roof is the surface of a pitched roof. Its heights are in feet above the top of the walls.
type Roof struct {
	Panes []Pane
	// Eaves is the roof's edge on the plan.
	Eaves geom.Ring
}

// Pane is one plane of a roof. It is convex, unless it is a whole lean-to or a flat top.
type Pane struct {
	Plan geom.Ring
	// Edges has an entry for the edge that leaves each corner of Plan.
	Edges []PaneEdge
	// Uphill points up the pane, and its length is the rise in each foot.
	Uphill geom.Pt
	// height is that of the first corner.
	height float64
}

// PaneEdge says how a pane ends on one side.
type PaneEdge struct {
	// Sharp marks an eave, a hip or a ridge, as opposed to a joint in a plane or a curve.
	Sharp bool
	// Beyond is the index of the pane that shares the whole edge, or -1.
	Beyond int
}

// HeightAt returns the height of the pane's plane over a point.
func (p Pane) HeightAt(at geom.Pt) float64 { return p.height + p.Uphill.Dot(at.Sub(p.Plan[0])) }

// Gable is a stretch of wall that rises from the top story to meet the roof. It runs clockwise.
type Gable struct {
	geom.Seg
	// HeightA and HeightB are the roof's heights over the two ends.
	HeightA, HeightB float64
}

// NewRoof returns the surface of a building's roof, which must have a height.
func NewRoof(s *model.Structure) Roof {
	outline := StoryOutline(s, len(s.Stories)-1)
	form := cmp.Or(s.Roof.Shape, model.Hipped)
	// A hipped roof starts low enough to pass under a parapet. A gable or a dome would fill its crenels.
	if s.Parapet && form != model.Hipped {
		outline = behindParapet(outline)
	}
	roof := Roof{Eaves: facets(outline)}
	if len(roof.Eaves) == 0 {
		return roof
	}
	height := s.Roof.Height.Feet()
	switch {
	case !HeedsAngle(outline, form):
		slopes, flat := slopesOf(outline, form)
		for _, slope := range slopes {
			roof.addSlope(slope, height)
		}
		roof.addPlane(flat, geom.Pt{}, geom.Pt{}, height)
	case form == model.LeanTo:
		roof.addLeanTo(roof.Eaves, heading(s.Roof), height)
	default:
		across := heading(s.Roof).Perp()
		low, high := extent(roof.Eaves, across)
		ridge := across.Mul((low + high) / 2)
		roof.addLeanTo(simplify(roof.Eaves.Keep(ridge, across.Mul(-1)), near), across, height)
		roof.addLeanTo(simplify(roof.Eaves.Keep(ridge, across), near), across.Mul(-1), height)
	}
	roof.joinPanes()
	return roof
}

// behindParapet returns the outline of what a parapet encloses, or the same outline if that would be too small.
func behindParapet(o *model.Outline) *model.Outline {
	const thickness = 1
	centre, radius, round := Round(o)
	switch {
	case !round:
		ring := facets(o)
		if room, _ := nextEvent(ring, nil); len(ring) > 0 && room > thickness {
			return &model.Outline{Polygon: Points(inset(ring, thickness, nil))}
		}
	case radius <= 2*thickness:
	case o.Circle != nil:
		return Circle(centre, 2*(radius-thickness))
	default:
		back := Back(o)
		forward := min(thickness, back.Dist(centre)/2)
		return DShape(centre, back.Add(centre.Sub(back).Unit().Mul(forward)), 2*(radius-thickness))
	}
	return o
}

// extent returns how far a ring reaches against a direction and along it.
func extent(ring geom.Ring, direction geom.Pt) (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, p := range ring {
		low = min(low, p.Dot(direction))
		high = max(high, p.Dot(direction))
	}
	return low, high
}

// addLeanTo adds a pane that rises in a direction, from the eaves at one extreme of its plan to a height at the other.
func (r *Roof) addLeanTo(plan geom.Ring, direction geom.Pt, height float64) {
	low, high := extent(plan, direction)
	r.addPlane(plan, direction.Mul(height/(high-low)), direction.Mul(low), 0)
}

// addPlane adds a pane with sharp edges, whose plane has some height over a point.
func (r *Roof) addPlane(plan geom.Ring, uphill, over geom.Pt, height float64) {
	if len(plan) == 0 {
		return
	}
	r.Panes = append(r.Panes, Pane{
		Plan:   plan,
		Edges:  slices.Repeat([]PaneEdge{{Sharp: true, Beyond: -1}}, len(plan)),
		Uphill: uphill,
		height: height + uphill.Dot(plan[0].Sub(over)),
	})
}

func (r *Roof) addSlope(s slope, height float64) {
	inward := s.Lower.Dir().Perp()
	run := s.Upper.A.Sub(s.Lower.A).Dot(inward)
	if run < geom.Eps {
		return
	}
	pane := Pane{Uphill: inward.Mul((s.To - s.From) * height / run), height: s.From * height}
	corner := func(at geom.Pt, sharp bool) {
		pane.Plan = append(pane.Plan, at)
		pane.Edges = append(pane.Edges, PaneEdge{Sharp: sharp, Beyond: -1})
	}
	corner(s.Lower.A, s.From == 0)
	corner(s.Lower.B, !s.Smooth)
	if s.Upper.Len() > near {
		corner(s.Upper.B, s.Ridge)
	}
	corner(s.Upper.A, !s.Smooth)
	r.Panes = append(r.Panes, pane)
}

// joinPanes finds the panes that share an edge. Such an edge is sharp only if it is so for both.
func (r *Roof) joinPanes() {
	type owner struct{ pane, edge int }
	byMiddle := map[[2]float64]owner{}
	for i, pane := range r.Panes {
		for j, edge := range geom.Segments(pane.Plan, true) {
			middle := edge.At(0.5)
			key := [2]float64{math.Round(middle.X / near), math.Round(middle.Y / near)}
			other, found := byMiddle[key]
			if !found {
				byMiddle[key] = owner{pane: i, edge: j}
				continue
			}
			twin := &r.Panes[other.pane].Edges[other.edge]
			*twin = PaneEdge{Sharp: twin.Sharp && pane.Edges[j].Sharp, Beyond: i}
			pane.Edges[j] = PaneEdge{Sharp: twin.Sharp, Beyond: other.pane}
		}
	}
}

// Gables returns the walls that close the roof wherever its edge is above the top story.
func (r Roof) Gables() []Gable {
	var gables []Gable
	eaves := geom.Segments(r.Eaves, true)
	for _, pane := range r.Panes {
		for i, edge := range geom.Segments(pane.Plan, true) {
			gable := Gable{Seg: edge, HeightA: pane.HeightAt(edge.A), HeightB: pane.HeightAt(edge.B)}
			if pane.Edges[i].Beyond < 0 && max(gable.HeightA, gable.HeightB) > near && liesOn(edge, eaves) {
				gables = append(gables, gable)
			}
		}
	}
	return gables
}
