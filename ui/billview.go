package ui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/siege/games"
)

// billRow is one line of text on the bill. Rows are all one height, so that a
// long bill costs only what is on screen.
type billRow struct {
	left, middle, right string
	strong              bool
	indent, size        float32
	colour              color.Color
	parts               []costing.Part
}

// billView lists every line with its arithmetic, beside a plan that lights up the line clicked.
type billView struct {
	w        *workspace
	list     *widget.List
	overview *canvas.Raster
	rows     []billRow
	shown    *costing.Estimate
	width    float32
	lit      []costing.Part
}

func newBillView(w *workspace) *view {
	p, b := w.palette, &billView{w: w}
	b.list = widget.NewList(func() int { return len(b.rows) }, newBillLine, func(i int, o fyne.CanvasObject) { b.rows[i].show(o, b.lit, p) })
	b.list.HideSeparators = true
	b.overview = picture(func(box geom.Box) draw.List { return w.editor.Overview(box, p) })
	b.list.OnSelected = func(i int) {
		w.do(func() { w.editor.Reveal(b.rows[i].parts) })()
		b.lit = b.rows[i].parts
		b.list.UnselectAll()
		b.list.Refresh()
		b.overview.Refresh()
	}
	paper, line := canvas.NewRectangle(p.Paper), rule(p)
	caption := paragraph("Click a line to light up its work. A section is 100 square feet of wall, floor or roof. Nothing is rounded before a structure's total.", 12, 220, p.Faint)
	return &view{name: "Bill", hint: "Every price, with its arithmetic.", refresh: b.refresh,
		content: arrange(0, 0, func(size fyne.Size) {
			const side = 260
			place(b.overview, 0, 8, side, side)
			place(caption, 20, side+16, side-40, caption.MinSize().Height)
			place(line, side, 0, 1, size.Height)
			place(paper, side+1, 0, size.Width-side-1, size.Height)
			place(b.list, side+12, 0, size.Width-side-12, size.Height)
			w.changed()
		}, paper, line, b.overview, caption, b.list)}
}

func newBillLine() fyne.CanvasObject {
	left, middle, right := text("", textSize, nil), trailing(text("", 12, nil)), trailing(text("", textSize, nil))
	plate := &canvas.Rectangle{}
	return arrange(0, 17, func(size fyne.Size) {
		place(plate, 0, -2, size.Width, size.Height+4) // over the gap between rows
		left.Resize(size)
		place(middle, 0, 0, size.Width-130, size.Height)
		place(right, 0, 0, size.Width-22, size.Height)
	}, plate, left, middle, right)
}

func (r billRow) show(line fyne.CanvasObject, lit []costing.Part, p *mapstyle.Palette) {
	objects := line.(*fyne.Container).Objects
	objects[0].(*canvas.Rectangle).FillColor = mapstyle.Mix(p.Paper, p.Accent, 0.15)
	setVisible(objects[0], len(lit) > 0 && slices.Equal(r.parts, lit))
	for i, content := range []string{r.left, r.middle, r.right} {
		t := objects[i+1].(*canvas.Text)
		t.Text, t.Color, t.TextSize, t.TextStyle.Bold = humanize.OneLine(content), r.colour, r.size, r.strong
		if i == 0 {
			t.Move(fyne.NewPos(8+r.indent, 0))
		}
		t.Refresh()
	}
}

func (b *billView) refresh() {
	e, p := b.w.editor.State().Estimate, b.w.palette
	if e == b.shown && b.width == b.list.Size().Width {
		return
	}
	b.shown, b.width, b.rows, b.lit = e, b.list.Size().Width, nil, nil
	for _, s := range e.Structures {
		whole := []costing.Part{{StructureID: s.ID, Element: costing.Whole}}
		b.heading(s.Name, "", whole)
		for _, line := range s.Lines {
			b.item(line.Item, line.Extension(), line.Price(), line.Explained(), line.Parts)
		}
		b.rows = append(b.rows, billRow{left: "Total", right: e.Money(s.Total), strong: true, size: textSize, colour: p.Ink, parts: whole})
		b.wrapped(s.Arithmetic, 14, p.Faint, whole)
	}
	for i, extra := range b.w.editor.State().Design.Extras {
		if i == 0 {
			b.heading("Other costs", "", nil)
		}
		b.item(humanize.Brief(extra.Name), "", e.Money(extra.GP), "Bought, not built: no surcharge and no worker-days", nil)
	}
	b.heading("Whole design", e.Money(e.Total), nil)
	if !e.Complete {
		b.wrapped("Incomplete: some work has no price.", 0, p.Accent, nil)
	}
	if engines, gp := games.Armament(b.w.editor.State().Design); gp > 0 {
		b.heading("Engines, apart from construction", humanize.GP(gp), nil)
		for _, m := range engines {
			b.item(humanize.Brief(m.Engine+" ("+m.Game+")"), m.Extension(), humanize.GP(m.GP), m.Structure, nil)
		}
	}
	game := ""
	for _, working := range e.Workings() {
		if working.Game != game {
			game = working.Game
			b.heading(game+" figures", "", nil)
		}
		b.item(working.Name, "", working.Value, working.Arithmetic, nil)
	}
	b.heading("Rulings", "", nil)
	for _, ruling := range costing.Rulings() {
		choice := ruling.Chosen(b.w.editor.State().Design.Rulings)
		b.item(ruling.Name, "", choice.Name, choice.Meaning, nil)
	}
	if len(e.Findings) > 0 {
		b.heading("Findings", "", nil)
	}
	for _, f := range e.Findings {
		b.wrapped(f.String(), 0, p.Ink, f.Parts)
	}
	b.rows = append(b.rows, billRow{size: textSize, colour: p.Ink})
	b.list.Refresh()
	b.overview.Refresh()
}

func (b *billView) heading(title, right string, parts []costing.Part) {
	row := billRow{strong: true, size: 15, colour: b.w.palette.Accent}
	b.rows = append(b.rows, row)
	row.left, row.right, row.parts = measure(16.5).Shorten(title, float64(b.width-60)), right, parts
	b.rows = append(b.rows, row)
}

func (b *billView) item(name, extension, price, arithmetic string, parts []costing.Part) {
	b.rows = append(b.rows, billRow{left: name, middle: extension, right: price, size: textSize, colour: b.w.palette.Ink, parts: parts})
	b.wrapped(arithmetic, 14, b.w.palette.Faint, parts)
}

func (b *billView) wrapped(s string, indent float32, colour color.Color, parts []costing.Part) {
	for _, line := range measure(12).Wrap(s, float64(max(b.width-140, 200))) {
		b.rows = append(b.rows, billRow{left: line, indent: indent, size: 12, colour: colour, parts: parts})
	}
}
