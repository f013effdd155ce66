package linework

import (
	"math"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

const (
	narrowestPortal = 0.1
	// The widths at which a portal becomes a larger kind of opening.
	narrowestWindow     = 1.5
	narrowestDoubleDoor = 5.5
	narrowestGate       = 9.5
	// jambReach is how far from a portal's end the wall that it belongs to may stop.
	jambReach = 2
)

// doorway is a portal, with what the walls round it show.
type doorway struct {
	Portal
	// width is the opening's, at its narrowest.
	width float64
	// inMasonry is set if the portal stands between two jambs of a thick wall.
	inMasonry bool
}

// plugDoorways fills the passage of each portal that stands in thick masonry.
func plugDoorways(masonry geom.Region, portals []Portal) (geom.Region, []doorway) {
	faces := newLineSet(slices.Collect(masonry.Edges))
	var plugs geom.Region
	var doorways []doorway
	for _, p := range portals {
		d := doorway{Portal: p, width: p.Len()}
		left, hasLeft := jambAt(p.A, p.Dir().Perp(), faces)
		right, hasRight := jambAt(p.B, p.Dir().Perp(), faces)
		if hasLeft && hasRight {
			// The plug overlaps the jambs, so that no crack is left.
			overlap := p.Dir().Mul(detail)
			plug := geom.Ring{left.A.Sub(overlap), left.B.Sub(overlap), right.B.Add(overlap), right.A.Add(overlap)}
			plugs = append(plugs, plug.Positive())
			d.width = min(left.A.Dist(right.A), left.B.Dist(right.B))
			d.inMasonry = true
		}
		doorways = append(doorways, d)
	}
	return geom.Union(masonry, plugs), doorways
}

// jambAt returns the face that a portal's end meets, pointing the way through the wall.
func jambAt(end, through geom.Pt, faces lineSet) (jamb geom.Seg, found bool) {
	const squareOn = 0.8 // the cosine of the widest splay
	jamb, found = faces.nearest(end, 2*detail)
	facing := jamb.Dir().Dot(through)
	if !found || math.Abs(facing) < squareOn || jamb.Len() > longestProbe {
		return jamb, false
	}
	if facing < 0 {
		jamb = geom.Seg{A: jamb.B, B: jamb.A}
	}
	return jamb, true
}

// closeGaps adds a line across each doorway in a thin wall. It reaches to the walls on either side, since a portal
// is often a little narrower than its gap, or a little to one side of it.
func closeGaps(lines []geom.Seg, doorways []doorway) []geom.Seg {
	walls := len(lines)
	for _, d := range doorways {
		if !d.inMasonry {
			lines = append(lines, d.Seg)
		}
	}
	set := newLineSet(slices.Clone(lines))
	for i := walls; i < len(lines); i++ {
		door := lines[i]
		closed := geom.Seg{A: set.jambBeyond(door.A, door.B, i), B: set.jambBeyond(door.B, door.A, i)}
		if closed.Len() > sliver {
			lines[i] = closed
		}
	}
	return lines
}

// jambBeyond returns the point of another line that one end of a portal should meet, or the end itself if none is near.
func (s lineSet) jambBeyond(end, otherEnd geom.Pt, portal int) geom.Pt {
	jamb := end
	least := float64(jambReach)
	for _, i := range s.near(geom.BoxOf(end).Grow(jambReach)) {
		p := s.lines[i].Nearest(end)
		if i != portal && p.Dist(end) < min(least, p.Dist(otherEnd)) {
			jamb = p
			least = p.Dist(end)
		}
	}
	return jamb
}

func (d doorway) opening() model.Opening {
	kind := model.Door
	switch {
	case d.SeeThrough && d.inMasonry && d.width >= narrowestGate:
		kind = model.Portcullis
	case d.SeeThrough && d.width < narrowestWindow:
		kind = model.Slit
	case d.SeeThrough:
		kind = model.Window
	case d.width >= narrowestGate:
		kind = model.Gate
	case d.width >= narrowestDoubleDoor:
		kind = model.DoubleDoor
	}
	const stepsPerFoot = 10
	width := max(math.Round(d.width*stepsPerFoot)/stepsPerFoot, narrowestPortal)
	o := shape.NewOpening(kind)
	o.At = point(d.At(0.5))
	o.Width = min(model.Feet(width), check.MaxHeight)
	return o
}

// hang puts each doorway's opening in the structure whose wall is nearest, and returns how many found no wall.
func hang(doorways []doorway, structures []*model.Structure) (unplaced int) {
	const reach = jambReach + thin
	sides := make([][]shape.Side, len(structures))
	boxes := make([]geom.Box, len(structures))
	for i, s := range structures {
		sides[i] = shape.Sides(s, 0)
		boxes[i] = geom.BoxOf(shape.Pts(s.Path)...).Grow(thicknessOf(s))
		if s.Type == model.Building {
			boxes[i] = geom.BoxOf(shape.Ring(s.Outline)...)
		}
	}
	index := geom.NewIndex(boxes)
	hung := map[model.Opening]bool{}
	for _, d := range doorways {
		o := d.opening()
		if hung[o] {
			continue // The rooms on both sides of a door may each list it.
		}
		hung[o] = true
		var holder *model.Story
		least := float64(reach)
		// Where walls overlap, the one in front is the one that stands, and it comes later.
		for _, i := range slices.Sorted(index.Touching(geom.BoxOf(d.At(0.5)).Grow(reach))) {
			story := &structures[i].Stories[0]
			_, distance, found := shape.FindSeat(sides[i], story.Partitions, d.At(0.5), d.width)
			if found && distance <= least+sliver && len(story.Openings) < check.MaxItems {
				holder = story
				least = distance
			}
		}
		if holder == nil {
			unplaced++
			continue
		}
		holder.Openings = append(holder.Openings, o)
	}
	return unplaced + dropStrays(structures)
}

// dropStrays removes the openings whose stretch of wall another structure has taken, and counts them.
func dropStrays(structures []*model.Structure) (dropped int) {
	d := model.New("")
	d.Structures = structures
	for i, m := range takeoff.Measure(d).Structures {
		var kept []model.Opening
		for _, o := range m.Stories[0].Floor.Openings {
			if o.Stray {
				dropped++
			} else {
				kept = append(kept, o.Opening)
			}
		}
		structures[i].Stories[0].Openings = kept
	}
	return dropped
}
