// Package siege is what the games share: walls as grids of sections, attacks,
// the simulation and the tracker. Each game's own rules are in internal/games.
package siege

import (
	"fmt"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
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
	byID  map[string]*Fort
	moats moats
	// enclosed is the ground that the forts stand on or surround.
	enclosed *geom.Locator
}

// Fort is one building or wall.
type Fort struct {
	*takeoff.Structure
	Cost  *costing.StructureCost
	Faces []*Face
	// backward marks an open wall that was drawn with its outer face to the court.
	backward bool
	// first is the first section of each kind of wall.
	first map[wallKind]*Section
}

type wallKind struct {
	material  string
	thickness model.Length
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

// NewWorks divides a priced design's walls into sections, however many there are. CheckSize comes first.
func NewWorks(survey *takeoff.Survey, estimate *costing.Estimate) *Works {
	w := &Works{
		Survey:   survey,
		Estimate: estimate,
		Book:     estimate.Book(),
		byID:     map[string]*Fort{},
		moats:    findMoats(survey),
		enclosed: enclosure(survey),
	}
	for i, m := range survey.Structures {
		if len(m.Stories) == 0 {
			continue
		}
		f := &Fort{Structure: m, Cost: estimate.Structures[i], backward: w.facesInward(m)}
		f.unroll()
		if f.backward {
			f.turnRound()
		}
		f.noteKinds()
		w.Forts = append(w.Forts, f)
		w.byID[m.Source.ID] = f
	}
	return w
}

func (f *Fort) noteKinds() {
	f.first = map[wallKind]*Section{}
	for s := range f.Sections {
		if kind := (wallKind{material: s.Material, thickness: s.Thickness}); f.first[kind] == nil {
			f.first[kind] = s
		}
	}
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
		s := &Section{
			Key:       Key{Structure: f.Source.ID, Face: 1},
			Fort:      f,
			Story:     story + 1,
			Material:  wall.Material,
			Thickness: wall.Thickness,
			Base:      f.Tiers[story].Base,
			Outside:   f.Bounds.Centre(),
		}
		if placed := f.first[wallKind{material: wall.Material, thickness: wall.Thickness}]; placed != nil {
			s.Outside = placed.Outside
			s.Out = placed.Out
		}
		sections = append(sections, s)
	}
	return sections
}

// Section returns the section with a key, or nil.
func (w *Works) Section(k Key) *Section {
	f := w.byID[k.Structure]
	if f == nil || k.Face < 1 || k.Face > len(f.Faces) {
		return nil
	}
	rows := f.Faces[k.Face-1].Rows
	if k.Row < 0 || k.Row >= len(rows) || k.Column < 0 || k.Column >= len(rows[k.Row]) {
		return nil
	}
	return rows[k.Row][k.Column]
}

// Name says where a section is.
func (s *Section) Name() string {
	return fmt.Sprintf("%s, %s, section %d of course %d", s.Fort.Source.Name, s.Fort.Faces[s.Face-1].Name, s.Column+1, s.Row+1)
}

// Whole returns the key under which damage to the section's whole structure is kept.
func (s *Section) Whole() Key { return Key{Structure: s.Structure} }
