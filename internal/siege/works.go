// Package siege is what the games share: walls as grids of sections, attacks,
// the simulation and the tracker. Each game's own rules are in internal/games.
package siege

import (
	"fmt"
	"math"
	"slices"

	"keepwright/costing"
	"keepwright/internal/geom"
	"keepwright/internal/shape"
	"keepwright/internal/takeoff"
	"keepwright/model"
)

// Side is that of a section, in feet.
const Side = 10

// standOff is how far before a wall its outside is judged, in feet.
const standOff = 0.5

// Works is a design as besiegers see it.
type Works struct {
	Survey   *takeoff.Survey
	Estimate *costing.Estimate
	Book     *model.Book
	// Forts are the buildings and walls, in design order.
	Forts []*Fort
	moats geom.Region
	// enclosed is the ground that the forts stand on or surround.
	enclosed geom.Region
}

// Fort is one building or wall.
type Fort struct {
	*takeoff.Structure
	Cost  *costing.StructureCost
	Faces []*Face
	// backward marks an open wall that was drawn with its outer face to the court.
	backward bool
}

// Face is one side of a fort, unrolled and seen from outside.
type Face struct {
	Name string
	// Rows run from the bottom up, and each from left to right. A section that
	// another structure has taken is nil.
	Rows [][]*Section
}

// Key names a section for as long as its design is unchanged.
type Key struct {
	Structure string `json:"structure"`
	// Face counts from 1; 0 stands for the whole structure.
	Face   int `json:"face,omitzero"`
	Row    int `json:"row,omitzero"`
	Column int `json:"column,omitzero"`
}

// Section is 10' x 10' of outer wall.
type Section struct {
	Key
	Fort      *Fort
	Story     int
	Material  string
	Thickness model.Length
	Base      model.Length
	// Plan is the ground it stands on; Outside is a point just before it, and Out the way from it.
	Plan         geom.Ring
	Outside, Out geom.Pt
	// Corner marks a section at a corner of 90 degrees or less.
	Corner   bool
	Openings []model.Opening

	Above, Below, Left, Right *Section
}

// NewWorks divides a priced design's walls into sections.
func NewWorks(survey *takeoff.Survey, estimate *costing.Estimate) *Works {
	w := &Works{Survey: survey, Estimate: estimate, Book: estimate.Book(), enclosed: enclosure(survey)}
	for i, m := range survey.Structures {
		if m.OpenToSky() {
			w.moats = append(w.moats, m.Last().Inside...)
		}
		if len(m.Stories) == 0 {
			continue
		}
		f := &Fort{Structure: m, Cost: estimate.Structures[i], backward: w.facesInward(m)}
		// Stories on one outline are unrolled together; a step-back starts new faces.
		sameLine := func(a, b shape.Side) bool { return a.Seg == b.Seg }
		for from, to := 0, 0; from < len(m.Tiers); from = to {
			for to < len(m.Tiers) && slices.EqualFunc(m.Tiers[to].Sides, m.Tiers[from].Sides, sameLine) {
				to++
			}
			f.unroll(from, to)
		}
		if f.backward {
			f.turnRound()
		}
		w.Forts = append(w.Forts, f)
	}
	return w
}

func (f *Fort) unroll(from, to int) {
	sides, base, top := f.Tiers[from].Sides, f.Tiers[from].Base, f.Tiers[to-1].Top
	closed := f.Source.Type == model.Building || f.Source.Closed
	rings := make([][]*Section, max(int(math.Round((top-base).Feet()/Side)), 1))
	sharp := func(a, b int) bool {
		in, out := sides[(a+len(sides))%len(sides)], sides[b%len(sides)]
		return (closed || a >= 0 && b < len(sides)) && in.Radius+out.Radius == 0 && in.Dir().Dot(out.Dir()) < geom.Eps
	}
	// Sides run clockwise, which from outside is right to left.
	for i, side := range slices.Backward(sides) {
		face := &Face{Name: "round face"}
		length := 6 * side.Radius * side.Turns // with pi as 3, as on the bill
		if side.Radius == 0 {
			length = side.Len()
			out := side.Dir().Perp()
			if !f.backward {
				out = out.Mul(-1)
			}
			face.Name = out.Compass() + " face"
		}
		if from > 0 {
			face.Name += fmt.Sprintf(" from story %d", from+1)
		}
		f.Faces = append(f.Faces, face)
		columns := max(int(math.Round(length/Side)), 1)
		for row := range rings {
			cells := make([]*Section, columns)
			for column := range cells {
				z := base + model.Length(row)*Side*model.Foot
				s := f.section(i, z, min(z+Side*model.Foot/2, top-1), 1-float64(column+1)/float64(columns), 1-float64(column)/float64(columns))
				if cells[column] = s; s == nil {
					continue
				}
				s.Key = Key{f.Source.ID, len(f.Faces), row, column}
				s.Corner = column == 0 && sharp(i, i+1) || column == columns-1 && sharp(i-1, i)
				if row > 0 && face.Rows[row-1][column] != nil {
					s.Below, face.Rows[row-1][column].Above = face.Rows[row-1][column], s
				}
			}
			face.Rows, rings[row] = append(face.Rows, cells), append(rings[row], cells...)
		}
	}
	for _, ring := range rings {
		for i, s := range ring {
			if next := ring[(i+1)%len(ring)]; s != nil && next != nil && next != s && (closed || i+1 < len(ring)) {
				s.Right, next.Left = next, s
			}
		}
	}
}

