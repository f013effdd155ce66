package directions

import (
	"strconv"

	"keepwright/internal/edit/overlay"
	"keepwright/model"
)

// Paint draws the way over the plan of a level. What is on other levels is faint and dashed.
func (d *Directions) Paint(o *overlay.Overlay, level model.Length) {
	const tagRise = 20 // points
	for i, leg := range d.way.Legs {
		if d.legLevels[i] != level {
			o.WayElsewhere(leg.Path)
		}
	}
	layer, shown := d.space.Structure.LayerAt(level)
	showsRoom := shown && layer == d.space.Layer
	if showsRoom {
		o.WayEnd(d.space.Region, d.Found)
	}
	for i, leg := range d.way.Legs {
		if d.legLevels[i] == level {
			o.Way(leg.Path)
		}
	}
	switch {
	case showsRoom && d.Found:
		o.TagAbove(d.space.Heart(), tagRise, d.distance())
	case showsRoom:
		o.TagAbove(d.space.Heart(), tagRise, "No way in")
	}
	for i, step := range d.Steps {
		if step.Level == level {
			o.WayStep(step.at, strconv.Itoa(i+1))
		}
	}
}
