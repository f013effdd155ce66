package inspector

import (
	"fmt"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/form"
	"keepwright/model"
)

// replaces adds a choice for each structure that this one replaces, and one more to name another.
func (b *builder) replaces(s *model.Structure) {
	if later := change.Successors(b.state.Design, s.ID); len(later) > 0 {
		b.detail += ", replaced by " + humanize.Brief(later[0].Name)
	}
	ids, names := b.replaceable(s)
	name := func(id string) string { return names[id] }
	for place := range len(s.Replaces) + 1 {
		label := "Replaces"
		if place > 0 {
			label = fmt.Sprintf("Replaces (%d)", place+1)
		}
		named := place < len(s.Replaces)
		now := ""
		if named {
			now = s.Replaces[place]
		}
		free := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			return id != now && slices.Contains(s.Replaces, id)
		})
		if len(free) == 1 {
			return
		}
		field, parse := form.DropDown(label, now, free, name)
		field.Advanced = !named
		parsed(b, field, parse, func(x *document.Edit, id string) {
			chosen := append(slices.Clone(s.Replaces), "")
			chosen[place] = id
			x.Touch(s.ID).Replaces = append([]string(nil), slices.DeleteFunc(chosen, isEmpty)...)
		})
	}
}

func isEmpty(id string) bool { return id == "" }

// replaceable returns the IDs of the structures that one could replace, nearest first and after an empty ID for none,
// with a distinct name for each.
func (b *builder) replaceable(s *model.Structure) ([]string, map[string]string) {
	const none = "Nothing"
	bounds := b.state.Survey.Structure(s.ID).Bounds
	names := map[string]string{"": none}
	taken := map[string]bool{none: true}
	var near, far []string
	for _, m := range b.state.Survey.Structures {
		id := m.Source.ID
		if id == s.ID {
			continue
		}
		names[id] = humanize.Brief(m.Source.Name)
		if taken[names[id]] {
			names[id] += " (" + id + ")"
		}
		taken[names[id]] = true
		if m.Bounds.Touches(bounds) {
			near = append(near, id)
		} else {
			far = append(far, id)
		}
	}
	return slices.Concat([]string{""}, near, far), names
}