// section makes the section between two fractions of a side, of the wall that stands at height middle.
func (f *Fort) section(index int, base, middle model.Length, from, to float64) *Section {
	tier := f.TierAt(middle)
	story, side := &f.Stories[tier], f.Tiers[tier].Sides[index]
	s := &Section{Fort: f, Story: tier + 1, Material: side.Material, Thickness: side.Thickness, Base: base}
	var outer, inner []geom.Pt
	for _, t := range []float64{from, (from + to) / 2, to} {
		seat := side.SeatAt(t)
		outer, inner = append(outer, seat.Local(0, seat.Thickness/2)), append(inner, seat.Local(0, -seat.Thickness/2))
	}
	seat := side.SeatAt((from + to) / 2)
	if side.Open || !slices.ContainsFunc(story.Walls, func(w takeoff.Wall) bool { return w.At(middle).Near(seat.At, 0.01) }) {
		return nil
	}
	s.Plan, s.Outside, s.Out = slices.Concat(outer, geom.Ring(inner).Reversed()), seat.Local(0, seat.Thickness/2+standOff), seat.Out
	// A story's openings are in the lowest course whose middle lies in it.
	lowest := base-Side*model.Foot/2 < story.Base
	for _, o := range story.Floor.Openings {
		// One that lies between two sections is in the one to its side.
		if lowest && !o.Stray && o.Seat.Side == index && (geom.Region{s.Plan}).Has(o.Seat.Local(0.01, 0)) {
			s.Openings = append(s.Openings, o.Opening)
		}
	}
	return s
}

// Sections yields every section of the fort.
func (f *Fort) Sections(yield func(*Section) bool) {
	for _, face := range f.Faces {
		for _, row := range face.Rows {
			for _, s := range row {
				if s != nil && !yield(s) {
					return
				}
			}
		}
	}
}

// Typical returns a plain section at the foot of each kind of wall in a story, counted from 0.
func (f *Fort) Typical(story int) (sections []*Section) {
	for _, wall := range f.Stories[story].Walls {
		alike := func(s *Section) bool { return s.Material == wall.Material && s.Thickness == wall.Thickness }
		if slices.ContainsFunc(sections, alike) {
			continue
		}
		s := &Section{Key: Key{Structure: f.Source.ID, Face: 1}, Fort: f, Story: story + 1, Material: wall.Material, Thickness: wall.Thickness, Base: f.Tiers[story].Base}
		for placed := range f.Sections {
			if alike(placed) {
				s.Outside, s.Out = placed.Outside, placed.Out
				break
			}
		}
		sections = append(sections, s)
	}
	return sections
}

// Section returns the section with a key, or nil.
func (w *Works) Section(k Key) *Section {
	for _, f := range w.Forts {
		if f.Source.ID != k.Structure {
			continue
		}
		for s := range f.Sections {
			if s.Key == k {
				return s
			}
		}
	}
	return nil
}

// Name says where a section is.
func (s *Section) Name() string {
	return fmt.Sprintf("%s, %s, section %d of course %d", s.Fort.Source.Name, s.Fort.Faces[s.Face-1].Name, s.Column+1, s.Row+1)
}

// Whole returns the key under which damage to the section's whole structure is kept.
func (s *Section) Whole() Key { return Key{Structure: s.Structure} }
