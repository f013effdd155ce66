package editor

import (
	"errors"
	"strings"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Part returns the selection as a small design, to keep for use in others.
func (e *Editor) Part(name string) (*model.Design, error) {
	part := model.New(strings.TrimSpace(name))
	part.Kind, part.Prices, part.Structures = e.state.Design.Kind, e.state.Design.Prices, e.travellers()
	part.Fixtures = gather(e.state.Design, e.grounds()).Fixtures
	if len(part.Structures) == 0 {
		return nil, errors.New("select the buildings or walls to save as a part")
	}
	return part, check.Design(part, e.standard)
}

// Insert adds a part, selected, south of what is drawn or else in the middle of the view.
func (e *Editor) Insert(part *model.Design) {
	box, to := takeoff.Measure(part).Bounds(), e.View.Window().Centre()
	if drawn := e.state.Survey.Bounds(); !drawn.Empty() {
		to = geom.XY(drawn.Centre().X, drawn.Max.Y+10+box.H()/2)
	}
	e.SetLevel(0)
	copied := Clipboard{structures: part.Structures, grounds: part.Fixtures, bounds: box, full: true}
	e.paste("Add a part", copied, e.onGrid(to.Sub(box.Centre())))
}
