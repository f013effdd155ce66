package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/editor"
)

const rowHeight = 27

// sidebar lists the tools and the levels.
type sidebar struct {
	w       *workspace
	content *fyne.Container
	tools   []*tap
	levels  refill
	list    *container.Scroll
	// variants floats over the plan while the tool has several.
	variants refill
}

func newSidebar(w *workspace) *sidebar {
	p, e := w.palette, w.editor
	s := &sidebar{w: w, levels: refill{Container: column(1)}, variants: refill{Container: container.NewStack()}}
	tools := column(1, padded(4, 8, heading("Draw", p)))
	for _, tool := range editor.Tools {
		picture, name, key := canvas.NewImageFromResource(icon(tool.Icon, p.Ink)), text(tool.Name, textSize, p.Ink), trailing(text(string(tool.Key), 11, p.Faint))
		row := newTap(p, arrange(0, rowHeight, func(size fyne.Size) {
			place(picture, 7, (size.Height-20)/2, 20, 20)
			place(name, 34, 0, size.Width-44, size.Height)
			place(key, 34, 0, size.Width-44, size.Height)
		}, picture, name, key), w.do(func() { e.SetTool(tool) }))
		s.tools = append(s.tools, row)
		tools.Add(row)
	}
	buttons := column(4, widget.NewButton("Copy story up", w.do(e.CopyStoryUp)),
		container.NewGridWithColumns(2, widget.NewButton("Add", w.do(e.AddStory)), widget.NewButton("Remove", w.do(e.RemoveStory))))
	top := column(0, padded(6, 6, tools), rule(p), padded(8, 14, heading("Stories", p)))
	list, below := container.NewVScroll(padded(0, 6, s.levels.Container)), padded(6, 10, buttons)
	s.list = list
	s.content = arrange(0, 0, func(size fyne.Size) {
		head, foot := top.MinSize().Height, below.MinSize().Height
		middle := min(s.levels.MinSize().Height, size.Height-head-foot)
		place(top, 0, 0, size.Width, head)
		place(list, 0, head, size.Width, middle)
		place(below, 0, head+middle, size.Width, foot)
	}, top, list, below)
	return s
}

func (s *sidebar) refresh() {
	w, e, p := s.w, s.w.editor, s.w.palette
	for i, row := range s.tools {
		row.choose(editor.Tools[i] == e.Tool())
	}
	levels := e.Levels()
	slices.Reverse(levels)
	notes := make([]string, len(levels))
	for i, level := range levels {
		notes[i] = e.LevelNote(level)
	}
	if s.levels.fill(fmt.Sprint(levels, notes, e.Level()), func() (rows []fyne.CanvasObject) {
		for i, level := range levels {
			note := padded(0, 28, trailing(text(notes[i], 10.5, p.Selection)))
			row := sized(0, rowHeight-1, padded(0, 10, sized(0, 0, text(level.Name, textSize, p.Ink), note, trailing(text(humanize.Length(level.Height), 11, p.Faint)))))
			rows = append(rows, newTap(p, row, w.do(func() { e.SetLevel(level.Z) })).choose(level.Z == e.Level()))
		}
		return rows
	}) {
		s.content.Layout.Layout(nil, s.content.Size())
		top := rowHeight * float32(slices.IndexFunc(levels, func(l takeoff.Level) bool { return l.Z == e.Level() }))
		s.list.Offset.Y = min(max(s.list.Offset.Y, top+rowHeight-s.list.Size().Height), top)
		s.list.Refresh()
	}
	var names []string
	for _, v := range e.Tool().Variants {
		names = append(names, v.Name)
	}
	w.showChips(&s.variants, names, slices.Index(names, e.Variant().Name), e.SetVariant)
}
