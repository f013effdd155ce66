package inspector

import (
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/form"
	"keepwright/internal/edit/selection"
)

// several adds the fields of a selection of more than one thing. Each field speaks for the things that would show it
// if selected alone, and changes only those.
func (b *builder) several() {
	structures := b.selected.Structures()
	features := len(b.selected.Features())
	var members [][]row
	for _, m := range structures {
		own := *b
		own.structure(m.Source)
		members = append(members, own.rows)
	}
	for _, r := range b.selected.Refs {
		if !r.IsItem() {
			continue
		}
		own := *b
		itemForms[r.Kind](&own, r)
		switch {
		case r.Kind == selection.Terrain && features < len(b.selected.Refs):
			// A road's width is not to change with a door's.
			for i := range own.rows {
				own.rows[i].Label = "Terrain " + strings.ToLower(own.rows[i].Label)
			}
		case len(structures) > 0:
			// A well's width is not to change with a corridor's.
			own.rows = slices.DeleteFunc(own.rows, func(r row) bool { return !r.universal })
		}
		members = append(members, own.rows)
	}
	b.title = humanize.Count(len(members), "item")
	if len(structures) > 0 && features == 0 {
		b.title = humanize.Count(len(structures), "structure")
	}
	if len(structures)+features > 0 {
		b.detail = b.selectionCost()
	}
	for _, like := range byLabel(members) {
		b.merge(like)
	}
}

// byLabel groups the fields of several forms, keeping each after the one that it follows in its own form.
func byLabel(forms [][]row) (groups [][]row) {
	for _, rows := range forms {
		next := len(groups)
		for _, r := range rows {
			at := slices.IndexFunc(groups, func(like []row) bool { return like[0].Label == r.Label })
			if at < 0 {
				at = next
				groups = slices.Insert(groups, at, nil)
			}
			groups[at] = append(groups[at], r)
			next = at + 1
		}
	}
	return groups
}

// merge adds one field that stands for several. It offers only the choices that all of them have.
func (b *builder) merge(like []row) {
	// Where one thing takes any value and another only some, as with earth and stone, the choices are offered.
	firstChoice := slices.IndexFunc(like, func(r row) bool { return r.Control == form.Choice })
	merged := like[max(firstChoice, 0)].Field
	merged.Choices = slices.Clone(merged.Choices)
	for _, r := range like {
		merged.Mixed = merged.Mixed || r.Value != merged.Value
		merged.Choices = slices.DeleteFunc(merged.Choices, func(c string) bool {
			return r.Control == form.Choice && !slices.Contains(r.Choices, c)
		})
	}
	if merged.Mixed {
		merged.Value = ""
		merged.Placeholder = "Mixed"
	}
	b.add(merged, func(x *document.Edit, text string) error {
		if merged.Mixed && text == "" {
			return nil
		}
		for _, r := range like {
			if err := r.do(x, text); err != nil {
				return err
			}
		}
		return nil
	})
}
