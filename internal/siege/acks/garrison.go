package acks

import (
	"fmt"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/pricing/strength"
	"keepwright/internal/siege"
	"keepwright/model"
)

// houseWall is the thickest wall that a building may have without counting as fortified.
const houseWall = model.Foot

// TroopsToMan returns the garrison that it takes to man a design's walls and fortified buildings.
func TroopsToMan(w *siege.Works) int64 {
	var manned strength.Bulk
	for _, f := range w.Forts {
		if fortified(f) {
			manned = manned.Plus(extent(f))
		}
	}
	return manned.TroopsToMan()
}

// fortified reports whether troops would be posted along a structure: any wall, or a building
// with a parapet, a thick wall, an arrow slit, a gate or a portcullis. A cottage has none of these.
func fortified(f *siege.Fort) bool {
	thick := func(w takeoff.Wall) bool { return w.Thickness > houseWall }
	warlike := func(o takeoff.Opening) bool {
		return !o.Stray && (o.Type == model.Slit || o.Type == model.Gate || o.Type == model.Portcullis)
	}
	builtToFight := func(s takeoff.Story) bool {
		return slices.ContainsFunc(s.Walls, thick) || slices.ContainsFunc(s.Floor.Openings, warlike)
	}
	return f.Source.Type == model.Wall || f.Source.Parapet || slices.ContainsFunc(f.Stories, builtToFight)
}

// extent measures a structure for its perimeter and floors alone, so its price and materials do not matter.
func extent(f *siege.Fort) strength.Bulk {
	return strength.Measure(f.Structure, 0, func(string) bool { return false }, false)
}

func structuresTable(w *siege.Works) siege.Table {
	t := siege.Table{Title: "Structures", Head: []string{"Structure", "shp", "Unit capacity", "Troops to man it"}}
	var all strength.Bulk
	for _, f := range w.Forts {
		bulk := extent(f)
		all = all.Plus(bulk)
		troops := "Not fortified"
		if fortified(f) {
			troops = humanize.Int(bulk.TroopsToMan())
		}
		t.Add(f.Source.Name, humanize.Int(f.Cost.SHP), humanize.Number(f.Cost.UnitCapacity.Float()), troops)
	}
	needed := TroopsToMan(w)
	units := humanize.Number(w.Estimate.UnitCapacity.Float())
	t.Add("In all", humanize.Int(w.Estimate.SHP), units, humanize.Int(needed))
	t.Note = describeGarrison(w.Survey.Design.Defense.Garrison, needed, all.TroopsThatFit())
	if w.HasEarth() {
		t.Note += " The designer's notes give no weight for earth, so a rampart is weighed as stone."
	}
	return t
}

// describeGarrison compares a design's garrison, if it has one, with the troops that it needs and has room for.
func describeGarrison(garrison, needed, room int64) string {
	text := fmt.Sprintf("It takes %s troops to man the walls, and %s fit.", humanize.Int(needed), humanize.Int(room))
	if garrison == 0 {
		return text
	}
	text += " A garrison of " + humanize.Int(garrison)
	switch {
	case garrison < needed:
		return text + " cannot man them: it is " + humanize.Int(needed-garrison) + " short."
	case garrison > room:
		return text + " can man them, but " + humanize.Int(garrison-room) + " have no room."
	}
	return text + " can man them."
}
