package editor

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/defaults"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/underlay"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/form"
	"keepwright/internal/edit/inspector"
	"keepwright/internal/edit/tools"
	"keepwright/model"
)

// AddTracing puts a picture under the story shown, filling most of the view, and takes up the tool that scales it.
func (e *Editor) AddTracing(name string, picture *model.Picture) error {
	const shareOfView = 0.85
	window := e.View.Window()
	aspect := float64(picture.Size().X) / float64(picture.Size().Y)
	width := shareOfView * min(window.W(), window.H()*aspect)
	tracing := defaults.Tracing(model.Tracing{
		Name:  fmt.Sprintf("%.*s", check.MaxName, name),
		Story: e.StoryShown(),
		At:    shape.Point(e.Snapper().OnGrid(window.Centre())),
		Width: model.Feet(math.Ceil(min(width, check.MaxSize.Feet()*min(aspect, 1)))),
		Image: picture,
	})
	err := e.Apply("Add a tracing", func(x *document.Edit) error {
		x.Tracings = append(slices.Clone(x.Tracings), tracing)
		return nil
	})
	if err != nil {
		return err
	}
	e.TakeUp(tools.Tracing, 0)
	e.ChooseTracing(len(e.State().Design.Tracings) - 1)
	return nil
}

// TracingsHidden reports whether the design has tracings, and all of them are hidden.
func (e *Editor) TracingsHidden() bool {
	all := e.State().Design.Tracings
	return len(all) > 0 && !slices.ContainsFunc(all, func(t model.Tracing) bool { return !t.Hidden })
}

// ToggleTracings hides every tracing, or shows them all if they are hidden.
func (e *Editor) ToggleTracings() {
	hide := !e.TracingsHidden()
	e.Run("Hide or show tracings", func(x *document.Edit) error {
		for i := range x.Tracings {
			x.Tracing(i).Hidden = hide
		}
		return nil
	})
}

// WithTracings widens a box to hold the tracings in sight.
func (e *Editor) WithTracings(box geom.Box) geom.Box {
	return box.Join(underlay.Bounds(e.TracingsInSight()))
}

// tracingForm returns the fields of the Tracing tool, and reports whether the inspector should show them.
func (e *Editor) tracingForm() (form.Form, bool) {
	if e.Tool() != tools.Tracing {
		return form.Form{}, false
	}
	index, ok := e.TracingInHand()
	if !ok {
		index = inspector.NoTracing
	}
	return inspector.Tracing(e.Document, index, e.ChooseTracing), true
}

// adjustTracing turns and moves the tracing in hand, if there is one.
func (e *Editor) adjustTracing(label string, degrees float64, by geom.Pt) {
	if index, ok := e.TracingInHand(); ok {
		e.Run(label, func(x *document.Edit) error {
			tracing := x.Tracing(index)
			tracing.Angle = figure.Degrees(tracing.Angle.Float() + degrees)
			tracing.At = figure.Moving(by).Point(tracing.At)
			return nil
		})
	}
}
