package editor

import (
	"keepwright/internal/design/geom"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/clipboard"
	"keepwright/internal/edit/tools"
	"keepwright/model"
)

// Copy puts the selection on the clipboard.
func (e *Editor) Copy() {
	if len(e.Selection()) > 0 {
		*e.Clipboard = clipboard.Copy(e.Selected())
	}
}

// Cut copies the selection and deletes it.
func (e *Editor) Cut() {
	e.Copy()
	e.Select(e.Selected().Movable()...)
	e.Run("Cut", e.deleteSelection)
}

// Paste puts the clipboard under the pointer. What was on a floor keeps its place when pasted on another level.
func (e *Editor) Paste() {
	copied := *e.Clipboard
	pointer, hovering := e.Hover()
	switch {
	case copied.KeepsPlaceOn(e.Level()):
		e.paste("Paste", copied, geom.Pt{})
	case hovering:
		e.paste("Paste", copied, e.Snapper().OnGrid(pointer.Sub(copied.Bounds().Centre())))
	default:
		e.paste("Paste", copied, copied.Beside(e.Selected(), e.Grid))
	}
}

// Duplicate puts a copy of the selection beside it.
func (e *Editor) Duplicate() {
	copied := clipboard.Copy(e.Selected())
	e.paste("Duplicate", copied, copied.Beside(e.Selected(), e.Grid))
}

// Part returns the selection as a small design, to keep for use in others.
func (e *Editor) Part(name string) (*model.Design, error) {
	part, err := clipboard.Part(e.Selected(), name)
	if err != nil {
		return nil, err
	}
	return part, e.Check(part)
}

// Insert adds a part, selected, south of what is drawn or else in the middle of the view.
func (e *Editor) Insert(part *model.Design) {
	const gap = 10 // feet
	copied := clipboard.FromPart(part)
	to := e.View.Window().Centre()
	if drawn := e.State().Survey.Bounds(); !drawn.Empty() {
		to = geom.XY(drawn.Centre().X, drawn.Max.Y+gap+copied.Bounds().H()/2)
	}
	e.SetLevel(0)
	e.paste("Add a part", copied, e.Snapper().OnGrid(to.Sub(copied.Bounds().Centre())))
}

func (e *Editor) paste(label string, copied clipboard.Clipboard, by geom.Pt) {
	e.SetTool(tools.Select)
	e.Run(label, copied.Paste(by, change.Landing{Snapper: e.Snapper()}))
	e.View.Include(e.Selected().Bounds())
}
