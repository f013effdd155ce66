package ground

import (
	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Footing is how a footprint meets the ground.
type Footing struct {
	// Level is the height of the lowest ground under it, which is what it stands on.
	Level model.Length
	// Fall is how far that lies below the highest ground under it.
	Fall model.Length
	// Cliff is the hill or mound whose edge it hangs over, and Water the water that it stands in. Either may be nil.
	Cliff, Water *model.Terrain
}

const (
	// cliffFall is the fall under a footprint that is too much on any slope.
	// steepFall is too much on a slope that is steeper than 45 degrees.
	cliffFall = 10 * model.Foot
	steepFall = 5 * model.Foot
	// wetSqFt is the least overlap with water that is more than touching its bank.
	wetSqFt = 1
)

// FootingOf finds how a footprint meets the ground.
func (s *Surface) FootingOf(footprint geom.Region) Footing {
	if len(s.Features) == 0 {
		return Footing{}
	}
	lowest, highest := s.Range(footprint)
	footing := Footing{Level: model.Feet(lowest), Fall: model.Feet(highest - lowest)}
	box := footprint.Bounds()
	if footing.Fall >= steepFall {
		footing.Cliff = s.cliffUnder(footprint, footing.Fall)
	}
	for _, f := range s.Features {
		if f.Source.Type == model.Water && f.Bounds.Touches(box) && footprint.Within(f.Top).Area() >= wetSqFt {
			footing.Water = f.Source
		}
	}
	return footing
}

// cliffUnder returns the feature that falls furthest under a footprint, if the fall is too much for its slope.
func (s *Surface) cliffUnder(footprint geom.Region, fall model.Length) *model.Terrain {
	var cliff *model.Terrain
	furthest := 0.0
	local, _ := s.near(footprint.Bounds())
	for _, f := range local.raised {
		alone := Surface{raised: []*Feature{f}}
		lowest, highest := alone.Range(footprint)
		if highest-lowest > furthest {
			cliff = f.Source
			furthest = highest - lowest
		}
	}
	if cliff == nil || fall < cliffFall && cliff.Slope >= cliff.Height {
		return nil
	}
	return cliff
}
