package furnish

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// touching is how far two things may reach into each other, in feet, and still count as side by side.
const touching = 0.002

// block is a rectangle at any angle. Its width runs along right, and its length from its back to its front.
type block struct {
	centre, right         geom.Pt
	halfWidth, halfLength float64
}

func footprint(f model.Fixture) block {
	return block{
		centre:     shape.Pt(f.At),
		right:      geom.Polar(1, f.Angle.Float()*math.Pi/180),
		halfWidth:  f.Width.Feet() / 2,
		halfLength: f.Length.Feet() / 2,
	}
}

// line returns a segment as a block of no length.
func line(s geom.Seg) block {
	return block{centre: s.At(0.5), right: s.Dir(), halfWidth: s.Len() / 2}
}

func (b block) front() geom.Pt { return b.right.Perp() }

// at maps the block's own x and y to the plan.
func (b block) at(x, y float64) geom.Pt { return b.centre.Add(b.right.Mul(x)).Add(b.front().Mul(y)) }

// grown adds a margin at each side and another at each end.
func (b block) grown(side, end float64) block {
	b.halfWidth += side
	b.halfLength += end
	return b
}

// apron returns the floor just in front of the block.
func (b block) apron(depth float64) block {
	b.centre = b.at(0, b.halfLength+depth/2)
	b.halfLength = depth / 2
	return b
}

// turnedRound returns the same rectangle, facing the other way.
func (b block) turnedRound() block {
	b.right = b.right.Mul(-1)
	return b
}

// reach returns how far the block extends from its centre in a direction.
func (b block) reach(direction geom.Pt) float64 {
	return b.halfWidth*math.Abs(b.right.Dot(direction)) + b.halfLength*math.Abs(b.right.Cross(direction))
}

func (b block) bounds() geom.Box {
	corner := geom.XY(b.reach(geom.XY(1, 0)), b.reach(geom.XY(0, 1)))
	return geom.Box{Min: b.centre.Sub(corner), Max: b.centre.Add(corner)}
}

// overlaps looks for a gap between two blocks along each of their sides.
func (b block) overlaps(other block) bool {
	between := other.centre.Sub(b.centre)
	farthest := b.halfWidth + b.halfLength + other.halfWidth + other.halfLength
	if between.Dot(between) > farthest*farthest {
		return false
	}
	for _, axis := range [4]geom.Pt{other.front(), other.right, b.front(), b.right} {
		if math.Abs(between.Dot(axis)) >= b.reach(axis)+other.reach(axis)-touching {
			return false
		}
	}
	return true
}

func (b block) overlapsAny(others []block) bool {
	for i := range others {
		if b.overlaps(others[i]) {
			return true
		}
	}
	return false
}

// isWithin reports whether a point is nearer to the block than some distance.
func (b block) isWithin(p geom.Pt, distance float64) bool {
	offset := p.Sub(b.centre)
	x := math.Abs(offset.Dot(b.right)) - b.halfWidth
	y := math.Abs(offset.Cross(b.right)) - b.halfLength
	if x < 0 || y < 0 {
		return x < distance && y < distance
	}
	return x*x+y*y < distance*distance
}
