package tools

import (
	"keepwright/internal/edit/document"
	"keepwright/model"
)

// roundOrCornered is the gesture that draws an outline corner by corner, unless its first press is dragged. From then
// on it draws a circle about that point.
type roundOrCornered struct {
	// gesture is whichever of the two is under way.
	gesture
	cornered *chain
	round    *span
}

func outlining(label string, build func(t *Toolbox, x *document.Edit, outline *model.Outline) error) func() gesture {
	buildPolygon := func(t *Toolbox, x *document.Edit, path []model.Point, _ bool) error {
		if len(path) > 2 {
			return build(t, x, &model.Outline{Polygon: path})
		}
		return nil
	}
	return func() gesture {
		cornered := &chain{label: label, build: buildPolygon}
		round := &span{label: label, outline: circleOutline, build: build}
		return &roundOrCornered{gesture: cornered, cornered: cornered, round: round}
	}
}

func (g *roundOrCornered) move(t *Toolbox) {
	g.cornered.follow(t)
	if !g.round.started && g.cornered.moved && len(g.cornered.corners) == 1 {
		g.round.drag = g.cornered.drag
		g.round.anchor = g.cornered.last()
		g.round.started = true
		g.gesture = g.round
	}
	g.gesture.move(t)
}
