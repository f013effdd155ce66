package sidepanel

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"keepwright/costing"
	editform "keepwright/internal/edit/form"
	"keepwright/ui/internal/form"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// The library's settings that say which of the inspector's folds are open.
const (
	moreSetting  = "inspector_more"
	linesSetting = "inspector_lines"
)

// Inspector edits the selection. The rarer fields, and the selection's lines on the bill, are folded away under links.
type Inspector struct {
	Content                *container.Scroll
	session                *host.Session
	heading, title, detail *canvas.Text
	titleRow               fyne.CanvasObject
	form                   *form.Form
	note, links, lines     kit.Refill
	// shown tells when there is nothing new to show.
	shown inspected
}

type inspected struct {
	estimate *costing.Estimate
	subject  string
	// variant is the name of what the tool in hand draws, and settings whether its settings are shown.
	variant     string
	settings    bool
	more, lines bool
}

// NewInspector returns an inspector of the session's selection.
func NewInspector(s *host.Session) *Inspector {
	p := s.Palette
	in := &Inspector{
		session: s,
		heading: kit.Heading("", p),
		title:   kit.Bold(kit.Text("", 15, p.Ink)),
		detail:  kit.Trailing(kit.Text("", 14, p.Ink)),
		note:    kit.Refill{Container: kit.Column(0)},
		links:   kit.Refill{Container: kit.Across(0)},
		lines:   kit.Refill{Container: kit.Column(2)},
	}
	in.form = s.NewForm(func() {
		in.shown.estimate = nil // A refused value must give way to the real one.
		s.Changed()
	})
	in.titleRow = kit.Sized(0, 24, in.title, in.detail)
	in.Content = container.NewVScroll(kit.Padded(6, 0, kit.Column(2,
		kit.Padded(0, Inset, kit.Column(2, in.heading, in.titleRow, in.form.Container, in.note.Container)),
		kit.Padded(0, Inset-6, in.links.Container),
		kit.Padded(0, Inset, in.lines.Container),
	)))
	return in
}

// Refresh reports whether the inspector's height may have changed.
func (in *Inspector) Refresh() bool {
	s := in.session
	e := s.Editor
	tracing, tracingInHand := e.TracingInHand()
	now := inspected{
		estimate: s.Estimate(),
		subject:  fmt.Sprint(e.Selection(), e.Level(), e.Tool().Name, tracing, tracingInHand),
		variant:  e.Variant().Name,
		settings: e.ShowsSettings(),
		more:     s.Library.Setting(moreSetting) == "true",
		lines:    s.Library.Setting(linesSetting) == "true",
	}
	if now == in.shown && !s.FocusInspector {
		return false
	}
	contents := e.Inspector()
	kit.SetText(in.heading, strings.ToUpper(contents.Heading), s.Palette.Faint)
	kit.SetShortened(in.title, contents.Title, 190, s.Palette.Ink)
	kit.SetText(in.detail, contents.Detail, s.Palette.Ink)
	kit.SetVisible(in.heading, contents.Title == "")
	kit.SetVisible(in.titleRow, contents.Title != "")

	var fields, advanced []editform.Field
	for _, field := range contents.Fields {
		if field.Advanced {
			advanced = append(advanced, field)
		} else {
			fields = append(fields, field)
		}
	}
	if now.more {
		fields = append(fields, advanced...)
	}
	in.form.Update(fields)
	in.showNote(contents.Note)
	if now.subject != in.shown.subject {
		in.form.Report(nil)
		in.Content.ScrollToTop()
	}
	in.shown = now
	lines := e.SelectedLines()
	in.showLinks(len(advanced) > 0, len(lines) > 0)
	if !now.lines {
		lines = nil
	}
	in.lines.Fill(fmt.Sprint(lines), func() []fyne.CanvasObject { return in.lineRows(lines) })
	in.Content.Refresh()
	if s.FocusInspector {
		s.FocusInspector = false
		in.form.FocusFirst()
	}
	return true
}

func (in *Inspector) showNote(note string) {
	kit.SetVisible(in.note.Container, note != "")
	in.note.Fill(note, func() []fyne.CanvasObject {
		return []fyne.CanvasObject{kit.Paragraph(note, kit.NoteSize, InnerWidth, in.session.Palette.Faint)}
	})
}

func (in *Inspector) showLinks(hasMore, hasLines bool) {
	in.links.Fill(fmt.Sprint(hasMore, hasLines, in.shown.more, in.shown.lines), func() (links []fyne.CanvasObject) {
		if hasMore {
			links = append(links, in.foldLink(moreSetting, in.shown.more, "More", "Less"))
		}
		links = append(links, layout.NewSpacer())
		if hasLines {
			link := in.foldLink(linesSetting, in.shown.lines, "Show the arithmetic", "Hide the arithmetic")
			links = append(links, link)
		}
		return links
	})
}

func (in *Inspector) foldLink(setting string, open bool, toOpen, toClose string) fyne.CanvasObject {
	label := toOpen
	if open {
		label = toClose
	}
	return in.session.Link(label, func() { in.session.Library.SetSetting(setting, strconv.FormatBool(!open)) })
}

func (in *Inspector) lineRows(lines []costing.Line) (rows []fyne.CanvasObject) {
	s := in.session
	p := s.Palette
	for _, line := range lines {
		price := kit.Trailing(kit.Text(line.Price(), kit.NoteSize, p.Ink))
		row := kit.Column(0,
			kit.Sized(0, 17, kit.Cut(line.Item, kit.NoteSize, 205, p.Ink), price),
			kit.Paragraph(line.Explained(), kit.SmallSize, InnerWidth, p.Faint))
		rows = append(rows, kit.NewTap(p, row, s.Do(func() { s.Editor.Reveal(line.Parts) })))
	}
	return rows
}
