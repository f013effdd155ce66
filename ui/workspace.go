package ui

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/view3d"
	"keepwright/internal/edit/editor"
	"keepwright/internal/store"
)

const (
	sidebarWidth = 190
	panelWidth   = 320
	barHeight    = 38
	statusHeight = 25
)

// view is one of the tabs.
type view struct {
	name    string
	hint    string
	content fyne.CanvasObject
	refresh func()
	// turn takes the left and right arrows and typed takes characters, if the view has a use for them.
	turn  func(by int)
	typed func(rune)
	tab   *canvas.Text
}

// workspace is the window with a design open.
type workspace struct {
	*shell
	id        int64
	editor    *editor.Editor
	saver     *store.Autosaver
	saveError error
	// news is good news for the status line, until the next edit.
	news      string
	spaceHeld bool
	altUsed   bool

	frame   *fyne.Animation
	pending bool
	// fitted is the view that Fit gave, which follows the window's size until the user changes it.
	fitted editor.View
	// fitsAll is set once the user has asked to see everything, however small that makes it.
	fitsAll bool

	views      []*view
	current    int
	plan       *planView
	sidebar    *sidebar
	estimate   *estimatePanel
	inspector  *inspector
	findings   *findingsPanel
	menus      *menus
	side       *fyne.Container
	title      *canvas.Text
	underline  *canvas.Rectangle
	topBar     *fyne.Container
	hint, info *canvas.Text
}

func newWorkspace(s *shell, record store.Record) *workspace {
	w := &workspace{shell: s, id: record.ID, editor: editor.New(record.Design, s.library.Book())}
	w.editor.Clipboard = &s.clipboard
	w.fitted = w.editor.View
	w.saver = s.library.Autosave(record, func(saved store.Record, err error) {
		s.onMain(func() { w.saved(saved, err) })
	})
	w.editor.OnCommit = func(state editor.State) {
		w.news = ""
		w.saver.Changed(state.Design, state.Estimate)
	}
	// An animation's tick runs after a frame's input and just before it is painted.
	w.frame = fyne.NewAnimation(0, func(float32) {
		w.plan.catchUp()
		w.pending = false
		w.refresh()
	})
	return w
}

func (w *workspace) saved(saved store.Record, err error) {
	if w.work != w {
		return
	}
	if err != nil && w.saveError == nil && w.dismiss == nil {
		w.offerExport(err)
	}
	if w.saveError = err; saved.ID != w.id {
		if w.id != 0 {
			w.inform("Saved as a copy", fmt.Sprintf("Another Keepwright changed or deleted this design, so your work goes on as %q.", saved.Design.Name))
		}
		w.id = saved.ID
		w.editor.SetName(saved.Design.Name)
		w.library.SetSetting(designSetting, strconv.FormatInt(saved.ID, 10))
	}
	w.changed()
}

// changed brings the window up to date before its next frame.
func (w *workspace) changed() {
	if !w.pending && w.work == w && w.plan != nil {
		w.pending = true
		w.frame.Start()
	}
}

// do wraps a command so that the window follows it.
func (w *workspace) do(command func()) func() {
	return func() {
		w.editor.DropComplaint()
		w.window.Canvas().Unfocus()
		w.plan.catchUp()
		command()
		w.changed()
	}
}

func (w *workspace) resized(size geom.Pt) {
	view := &w.editor.View
	if size == view.Size {
		return
	}
	untouched := *view == w.fitted && w.editor.UndoLabel() == ""
	if view.Size = size; untouched {
		w.fit()
	}
	w.changed()
}

func (w *workspace) fit() {
	if w.fitsAll {
		w.editor.View.Fit(w.editor.State().Survey.Bounds())
	} else if leftOut := w.editor.FitMain(); leftOut > 0 {
		w.news = "Far out of sight: " + humanize.Count(leftOut, "structure") + ". View > Fit to window shows everything."
	}
	w.fitted = w.editor.View
}

func (w *workspace) build() {
	w.pending = true // nothing can be refreshed until all of it is there
	p := w.palette
	w.plan, w.sidebar = newPlanView(w), newSidebar(w)
	w.estimate, w.inspector, w.findings = newEstimatePanel(w), newInspector(w), newFindingsPanel(w)
	w.views = append([]*view{w.planTab()}, w.otherTabs()...)
	stage := container.NewStack()
	for i, v := range w.views {
		setVisible(v.content, i == 0) // a frame may come before the others have anything to paint
		stage.Add(v.content)
	}
	w.buildPanel()
	w.buildTopBar()
	w.hint, w.info = text("", 12, p.Faint), trailing(text("", 12, p.Faint))
	lines := [3]fyne.CanvasObject{rule(p), rule(p), rule(p)}
	content := arrange(leastWidth, leastHeight, func(size fyne.Size) {
		height, right := size.Height-barHeight-statusHeight, size.Width-panelWidth
		place(w.topBar, 0, 0, size.Width, barHeight-1)
		place(lines[0], 0, barHeight-1, size.Width, 1)
		place(stage, 0, barHeight, right-1, height)
		place(lines[1], right-1, barHeight, 1, height)
		place(w.side, right, barHeight, panelWidth, height)
		place(lines[2], 0, barHeight+height, size.Width, 1)
		place(w.hint, 14, barHeight+height, size.Width-28, statusHeight)
		place(w.info, 14, barHeight+height, size.Width-28, statusHeight)
	}, stage, w.topBar, w.side, w.hint, w.info, lines[0], lines[1], lines[2])
	w.menus = newMenus(w)
	w.window.SetMainMenu(w.menus.main)
	w.window.SetContent(content)
	w.pending = false
	w.changed()
}

