package manual

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// word is text that must stay on one line, with any space after it. It has several spans where the style changes
// inside it, as it does between a link and a comma.
type word []span

func splitWords(spans []span) []word {
	var words []word
	ended := true
	for _, s := range spans {
		for piece := range strings.SplitAfterSeq(s.text, " ") {
			if piece == "" {
				continue
			}
			if ended {
				words = append(words, nil)
			}
			last := len(words) - 1
			words[last] = append(words[last], s.saying(piece))
			ended = strings.HasSuffix(piece, " ")
		}
	}
	return words
}

func (s span) width(size float32) float32 { return fyne.MeasureText(s.text, size, s.style).Width }

func (w word) width(size float32) float32 {
	var total float32
	for _, s := range w {
		total += s.width(size)
	}
	return total
}

// flow sets text in as many lines as it needs, and returns the y under the last of them.
func (t *typesetter) flow(spans []span, size float32, at fyne.Position, width float32) float32 {
	// slack keeps rounding from wrapping a line whose table column was measured to fit it.
	const slack = 0.5
	var line []span
	var used float32
	for _, w := range splitWords(spans) {
		needed := w.width(size)
		if len(line) > 0 && used+needed > width+slack {
			t.line(line, size, at)
			at.Y += size * lineSpacing
			line = nil
			used = 0
		}
		line = append(line, w...)
		used += needed
	}
	t.line(line, size, at)
	return at.Y + size*lineSpacing
}

// line sets one line. Neighbours in one style are joined, so that a page has few objects to paint.
func (t *typesetter) line(spans []span, size float32, at fyne.Position) {
	for len(spans) > 0 {
		run := spans[0].saying("")
		for len(spans) > 0 && spans[0].saying(run.text) == run {
			if t.isSought(spans[0].text) {
				t.highlight(spans[0], size, at.AddXY(run.width(size), 0))
			}
			run.text += spans[0].text
			spans = spans[1:]
		}
		t.run(run, size, at)
		at.X += run.width(size)
	}
}

func (t *typesetter) isSought(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(t.sought, func(word string) bool { return hasWordStarting(text, word) })
}

func (t *typesetter) highlight(s span, size float32, at fyne.Position) {
	s.text = strings.TrimSpace(s.text)
	mark := canvas.NewRectangle(theme.Color(theme.ColorNameSelection))
	t.add(mark, at, fyne.NewSize(s.width(size), size*lineSpacing))
	t.highlights = append(t.highlights, at.Y)
}

func (t *typesetter) run(s span, size float32, at fyne.Position) {
	ink := theme.Color(theme.ColorNameForeground)
	text := &canvas.Text{Text: s.text, TextSize: size, TextStyle: s.style, Color: ink}
	box := fyne.NewSize(s.width(size), size*lineSpacing)
	if s.code {
		const inset = 2
		shade := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameHover), CornerRadius: inset}
		t.add(shade, at.AddXY(-inset/2, inset), box.AddWidthHeight(inset, -inset))
	}
	// Each font has its own ascent, so the text is placed by its baseline.
	measured, baseline := fyne.CurrentApp().Driver().RenderedTextSize(s.text, size, s.style, nil)
	const baselineDepth = 1.1
	t.add(text, at.AddXY(0, size*baselineDepth-baseline), measured)
	if open := t.follow(s.link); open != nil {
		text.Color = theme.Color(theme.ColorNameHyperlink)
		t.add(newLink(open), at, box)
	}
}

// link is the clickable area over a link's text. It draws the underline.
type link struct {
	widget.BaseWidget
	open func()
}

func newLink(open func()) *link {
	l := &link{open: open}
	l.ExtendBaseWidget(l)
	return l
}

func (l *link) Tapped(*fyne.PointEvent) { l.open() }

func (l *link) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (l *link) CreateRenderer() fyne.WidgetRenderer {
	const rise = 3
	underline := canvas.NewRectangle(theme.Color(theme.ColorNameHyperlink))
	underline.Move(fyne.NewPos(0, l.Size().Height-rise))
	underline.Resize(fyne.NewSize(l.Size().Width, 1))
	return widget.NewSimpleRenderer(&fyne.Container{Objects: []fyne.CanvasObject{underline}})
}
