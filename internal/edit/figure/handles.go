package figure

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
)

// HandleKind says what dragging a handle changes.
type HandleKind int

// The kinds of handle. A Rim sets a diameter. Front and Back are the round and flat ends of a D shape.
// A Bow is the middle of a curved stretch.
const (
	Corner HandleKind = iota
	Side
	Rim
	Front
	Back
	Bow
)

// Handle is a place where a figure can be taken hold of.
type Handle struct {
	At   geom.Pt
	Kind HandleKind
	// Index is that of the corner, or of the corner where the side starts.
	Index int
}

// Handles returns all of the figure's handles.
func (f Figure) Handles() []Handle {
	var all []Handle
	corners := f.Corners()
	centre, radius, round := shape.Round(f.Outline)
	switch {
	case round && f.Outline.Circle != nil:
		for _, p := range geom.Arc(centre, radius, 0, 2*math.Pi, 4)[1:] {
			all = append(all, Handle{At: p, Kind: Rim})
		}
	case round:
		back := shape.Back(f.Outline)
		all = []Handle{
			{At: corners[0], Kind: Rim},
			{At: corners[3], Kind: Rim},
			{At: back, Kind: Back},
			{At: centre.Add(centre.Sub(back).Unit().Mul(radius)), Kind: Front},
		}
	default:
		for i, p := range corners {
			all = append(all, Handle{At: p, Kind: Corner, Index: i})
		}
		for i, side := range f.Line() {
			if side.Curved() {
				all = append(all, Handle{At: side.PointAt(0.5), Kind: Bow, Index: i})
			} else if len(corners) > 2 {
				all = append(all, Handle{At: side.At(0.5), Kind: Side, Index: i})
			}
		}
	}
	return all
}

// HandleAt returns the nearest handle within reach of a point.
func (f Figure) HandleAt(p geom.Pt, reach float64) (Handle, bool) {
	// On a thing this small, handles would leave nothing to move it by.
	if box := f.Bounds(); max(box.W(), box.H()) < 3*reach {
		return Handle{}, false
	}
	nearest := slices.MinFunc(f.Handles(), func(a, b Handle) int { return cmp.Compare(a.At.Dist(p), b.At.Dist(p)) })
	return nearest, nearest.At.Dist(p) <= reach
}

// NewCorner returns a handle on the side nearest to p, as close to wanted as that side goes, where a corner can be
// added.
func (f Figure) NewCorner(p, wanted geom.Pt) (Handle, bool) {
	const thickestWall = 15 // feet
	if f.IsRound() {
		return Handle{}, false
	}
	line := f.Line()
	index := line.Nearest(p)
	side := line[index]
	at := side.PointAt(side.Fraction(wanted))
	ok := side.Gap(p) <= thickestWall && !Same(at, side.A) && !Same(at, side.B)
	return Handle{At: at, Kind: Side, Index: index}, ok
}
