package tools

import (
	"errors"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/underlay"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/overlay"
	"keepwright/model"
)

// tracingChoice is a tracing that the user chose, which holds while the same story is shown.
type tracingChoice struct {
	index int
	story int64
}

// TracingInHand returns the index of the tracing that the Tracing tool works on. That is the one chosen, or else the
// front one of the story shown. It reports false if there is none, or if another tool is in hand.
func (t *Toolbox) TracingInHand() (int, bool) {
	if t.tool != Tracing {
		return 0, false
	}
	all := t.doc.State().Design.Tracings
	story := t.doc.StoryShown()
	if t.chosenTracing.story == story && t.chosenTracing.index < len(all) {
		return t.chosenTracing.index, true
	}
	for i, tracing := range slices.Backward(all) {
		if tracing.Story == story {
			return i, true
		}
	}
	return 0, false
}

// ChooseTracing makes a tracing the one in hand.
func (t *Toolbox) ChooseTracing(index int) {
	t.chosenTracing = tracingChoice{index: index, story: t.doc.StoryShown()}
}

// RemoveTracing removes the tracing in hand.
func (t *Toolbox) RemoveTracing() {
	t.doc.Run("Remove a tracing", func(x *document.Edit) error {
		index, ok := t.TracingInHand()
		if !ok {
			return errors.New("this story has no tracing")
		}
		x.Tracings = slices.Concat(x.Tracings[:index], x.Tracings[index+1:])
		t.chosenTracing = tracingChoice{}
		return nil
	})
}

// grabTracing chooses a tracing in sight for a gesture, and reports whether there is one. Of those under the pointer
// it prefers the one in hand, and then the one in front.
func (t *Toolbox) grabTracing() bool {
	all := t.doc.State().Design.Tracings
	inSight := t.doc.TracingsInSight()
	underPointer := func(tracing model.Tracing) bool {
		return slices.Contains(inSight, tracing) && geom.Region{underlay.Frame(tracing)}.Has(t.pointer.At)
	}
	index, ok := t.TracingInHand()
	if ok && underPointer(all[index]) {
		return true
	}
	for i, tracing := range slices.Backward(all) {
		if underPointer(tracing) {
			t.ChooseTracing(i)
			return true
		}
	}
	if ok && slices.Contains(inSight, all[index]) {
		return true
	}
	t.doc.Complain(errors.New("no tracing is in sight here; add a picture, or untick Hidden"))
	return false
}

func (t *Toolbox) outlineTracing(o *overlay.Overlay) {
	if index, ok := t.TracingInHand(); ok {
		if tracing := t.doc.Shown().Design.Tracings[index]; tracing.Story == t.doc.StoryShown() {
			o.Guide(underlay.Frame(tracing), true)
		}
	}
}
