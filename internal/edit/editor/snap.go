package editor

import (
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

const angleStep = math.Pi / 12 // 15 degrees

// Grids are the steps that the grid can snap to, in feet.
var Grids = []float64{1, 5, 10}

// snapped is where the pointer was taken to, and to what if not to the grid.
type snapped struct {
	at geom.Pt
	to string
	ok bool
}

// guides are the things near the pointer that it can snap to.
type guides struct {
	corners, centres []geom.Pt
	faces            []geom.Seg
}

func (e *Editor) snapping() bool { return e.Snap && !e.pointer.Alt }

// step returns the size that lengths are rounded to: the grid, or an inch.
func (e *Editor) step() float64 {
	if e.snapping() {
		return e.Grid
	}
	return 1.0 / 12
}

func roundTo(x, step float64) float64 { return math.Round(x/step) * step }

func (e *Editor) onGrid(p geom.Pt) geom.Pt {
	return geom.XY(roundTo(p.X, e.step()), roundTo(p.Y, e.step()))
}

// snap takes a point to the nearest guide, or else the grid. With an anchor it
// also prefers 15-degree angles from there. It passes over the things in skip.
func (e *Editor) snap(p geom.Pt, anchor *geom.Pt, skip []Ref) geom.Pt {
	e.snapped = snapped{at: e.onGrid(p), ok: true}
	if !e.snapping() {
		return e.snapped.at
	}
	g := e.guides(p, skip)
	var ray *geom.Seg
	if anchor != nil {
		ray = e.snapAngle(p, *anchor)
	}
	e.snapFace(p, g.faces, ray)
	least := e.reach()
	for _, list := range []struct {
		name   string
		points []geom.Pt
	}{{"corner", g.corners}, {"centre", g.centres}} {
		for _, q := range list.points {
			// A grid point right under the pointer is not passed over for a corner beside it.
			if d := q.Dist(p); d < least && d <= 2*e.snapped.at.Dist(p)+geom.Eps {
				least, e.snapped.at, e.snapped.to = d, q, list.name
			}
		}
	}
	return e.snapped.at
}

func (e *Editor) snapAngle(p, anchor geom.Pt) *geom.Seg {
	turns := math.Round(p.Sub(anchor).Angle() / angleStep)
	dir := geom.Polar(1, turns*angleStep)
	off, grid := math.Abs(p.Sub(anchor).Cross(dir)), e.snapped.at
	switch upright := math.Mod(turns, 6) == 0; {
	case upright && (off <= max(e.reach(), e.Grid/2) || e.pointer.Shift):
		dir = geom.XY(math.Round(dir.X), math.Round(dir.Y))
		e.snapped.at = anchor.Add(dir.Mul(grid.Sub(anchor).Dot(dir)))
	case math.Abs(grid.Sub(anchor).Cross(dir)) < geom.Eps: // a diagonal through the grid
	case e.pointer.Shift || off <= e.reach()/2 && grid.Dist(p) > e.reach():
		e.snapped.at, e.snapped.to = anchor.Add(dir.Mul(roundTo(p.Dist(anchor), e.Grid))), "angle"
	default:
		return nil
	}
	return &geom.Seg{A: anchor, B: anchor.Add(dir)}
}

func (e *Editor) snapFace(p geom.Pt, faces []geom.Seg, ray *geom.Seg) {
	free := e.snapped.at
	least := min(e.reach(), free.Dist(p))
	for _, face := range faces {
		d, q := face.Dist(p), face.Nearest(free)
		if d >= least {
			continue
		}
		if ray != nil {
			t, u, ok := ray.Meet(face)
			if !ok || u < 0 || u > 1 {
				continue
			}
			q = ray.At(t)
		}
		least, e.snapped.at, e.snapped.to = d, q, "wall face"
	}
}

func (e *Editor) guides(p geom.Pt, skip []Ref) guides {
	var g guides
	levels := []model.Length{e.level}
	if z, ok := e.ghost(); ok {
		levels = append(levels, z)
	}
	for _, z := range levels {
		for _, s := range around(e.state.Survey, z, geom.BoxOf(p).Grow(e.reach())) {
			if slices.Contains(skip, Ref{ID: s.Source.ID}) {
				continue
			}
			g.addShell(s)
			if s.floor == nil {
				continue
			}
			for i, partition := range s.floor.Contents.Partitions {
				if !slices.Contains(skip, s.ref(Partition, i)) {
					g.addPath(shape.Pts(partition.Path), false)
				}
			}
		}
	}
	return g
}

func (g *guides) addPath(path []geom.Pt, closed bool) {
	g.corners = append(g.corners, path...)
	g.faces = append(g.faces, geom.Segments(path, closed)...)
}

func (g *guides) addShell(s shown) {
	g.addPath(shape.Pts(s.Source.Path), s.Source.Closed)
	round := false
	for _, side := range s.shell.Sides {
		if side.Radius > 0 {
			g.centres, round = append(g.centres, side.Centre), true
		} else if s.Source.Type == model.Wall {
			g.centres = append(g.centres, side.Middle())
		}
	}
	if !round && s.Source.Outline != nil {
		g.centres = append(g.centres, s.shell.Bounds.Centre())
	}
	rings := s.shell.Occupied
	if !s.onTop() { // a roof hides the inner faces
		rings = slices.Concat(rings, s.shell.Inside)
	}
	for _, ring := range rings {
		if round {
			g.faces = append(g.faces, geom.Segments(ring, true)...)
		} else {
			g.addPath(ring, true)
		}
	}
}
