package acks

import (
	"slices"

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
	troops, _ := manned.Garrison()
	return troops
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