func (w *workspace) planTab() *view {
	line, variants := rule(w.palette), w.sidebar.variants.Container
	return &view{name: "Plan", refresh: func() { w.sidebar.refresh(); w.plan.refresh() },
		content: arrange(0, 0, func(size fyne.Size) {
			place(w.sidebar.content, 0, 0, sidebarWidth-1, size.Height)
			place(line, sidebarWidth-1, 0, 1, size.Height)
			place(w.plan, sidebarWidth, 0, size.Width-sidebarWidth, size.Height)
			variants.Move(fyne.NewPos(sidebarWidth+8, 8))
		}, w.plan, w.sidebar.content, line, variants)}
}

func (w *workspace) otherTabs() []*view {
	return []*view{
		newOutsideView(w, "Elevation", view3d.Sides, view3d.Elevation),
		newOutsideView(w, "Isometric", view3d.Corners, view3d.Isometric),
		newBillView(w),
		newScheduleView(w),
		newSiegeView(w),
	}
}

func (w *workspace) buildPanel() {
	lines := [2]fyne.CanvasObject{rule(w.palette), rule(w.palette)}
	w.side = arrange(0, 0, func(size fyne.Size) {
		top := w.estimate.content.MinSize().Height
		bottom := min(w.findings.content.Content.MinSize().Height, (size.Height-top)*0.27)
		bottom = max(bottom, size.Height-top-w.inspector.content.Content.MinSize().Height-2)
		place(w.estimate.content, 0, 0, size.Width, top)
		place(lines[0], 0, top, size.Width, 1)
		place(w.inspector.content, 0, top+1, size.Width, size.Height-top-bottom-2)
		place(lines[1], 0, size.Height-bottom-1, size.Width, 1)
		place(w.findings.content, 0, size.Height-bottom, size.Width, bottom)
	}, w.estimate.content, w.inspector.content, w.findings.content, lines[0], lines[1])
}

func (w *workspace) buildTopBar() {
	p := w.palette
	w.title, w.underline = bold(text("", 15, p.Ink)), canvas.NewRectangle(p.Accent)
	name := newTap(p, padded(0, 8, w.title), w.rename)
	export := widget.NewButton("Export build sheet", w.do(w.exportSheet))
	export.Importance = widget.HighImportance
	objects := []fyne.CanvasObject{name, export, w.underline}
	for i, v := range w.views {
		v.tab = text(v.name, 14, p.Ink)
		v.tab.Alignment = fyne.TextAlignCenter
		objects = append(objects, newTap(p, v.tab, w.do(func() { w.current = i })))
	}
	w.topBar = arrange(0, 0, func(size fyne.Size) {
		const left, tab = 246, 92
		place(name, 6, 4, left-12, size.Height-8)
		place(export, size.Width-156, 4, 144, size.Height-8)
		place(w.underline, float32(left+tab*w.current+10), size.Height-3, tab-20, 3)
		for i, o := range objects[3:] {
			place(o, float32(left+tab*i), 4, tab, size.Height-8)
		}
	}, objects...)
}

func (w *workspace) refresh() {
	p, name := w.palette, humanize.OneLine(w.editor.State().Design.Name)
	setText(w.title, shorten(name, w.title, 218), p.Ink)
	if title := name + " - Keepwright"; w.window.Title() != title {
		w.window.SetTitle(title)
	}
	for i, v := range w.views {
		colour := p.Ink
		if v.tab.TextStyle.Bold = i == w.current; i == w.current {
			colour = p.Accent
		}
		setText(v.tab, v.name, colour)
		setVisible(v.content, i == w.current)
	}
	w.topBar.Layout.Layout(nil, w.topBar.Size())
	w.views[w.current].refresh()
	w.estimate.refresh(w.editor.Shown())
	if inspector, findings := w.inspector.refresh(), w.findings.refresh(); inspector || findings {
		w.side.Layout.Layout(nil, w.side.Size())
	}
	w.menus.refresh()
	w.refreshStatus()
}

func (w *workspace) refreshStatus() {
	e, p := w.editor, w.palette
	hint, complaint := e.Status()
	colour, saved := p.Faint, "Saved"
	switch {
	case w.saveError != nil:
		hint, colour, saved = "Not saved; use File > Save as .keep file. "+humanize.Capital(w.saveError.Error())+".", p.Accent, "Not saved"
	case complaint:
		colour = p.Accent
	case w.news != "":
		hint, colour = w.news, p.Good
	case w.library.BackupError() != nil:
		hint = humanize.Capital(w.library.BackupError().Error()) + "."
		colour = p.Accent
	case w.current != 0:
		hint = w.views[w.current].hint
	}
	if w.saveError == nil && w.saver.Pending() {
		saved = "Saving"
	}
	info := saved
	if w.current == 0 {
		snap, at := "Snap off", e.Position()
		if e.Snap {
			snap = "Snap " + humanize.Feet(e.Grid)
		}
		info = fmt.Sprintf("%s, %s     %s     %s     %s",
			humanize.Feet(at.X), humanize.Feet(at.Y), snap, e.View.ZoomText(), saved)
	}
	setText(w.hint, shorten(hint, w.hint, w.hint.Size().Width-270), colour)
	setText(w.info, info, p.Faint)
}

// afterPlacing puts the cursor in a new label's text.
func (w *workspace) afterPlacing() {
	if w.editor.Variant().FocusInspector {
		w.inspector.focusNext = true
	}
}

func (w *workspace) showView(name string) {
	w.current = slices.IndexFunc(w.views, func(v *view) bool { return v.name == name })
}

// fitView shows the whole design in the current view.
func (w *workspace) fitView() {
	if w.current == 0 {
		w.fitsAll = true
		w.news = ""
		w.fit()
	} else {
		w.typedRune('0')
	}
}
