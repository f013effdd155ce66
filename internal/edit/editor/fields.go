package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keepwright/costing"
	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// Control is how a field is shown.
type Control int

// The controls. A Toggle's value is "true" or "false".
const (
	Figure Control = iota
	Entry
	Paragraph
	Choice
	Toggle
)

// Field is one property in the inspector, as text.
type Field struct {
	Label   string
	Control Control
	Value   string
	// Placeholder says what an empty entry means.
	Placeholder string
	Choices     []string
	// Mixed means that the selected things differ, and Value is empty.
	Mixed bool
	// Advanced marks a field that is seldom used, which the window folds away under "More".
	Advanced bool
	// Set applies a value as one undo step, or says why it cannot.
	Set func(string) error

	// do is what Set does, as part of an edit.
	do func(*edit, string) error
}

// Form is the inspector's contents.
type Form struct {
	Heading, Title, Detail string
	Fields                 []Field
}

// form builds a Form's fields.
type form struct {
	Form
	e *Editor
}

func (f *form) add(field Field, do func(*edit, string) error) {
	label := "Change " + strings.ToLower(field.Label)
	field.Set = func(text string) error { return f.e.apply(label, func(x *edit) error { return do(x, text) }) }
	field.do = do
	f.Fields = append(f.Fields, field)
}

// parsed adds an entry whose text must be read first.
func parsed[T any](f *form, field Field, parse func(string) (T, error), set func(*edit, T)) {
	f.add(field, func(x *edit, text string) error {
		value, err := parse(text)
		if err == nil {
			set(x, value)
		}
		return err
	})
}

func (f *form) text(label, value string, control Control, set func(*edit, string)) {
	parsed(f, Field{Label: label, Value: value, Control: control}, func(s string) (string, error) { return strings.TrimSpace(s), nil }, set)
}

func (f *form) length(label string, value model.Length, set func(*edit, model.Length)) {
	parsed(f, Field{Label: label, Value: humanize.Length(value)}, humanize.ParseLength, set)
}

// count shows 0 as the placeholder.
func (f *form) count(label string, value int64, placeholder string, set func(*edit, int64)) {
	field := Field{Label: label, Placeholder: placeholder}
	if value != 0 {
		field.Value = humanize.Int(value)
	}
	parsed(f, field, humanize.ParseCount, set)
}

func (f *form) toggle(label string, on bool, set func(*edit, bool)) {
	parsed(f, Field{Label: label, Control: Toggle, Value: strconv.FormatBool(on)}, strconv.ParseBool, set)
}

// choose adds a choice among values, which name shows.
func choose[T comparable](f *form, label string, value T, values []T, name func(T) string, set func(*edit, T)) {
	field, parse := choices(label, value, values, name)
	parsed(f, field, parse, set)
}

// choices returns a drop-down, and the way back from its text to a value.
func choices[T comparable](label string, value T, values []T, name func(T) string) (Field, func(string) (T, error)) {
	field := Field{Label: label, Control: Choice, Value: name(value)}
	for _, v := range values {
		field.Choices = append(field.Choices, name(v))
	}
	return field, func(text string) (none T, _ error) {
		if i := slices.Index(field.Choices, text); i >= 0 {
			return values[i], nil
		}
		return none, fmt.Errorf("%q is not one of %s", text, humanize.List(field.Choices, "or"))
	}
}

// ParsedField is parsed for a value that is no part of a design, and so makes no undo step.
func ParsedField[T any](field Field, parse func(string) (T, error), set func(T)) Field {
	field.Set = func(text string) error {
		value, err := parse(text)
		if err == nil {
			set(value)
		}
		return err
	}
	return field
}

// ChoiceField is choose for such a value.
func ChoiceField[T comparable](label string, value T, values []T, name func(T) string, set func(T)) Field {
	field, parse := choices(label, value, values, name)
	return ParsedField(field, parse, set)
}

// Inspector returns the fields of the selection, or of the design if there is none.
func (e *Editor) Inspector() Form {
	f := &form{Form{Heading: "Selected"}, e}
	switch {
	case len(e.selection) == 0:
		return e.Settings()
	case len(e.selection) > 1:
		f.several()
	case e.selection[0].Kind == Whole:
		all := e.selected()
		f.Title, f.Detail = all[0].Source.Name, e.costOf(all)
		f.structure(all[0].Source)
	default:
		f.item(e.selection[0])
	}
	return f.Form
}

// Settings returns the fields of the design as a whole.
func (e *Editor) Settings() Form {
	f, d := &form{Form{Heading: "Design"}, e}, e.state.Design
	choose(f, "Kind", d.Kind, e.book().Kinds.IDs(), typeName, func(x *edit, kind string) { x.Kind = kind })
	f.Fields = append(f.Fields, e.BudgetField())
	f.count("Crew", d.Crew, "Largest useful", func(x *edit, n int64) { x.Crew = n })
	choose(f, "Foundation", d.Site.Foundation, check.Foundations, typeName, func(x *edit, v model.Foundation) { x.Site.Foundation = v })
	parsed(f, Field{Label: "Site multiplier", Value: humanize.Rounded(d.Site.Multiplier.Float(), 6)}, humanize.ParseDecimal,
		func(x *edit, v model.Decimal) { x.Site.Multiplier = v })
	for _, ruling := range costing.Rulings() {
		choose(f, ruling.Name, ruling.Chosen(d.Rulings), ruling.Choices, func(c costing.Choice) string { return c.Name },
			func(x *edit, c costing.Choice) { *ruling.Field(&x.Rulings) = c.ID })
	}
	return f.Form
}

// BudgetField returns the one of the design's settings that the savings also show.
func (e *Editor) BudgetField() Field {
	f := &form{e: e}
	f.count("Budget", e.state.Design.Budget, "None", func(x *edit, gp int64) { x.Budget = gp })
	return f.Fields[0]
}
