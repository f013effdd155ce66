package inspector

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/form"
	"keepwright/model"
)

// NoTracing is the index to give Tracing when none is in hand.
const NoTracing = -1

// Tracing returns the fields of one of the design's tracings. It calls take when the user picks another.
func Tracing(doc *document.Document, index int, take func(index int)) form.Form {
	b := newBuilder(doc, "No tracing on this story")
	if index != NoTracing {
		b.tracing(index)
	}
	f := b.finish()
	all := b.state.Design.Tracings
	var indexes []int
	for i := range all {
		indexes = append(indexes, i)
	}
	if !slices.ContainsFunc(indexes, func(i int) bool { return i != index }) {
		return f
	}
	name := func(i int) string {
		if i == NoTracing {
			return ""
		}
		return fmt.Sprintf("%d. %s", i+1, humanize.Brief(all[i].Name))
	}
	chooser := form.ChoiceField("Tracing", index, indexes, name, func(i int) {
		doc.Run("", func(x *document.Edit) error {
			x.ShowStory(all[i].Story)
			return nil
		})
		take(i)
	})
	f.Fields = slices.Insert(f.Fields, 0, chooser)
	return f
}

func (b *builder) tracing(i int) {
	t := b.state.Design.Tracings[i]
	b.title = t.Name
	b.detail = fmt.Sprintf("%d x %d px", t.Image.Size().X, t.Image.Size().Y)
	b.text("Name", t.Name, form.Entry, func(x *document.Edit, name string) { x.Tracing(i).Name = name })
	b.tracingStory(i)
	parsed(b, form.Field{Label: "Opacity", Value: humanize.Int(t.Opacity) + "%"}, parseOpacity,
		func(x *document.Edit, percent int64) { x.Tracing(i).Opacity = percent })
	b.length("Width", t.Width, func(x *document.Edit, width model.Length) { x.Tracing(i).Width = width })
	parsed(b, form.Field{Label: "Angle", Value: humanize.Number(t.Angle.Float()) + "°"}, humanize.ParseDecimal,
		func(x *document.Edit, angle model.Decimal) { x.Tracing(i).Angle = figure.Degrees(angle.Float()) })
	b.toggle("Hidden", t.Hidden, func(x *document.Edit, hidden bool) { x.Tracing(i).Hidden = hidden })
}

// tracingStory offers the design's stories, and the tracing's own even if nothing is built there.
func (b *builder) tracingStory(i int) {
	own := b.state.Design.Tracings[i].Story
	names := map[int64]string{own: "Story " + strconv.FormatInt(own, 10)}
	if own < 0 {
		names[own] = "Dungeon " + strconv.FormatInt(-own, 10)
	}
	stories := []int64{own}
	for _, level := range b.state.Survey.Levels() {
		if story := int64(level.Story); story != 0 {
			stories = append(stories, story)
			names[story] = level.Name
			if story > 0 {
				names[story] = fmt.Sprintf("%d. %s", story, level.Name) // Two levels may both be named Attic.
			}
		}
	}
	slices.Sort(stories)
	slices.Reverse(stories)
	choose(b, "Story", own, slices.Compact(stories), func(story int64) string { return names[story] },
		func(x *document.Edit, story int64) {
			x.Tracing(i).Story = story
			x.ShowStory(story)
		})
}

func parseOpacity(text string) (int64, error) {
	percent, err := humanize.ParseCount(strings.TrimRight(text, "% "))
	if err != nil || percent < 1 || percent > 100 {
		return 0, fmt.Errorf("%q is not a percentage from 1 to 100", text)
	}
	return percent, nil
}
