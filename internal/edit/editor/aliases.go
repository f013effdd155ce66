package editor

import (
	"keepwright/internal/edit/advice"
	"keepwright/internal/edit/clipboard"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/form"
	"keepwright/internal/edit/selection"
	"keepwright/internal/edit/snap"
	"keepwright/internal/edit/tools"
	"keepwright/internal/edit/viewport"
)

// These names belong to the packages that the editor is made of.
type (
	State     = document.State
	Action    = document.Action
	View      = viewport.View
	Field     = form.Field
	Form      = form.Form
	Control   = form.Control
	Pointer   = tools.Pointer
	Tool      = tools.Tool
	Variant   = tools.Variant
	Ref       = selection.Ref
	Saving    = advice.Saving
	Concern   = advice.Concern
	Clipboard = clipboard.Clipboard
)

// These constants belong to packages form and selection.
const (
	Figure    = form.Figure
	Entry     = form.Entry
	Paragraph = form.Paragraph
	Choice    = form.Choice
	Toggle    = form.Toggle
	Room      = selection.Room
	Whole     = selection.Whole
)

// These lists belong to packages tools and snap.
var (
	Tools = tools.All
	Grids = snap.Grids
)

// ParsedField is form.ParsedField.
func ParsedField[T any](field Field, parse func(string) (T, error), set func(T)) Field {
	return form.ParsedField(field, parse, set)
}

// ChoiceField is form.ChoiceField.
func ChoiceField[T comparable](label string, value T, values []T, name func(T) string, set func(T)) Field {
	return form.ChoiceField(label, value, values, name, set)
}
