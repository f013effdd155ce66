package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Concern is a finding, or the same one about several structures.
type Concern struct {
	costing.Finding
	// Count is how many findings it stands for.
	Count int
}

// Concerns returns the design's findings with like ones merged, broken rules first.
func (e *Editor) Concerns() []Concern {
	const most = 12 // a mend is priced by trying it, which must stay quick
	var all []Concern
	open := map[string]int{}
	for _, f := range e.state.Estimate.Findings {
		key := f.Message
		if len(f.Parts) > 0 { // walls and buildings have different mends
			key += string(e.state.Design.Structure(f.Parts[0].StructureID).Type)
		}
		at, ok := open[key]
		if !ok || all[at].Count == most {
			open[key], all = len(all), append(all, Concern{f, 1})
			continue
		}
		all[at].Count++
		all[at].Parts = slices.Concat(all[at].Parts, f.Parts)
	}
	var rules, advice []Concern
	for _, c := range all {
		if c.Count > 1 {
			c.Structure += " and " + humanize.Count(c.Count-1, "other")
		}
		if c.Advice {
			advice = append(advice, c)
		} else {
			rules = append(rules, c)
		}
	}
	return append(rules, advice...)
}

// Mend returns the obvious cure for a concern, if it has one that works. Its
// label ends with what the cure costs.
func (e *Editor) Mend(c Concern) (Action, bool) {
	action, _ := e.mend(c)
	return action, action.Run != nil
}

// mend returns the zero Action if there is no cure. fills reports that it leaves a building no room inside.
func (e *Editor) mend(c Concern) (_ Action, fills bool) {
	var label string
	var ids []string
	var cures []change
	for _, part := range c.Parts {
		if slices.Contains(ids, part.StructureID) {
			continue
		}
		name, cure := e.cure(c.Code, e.state.Survey.Structure(part.StructureID))
		if cure == nil {
			return Action{}, false
		}
		label, ids, cures = cmp.Or(label, name), append(ids, part.StructureID), append(cures, cure)
	}
	do := func(x *edit) error {
		for _, cure := range cures {
			if err := cure(x); err != nil {
				return err
			}
		}
		x.selection = slices.DeleteFunc(x.selection, func(r Ref) bool { return r.Kind != Whole })
		return nil
	}
	if len(cures) == 0 {
		return Action{}, false
	}
	trial, err := e.try(label, do)
	if err != nil || slices.ContainsFunc(trial.Estimate.Findings, func(left costing.Finding) bool {
		return left.Code == c.Code && slices.Contains(ids, left.Parts[0].StructureID)
	}) {
		return Action{}, false
	}
	text := label
	if len(ids) > 1 && trial.Design.Site == e.state.Design.Site {
		text += " in " + humanize.Count(len(ids), "structure")
	}
	fills = slices.ContainsFunc(ids, func(id string) bool {
		return len(trial.Survey.Structure(id).Tiers[0].Inside) == 0 && len(e.state.Survey.Structure(id).Tiers[0].Inside) > 0
	})
	if fills {
		text += ", which leaves no room inside"
	}
	if change := trial.Estimate.Total - e.state.Estimate.Total; change != 0 {
		text += ": " + humanize.Change(change, e.book().Coin)
	}
	madeFor := e.state.Design
	return Action{text, func() {
		if e.state.Design == madeFor {
			e.run(label, do)
		}
	}}, fills
}

// MendAll takes every mend as one undo step, except those that would fill a building with wall.
func (e *Editor) MendAll() {
	const rounds = 100 // a mend is priced by trying it, and two may undo each other
	scratch := New(e.state.Design, e.standard)
	for range rounds {
		if !scratch.mendFirst() {
			break
		}
	}
	e.Restore("Mend all", scratch.state.Design)
}

func (e *Editor) mendFirst() bool {
	for _, c := range e.Concerns() {
		if action, fills := e.mend(c); action.Run != nil && !fills {
			action.Run()
			return true
		}
	}
	return false
}

func (e *Editor) cure(code string, m *takeoff.Structure) (string, change) {
	id := m.Source.ID
	found := func(foundation model.Foundation) change {
		return func(x *edit) error {
			x.Site.Foundation = foundation
			return nil
		}
	}
	switch code {
	case "needs-bedrock":
		return "Build on bedrock", found(model.Bedrock)
	case "needs-foundation":
		return "Lay a solid foundation", found(model.Solid)
	case "wall-too-thin":
		return e.thicken(m)
	case "not-in-table":
		return "Use a thickness from the table", func(x *edit) error {
			eachWall(x.reshape(id), func(_ int, b *brush) { b.thickness = e.nearestThickness(b.material, b.thickness) })
			return nil
		}
	case "no-roof":
		return "Add a flat roof", func(x *edit) error {
			x.structure(id).Roof.Type = "flat"
			return nil
		}
	case "no-way-in":
		return e.addWayIn(m)
	case "no-stairs":
		return "Add a spiral stair", func(x *edit) error { return addStair(x.structure(id), m) }
	case "stray-opening":
		return "Remove it", func(x *edit) error {
			x.remove(strays(m))
			return nil
		}
	}
	return "", nil
}

