package takeoff

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// Gap is the masonry that an entrance removes from one band of a wall. No two gaps overlap.
type Gap struct {
	Base, Top model.Length
	// Width is the length of wall removed, in feet.
	Width float64
}

// passage is an entrance as it rises through the stories.
type passage struct {
	// face is its middle on the outer face, or on a wall's centre line.
	face  geom.Pt
	width float64
	top   model.Length
}

// openEntrances takes each entrance out of every story that it rises through.
func (m *Structure) openEntrances() {
	var rising []passage
	for i := range m.Stories {
		story := &m.Stories[i]
		rising = slices.DeleteFunc(rising, func(p passage) bool { return p.top <= story.Base })
		for _, o := range story.Floor.Openings {
			if o.Type == model.Entrance && !o.Stray && o.Seat.Side >= 0 {
				face, _ := shape.Run(story.Sides, o.Seat.Side).Face(o.Seat.At)
				rising = append(rising, passage{face: face, width: o.Width.Feet(), top: story.Base + o.Height})
			}
		}
		// With the tallest first, an entrance loses to each earlier one over its whole height.
		slices.SortStableFunc(rising, func(a, b passage) int { return cmp.Compare(b.top, a.top) })
		story.open(rising)
	}
}

// open cuts passages, tallest first, through the story's walls.
func (s *Story) open(passages []passage) {
	const onTheFace = 0.1
	var earlier []geom.Region
	for _, p := range passages {
		seat, distance, _ := shape.FindSeat(s.Sides, nil, p.face, p.width)
		if distance > onTheFace {
			continue // The story steps back or is open here.
		}
		piece := slices.Index(s.Pieces, s.PieceOf(seat.Side))
		if piece < 0 {
			continue
		}
		width := min(p.width, shape.Run(s.Sides, seat.Side).WidestOpening())
		hole := geom.Region{seat.Hole(width)}
		s.Walls[piece].remove(hole, earlier, width, p.top)
		earlier = append(earlier, hole)
	}
}

// remove records what a hole of some width takes from each band below its top, beyond what earlier holes took.
func (w *Wall) remove(hole geom.Region, earlier []geom.Region, width float64, top model.Length) {
	const measuringError = 0.01
	areaPerFoot := w.Thickness.Feet()
	if w.Turns > 0 {
		areaPerFoot = w.Footprint.Area() / w.Face
	}
	before := len(w.Gaps)
	for _, band := range w.Bands {
		if band.Base >= top {
			break
		}
		removed := band.Remains.Within(hole)
		for _, other := range earlier {
			removed = removed.Minus(other)
		}
		length := removed.Area() / areaPerFoot
		if math.Abs(length-width) < measuringError {
			length = width
		}
		if length >= measuringError {
			w.Gaps = append(w.Gaps, Gap{Base: band.Base, Top: min(band.Top, top), Width: length})
		}
	}
	if len(w.Gaps) > before {
		w.Entrances++
	}
}
