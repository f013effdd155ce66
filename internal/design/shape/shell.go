package shape

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Shell is the plan of one story's outer walls, or of an excavation.
type Shell struct {
	Sides []Side
	// Occupied is what the story takes from structures behind it: a building's
	// outline, a wall's masonry, an excavation's hole.
	Occupied geom.Region
	Bounds   geom.Box
	// Inside is the floor.
	Inside geom.Region
	Pieces []*Piece
}

// Piece is all of a story's wall that has one material, thickness and curve.
// Pieces do not overlap: a corner belongs to the thicker wall.
type Piece struct {
	Material  string
	Thickness model.Length
	Footprint geom.Region
	// Face is the true length of the outer face, or of a wall's centre line.
	Face float64
	// Diameter and Turns describe a round piece; both are 0 for a straight one.
	Diameter, Turns float64
	sides           []int
}

// StoryOutline returns the outline that a story stands on; a wall has none.
func StoryOutline(s *model.Structure, story int) *model.Outline {
	return cmp.Or(s.Stories[story].Outline, s.Outline)
}

// Sides returns the sides of a story, each with its wall. They run clockwise,
// so the outside is on their left.
func Sides(s *model.Structure, story int) []Side {
	var sides []Side
	if s.Type == model.Building {
		sides = outlineSides(StoryOutline(s, story))
	}
	for _, stretch := range WallLine(s) {
		sides = append(sides, Side{Seg: stretch.Seg, Bend: stretch.Bend, centred: true})
	}
	spec := &s.Stories[story]
	for i := range sides {
		sides[i].Material = spec.Material
		sides[i].Thickness = spec.Thickness
		sides[i].Open = IsDeck(s)
	}
	for _, own := range spec.Sides {
		side := &sides[NearestSide(sides, Pt(own.At))]
		side.Material = cmp.Or(own.Material, spec.Material)
		side.Thickness = cmp.Or(own.Thickness, spec.Thickness)
		side.Open = own.Open || IsDeck(s)
	}
	return sides
}

// Inside returns the floor that walls on the given sides leave in an outline.
func Inside(o *model.Outline, sides []Side) geom.Region { return newShell(o, sides, true).Inside }

// newShell builds the shell of a building, or of a wall if the outline is nil.
func newShell(o *model.Outline, sides []Side, closed bool) *Shell {
	shell := &Shell{Sides: sides, Pieces: group(sides)}
	if o != nil {
		shell.Occupied = geom.Region{Ring(o)}
	}
	var built []geom.Region
	for i, piece := range shell.Pieces {
		footprint := shell.footprint(piece, closed)
		if o == nil {
			piece.Face = shell.standingLength(piece, footprint, shell.Pieces[:i])
		}
		piece.Footprint = footprint.Minus(built...)
		built = append(built, piece.Footprint)
	}
	shell.Pieces = slices.DeleteFunc(shell.Pieces, func(p *Piece) bool { return len(p.Footprint) == 0 })
	switch {
	case o == nil:
		shell.Occupied = geom.Union(built...)
	case o.Circle != nil && len(built) == 1:
		for _, hole := range built[0][1:] {
			shell.Inside = geom.Region{hole.Reversed()}
		}
	default:
		shell.Inside = shell.Occupied.Minus(built...)
	}
	shell.Bounds = shell.Occupied.Bounds()
	return shell
}

// group gathers like sides into pieces, in the order in which they claim corners.
func group(sides []Side) []*Piece {
	var pieces []*Piece
	for i, side := range sides {
		if side.Open {
			continue
		}
		at := slices.IndexFunc(pieces, func(p *Piece) bool {
			return p.Material == side.Material && p.Thickness == side.Thickness && p.Turns == side.Turns
		})
		if at < 0 {
			at = len(pieces)
			pieces = append(pieces, &Piece{
				Material:  side.Material,
				Thickness: side.Thickness,
				Diameter:  2 * side.Radius,
				Turns:     side.Turns,
			})
		}
		pieces[at].Face += side.Length()
		pieces[at].sides = append(pieces[at].sides, i)
	}
	// The order must not depend on that of the sides, or mirroring a building would change its price.
	slices.SortFunc(pieces, func(a, b *Piece) int {
		return cmp.Or(
			cmp.Compare(b.Thickness, a.Thickness),
			cmp.Compare(a.Material, b.Material),
			cmp.Compare(b.Turns, a.Turns),
		)
	})
	return pieces
}

func (s *Shell) footprint(piece *Piece, closed bool) geom.Region {
	if piece.Turns > 0 {
		return roundFootprint(s.Sides[piece.sides[0]])
	}
	var rings geom.Region
	n := len(s.Sides)
	corner := func(i int) {
		if !closed && (i < 0 || i == n-1) {
			return
		}
		if wedge := s.Sides[(i+n)%n].endStrip().Mitre(s.Sides[(i+1)%n].startStrip()); wedge != nil {
			rings = append(rings, wedge)
		}
	}
	for _, i := range piece.sides {
		rings = append(rings, s.Sides[i].ring())
		corner(i)
		if !slices.Contains(piece.sides, (i+n-1)%n) {
			corner(i - 1)
		}
	}
	if s.Occupied == nil {
		return geom.Union(rings)
	}
	return rings.Within(s.Occupied)
}

func roundFootprint(side Side) geom.Region {
	inner := side.Radius - side.Thickness.Feet()
	if side.Turns == 1 {
		ring := geom.Region{geom.Circle(side.Centre, side.Radius)}
		if inner > geom.Eps {
			ring = append(ring, geom.Circle(side.Centre, inner).Reversed())
		}
		return ring
	}
	front := side.Dir().Perp().Mul(-1)
	ring := halfCircle(side.Centre, side.Radius, front)
	if inner > geom.Eps {
		ring = append(ring, halfCircle(side.Centre, inner, front).Reversed()...)
	}
	return geom.Region{ring}
}

// PieceOf returns the piece that a side belongs to, or nil if it has no wall.
func (s *Shell) PieceOf(side int) *Piece {
	for _, piece := range s.Pieces {
		if slices.Contains(piece.sides, side) {
			return piece
		}
	}
	return nil
}

func digShell(s *model.Structure) *Shell {
	shell := &Shell{}
	if s.Outline != nil {
		shell.Inside = geom.Region{Ring(s.Outline)}
		shell.Sides = outlineSides(s.Outline)
	} else {
		shell.Inside = geom.Band(Pts(s.Path), s.Closed, s.Width.Feet())
		for edge := range shell.Inside.Edges {
			shell.Sides = append(shell.Sides, Side{Seg: edge})
		}
	}
	// Doors hang in an excavation's edge as they would in an interior wall.
	for i := range shell.Sides {
		shell.Sides[i].Thickness = model.Foot
		shell.Sides[i].centred = true
	}
	shell.Occupied = shell.Inside
	shell.Bounds = shell.Inside.Bounds()
	return shell
}

// Wall returns the ground that the side's wall covers, or would if it had one.
func (s Side) Wall() geom.Region {
	s.Open = false
	if s.Radius > 0 {
		return roundFootprint(s)
	}
	return geom.Region{s.ring()}
}
