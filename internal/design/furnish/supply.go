package furnish

import (
	"math"
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// mostRefusals is how often the walkways may refuse a suite before a smaller one is tried, since asking them is slow.
const mostRefusals = 12

// suite is pieces that are being placed together.
type suite struct {
	keyword string
	members []model.Fixture
	// extent is the box around the members.
	extent geom.Box
	// mainItem is the first piece that is not walked over, or else the first piece.
	mainItem string
	// flat means that all of it is walked over, and tall that it would cover a window.
	flat, tall bool
	want       catalogue.Want
	refusals   int
	// placed holds the middle of each one that stands in the room.
	placed []geom.Pt
}

func newSuite(keyword string, want catalogue.Want) *suite {
	const hanging = 1.5 // A piece no deeper than this many feet, with its back to a wall, is fixed up on it.
	members := catalogue.SuiteOf(keyword).Members
	s := &suite{keyword: keyword, extent: geom.NoBox(), mainItem: members[0].Item, flat: true, want: want}
	for _, member := range members {
		f := shape.NewFurniture(member.Item)
		f.At = member.At
		f.Angle = member.Angle
		f.Arranged = true
		s.members = append(s.members, f)
		s.extent = s.extent.Join(footprint(f).bounds())
		piece := catalogue.PieceOf(member.Item)
		if s.flat && !piece.Flat {
			s.flat = false
			s.mainItem = member.Item
		}
		s.tall = s.tall || piece.BlocksSight || piece.AgainstWall && piece.Length.Feet() <= hanging
	}
	return s
}

// standing returns the floor that the suite covers at some place.
func (s *suite) standing(centre, right geom.Pt) block {
	return block{centre: centre, right: right, halfWidth: s.extent.W() / 2, halfLength: s.extent.H() / 2}
}

// supply places as much of one line of a use's furniture as fits. Pieces placed by hand count towards it.
func (r *room) supply(want catalogue.Want) {
	suites := make([]*suite, len(want.Try))
	for i, keyword := range want.Try {
		suites[i] = newSuite(keyword, want)
	}
	count := want.Count(r.sqFt)
	for _, item := range r.kept {
		if slices.ContainsFunc(suites, func(s *suite) bool { return s.standsInFor(item) }) {
			count--
		}
	}
	for _, s := range suites {
		if count <= 0 {
			return
		}
		switch want.Place {
		case catalogue.InMiddle:
			// Smaller suites make up the number only where the larger left most of the floor bare.
			placed := r.fillMiddle(s, count)
			if 3*placed > count {
				return
			}
			count -= placed
		case catalogue.InRanks:
			if r.fillRanks(s, count) {
				return
			}
		default:
			count -= r.placeAt(s, r.spotsByWalls(s), count)
		}
	}
}

// standsInFor reports whether a piece does the suite's job. Any bed does that of any other.
func (s *suite) standsInFor(item string) bool {
	return item == s.mainItem || catalogue.PieceOf(item).Sleeps > 0 && catalogue.PieceOf(s.mainItem).Sleeps > 0
}

// placeAt tries spots in order until it has placed a number of the suite, and returns how many it did place.
func (r *room) placeAt(s *suite, spots []block, count int) int {
	placed := 0
	for _, spot := range spots {
		if placed == count {
			break
		}
		if r.place(s, spot) {
			placed++
		}
	}
	return placed
}

// place puts a suite on a spot, if it fits there.
func (r *room) place(s *suite, b block) bool {
	if s.refusals >= mostRefusals || s.crowds(b) || !r.isFree(s, b) {
		return false
	}
	if s.flat {
		r.mats = append(r.mats, b)
		r.add(s, b)
		return true
	}
	apron := s.apron(b)
	if apron != nil && (apron.overlapsAny(r.solids) || apron.overlapsAny(r.edges)) {
		return false
	}
	if !r.walk.admit(b, apron) {
		s.refusals++
		return false
	}
	if apron != nil {
		r.aprons = append(r.aprons, *apron)
	}
	if s.want.Place == catalogue.AtHead {
		r.head = &b
	}
	r.solids = append(r.solids, b)
	r.add(s, b)
	return true
}

// crowds reports whether a suite that is scattered about the walls would stand too near another like it.
func (s *suite) crowds(b block) bool {
	const apart = 4 // feet
	if s.want.Place != catalogue.ByWall && s.want.Place != catalogue.InCorner {
		return false
	}
	return slices.ContainsFunc(s.placed, func(p geom.Pt) bool { return p.Dist(b.centre) < s.extent.W()+apart })
}

func (r *room) isFree(s *suite, b block) bool {
	switch {
	case b.grown(s.want.Gap.Feet(), 0).overlapsAny(r.solids), b.overlapsAny(r.clear), b.overlapsAny(r.mats):
		return false
	case !s.flat && b.overlapsAny(r.aprons), s.tall && b.overlapsAny(r.windows):
		return false
	}
	return !b.overlapsAny(r.edges) && r.space.Region.Has(b.centre)
}

// apron returns the floor that a suite needs around or before it, or nil if it needs none.
func (s *suite) apron(b block) *block {
	switch s.want.Place {
	case catalogue.InCorner, catalogue.InRanks:
		return nil
	case catalogue.InMiddle:
		return new(b.grown(elbowRoom, elbowRoom))
	default:
		return new(b.apron(elbowRoom))
	}
}

func (r *room) add(s *suite, b block) {
	const fullTurn = 360 * model.One
	const steps = 100 // Angles are kept to a hundredth of a degree.
	turn := model.Decimal(math.Round(b.right.Angle()*180/math.Pi*steps)) * model.One / steps
	s.placed = append(s.placed, b.centre)
	for _, f := range s.members {
		offset := shape.Pt(f.At).Sub(s.extent.Centre())
		f.At = shape.Point(b.at(offset.X, offset.Y))
		f.Angle = (f.Angle + turn + fullTurn) % fullTurn
		r.pieces = append(r.pieces, f)
	}
}
