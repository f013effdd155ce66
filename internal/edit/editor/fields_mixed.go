package editor

import (
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// several shows the fields of a selection of more than one thing. Each field
// speaks for the things that would show it if selected alone, and changes only those.
func (f *form) several() {
	structures := f.e.selected()
	var members [][]Field
	for _, m := range structures {
		own := &form{e: f.e}
		own.structure(m.Source)
		members = append(members, own.Fields)
	}
	for _, r := range f.e.selection {
		if !r.isItem() {
			continue
		}
		own := &form{e: f.e}
		own.item(r)
		if len(structures) > 0 {
			// A well's width is not to change with a corridor's.
			own.Fields = slices.DeleteFunc(own.Fields, func(field Field) bool { return field.Label != "Secret" })
		}
		members = append(members, own.Fields)
	}
	f.Title = humanize.Count(len(members), "item")
	if len(structures) > 0 {
		f.Title = humanize.Count(len(structures), "structure")
		f.Detail = f.e.costOf(structures)
	}
	for _, like := range byLabel(members) {
		f.merge(like)
	}
}

// byLabel groups the fields of several forms, keeping each after the one that it follows in its own form.
func byLabel(forms [][]Field) (groups [][]Field) {
	for _, fields := range forms {
		next := len(groups)
		for _, field := range fields {
			at := slices.IndexFunc(groups, func(like []Field) bool { return like[0].Label == field.Label })
			if at < 0 {
				at = next
				groups = slices.Insert(groups, at, nil)
			}
			groups[at] = append(groups[at], field)
			next = at + 1
		}
	}
	return groups
}

// merge adds one field that stands for several. It offers only the choices that all of them have.
func (f *form) merge(like []Field) {
	merged := like[0]
	merged.Choices = slices.Clone(merged.Choices)
	for _, field := range like[1:] {
		merged.Mixed = merged.Mixed || field.Value != merged.Value
		merged.Choices = slices.DeleteFunc(merged.Choices, func(choice string) bool {
			return !slices.Contains(field.Choices, choice)
		})
	}
	if merged.Mixed {
		merged.Value = ""
		merged.Placeholder = "Mixed"
	}
	f.add(merged, func(x *edit, text string) error {
		if merged.Mixed && text == "" {
			return nil
		}
		for _, field := range like {
			if err := field.do(x, text); err != nil {
				return err
			}
		}
		return nil
	})
}

// costOf returns what some structures cost together, in words.
func (e *Editor) costOf(structures []*takeoff.Structure) string {
	counted := map[*model.Structure]bool{}
	for _, m := range structures {
		counted[m.Source] = true
	}
	var total int64
	for i, m := range e.state.Survey.Structures {
		if counted[m.Source] {
			total += e.state.Estimate.Structures[i].Total
		}
	}
	return e.state.Estimate.Money(total)
}

// alone reports whether the form is of the only thing selected.
func (f *form) alone() bool { return len(f.e.selection) == 1 }
