package check

import (
	"errors"
	"fmt"
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// MaxCurves limits the curved stretches of one wall.
const MaxCurves = 100

// bends checks the curves of a wall whose path and stories have passed their checks.
func bends(s *model.Structure) error {
	if len(s.Bends) == 0 {
		return nil
	}
	line := shape.LineOf(s)
	if len(s.Bends) > len(line) {
		return fmt.Errorf("it has %s but only %d stretches", humanize.Count(len(s.Bends), "bend"), len(line))
	}
	var thickest model.Length
	for _, story := range s.Stories {
		thickest = max(thickest, story.Thickness)
		for _, side := range story.Sides {
			thickest = max(thickest, side.Thickness)
		}
	}
	curves := 0
	for i, stretch := range line {
		switch {
		case !stretch.Curved():
			continue
		case math.Abs(stretch.Bend) > MaxSize.Feet():
			return fmt.Errorf("stretch %d is bent further than a structure may be wide", i+1)
		case math.Abs(stretch.Radius()) <= thickest.Feet()/2:
			return fmt.Errorf("stretch %d is bent too tightly for so thick a wall", i+1)
		}
		curves++
	}
	if err := tooMany("curved stretches", curves, MaxCurves); err != nil {
		return err
	}
	if box := geom.BoxOf(line.Trace(s.Closed)...); max(box.W(), box.H()) > MaxSize.Feet() {
		return errors.New("its curves make it wider than a structure may be")
	}
	return nil
}