// eachWall changes every story's wall, and every side that has its own.
func eachWall(s *model.Structure, change func(story int, b *brush)) {
	for i := range s.Stories {
		story := &s.Stories[i]
		for j, side := range story.Sides {
			if b := (brush{cmp.Or(side.Material, story.Material), cmp.Or(side.Thickness, story.Thickness)}); !side.Open {
				change(i, &b)
				story.Sides[j].Material, story.Sides[j].Thickness = b.material, b.thickness
			}
		}
		b := brush{story.Material, story.Thickness}
		change(i, &b)
		story.Material, story.Thickness = b.material, b.thickness
	}
}

// thicken gives each wall the least thickness that carries what is above it,
// in the same material or the first better one that comes so thick.
func (e *Editor) thicken(m *takeoff.Structure) (string, change) {
	enough := func(story int, b *brush) {
		load := m.Last().Top - m.Tiers[story].Base
		if e.book().GreatestHeight(b.thickness) >= load {
			return
		}
		for _, material := range e.book().Materials[slices.Index(e.book().MaterialIDs(), b.material):] {
			for _, w := range material.Walls {
				if e.book().GreatestHeight(w.Thickness) >= load {
					*b = brush{material.ID, w.Thickness}
					return
				}
			}
		}
	}
	var changed []brush
	var height model.Length
	label := ""
	eachWall(m.Source.Clone(), func(story int, b *brush) {
		was := *b
		if enough(story, b); *b == was {
			return
		}
		changed, height = append(changed, *b), m.Tiers[story].Top-m.Base()
		if label = fmt.Sprintf("Make the lowest %s %s thick", humanize.Length(height), humanize.Length(b.thickness)); b.material != was.material {
			label += ", in " + humanize.Plain(b.material)
		}
	})
	if len(slices.Compact(changed)) > 1 {
		label = fmt.Sprintf("Make the lowest %s up to %s thick", humanize.Length(height), humanize.Length(changed[0].thickness))
	}
	return label, func(x *edit) error {
		eachWall(x.reshape(m.Source.ID), enough)
		return nil
	}
}

// addWayIn opens the side that faces the middle of the design, or for a lone
// building or a curtain the south side.
func (e *Editor) addWayIn(m *takeoff.Structure) (string, change) {
	opening, label := shape.NewOpening(model.Door), "Add a door"
	toward := e.state.Survey.Bounds().Centre()
	if m.Source.Type == model.Wall {
		opening, label = shape.NewOpening(model.Entrance), "Add an entrance"
	}
	if m.Bounds.Has(toward) {
		toward = geom.XY(m.Bounds.Centre().X, m.Bounds.Max.Y+1)
	}
	return label, func(x *edit) error {
		s, _ := show(m, 0)
		var places []geom.Pt
		for _, side := range s.shell.Sides {
			p := side.Middle()
			if side.Radius > 0 {
				p, _ = side.Face(toward)
			}
			if seat, _, ok := shape.FindSeat([]shape.Side{side}, nil, p, opening.Width.Feet()); ok && s.stands(seat) {
				places = append(places, seat.At)
			}
		}
		if len(places) == 0 {
			return errors.New("no side is free")
		}
		opening.At = shape.Point(slices.MinFunc(places, func(a, b geom.Pt) int { return cmp.Compare(a.Dist(toward), b.Dist(toward)) }))
		story := &x.structure(m.Source.ID).Stories[0]
		story.Openings = append(story.Openings, opening)
		return nil
	}
}

// addStair runs one spiral up through every story, against a wall.
func addStair(s *model.Structure, m *takeoff.Structure) error {
	stair := shape.NewFixture(model.SpiralStairs)
	shared, radius := m.Stories[0].Floor.Region, stair.Width.Feet()/2
	for _, story := range m.Stories[1:] {
		shared = shared.Within(story.Floor.Region)
	}
	if len(shared) == 0 {
		return errors.New("the stories share no floor")
	}
	at, _ := shared.Heart()
	// Slide south, then west, as far as there is room.
	for _, step := range []geom.Pt{geom.XY(0, 0.5), geom.XY(-0.5, 0)} {
		for shared.EdgeDist(at.Add(step)) >= radius+0.5 {
			at = at.Add(step)
		}
	}
	stair.At = shape.Point(at)
	for i := range s.Stories {
		if i < len(s.Stories)-1 || s.Roof.Attic != nil || s.Parapet && s.Roof.Height == 0 {
			s.Stories[i].Fixtures = append(s.Stories[i].Fixtures, stair)
		}
	}
	return nil
}

func strays(m *takeoff.Structure) []Ref {
	var refs []Ref
	for _, layer := range shape.Layers(m.Source) {
		if floor := m.Floor(layer); floor != nil {
			for i, o := range floor.Openings {
				if o.Stray {
					refs = append(refs, Ref{ID: m.Source.ID, Kind: Opening, Layer: layer, Index: i})
				}
			}
		}
	}
	return refs
}
