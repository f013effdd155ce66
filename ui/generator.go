package ui

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/editor"
	"keepwright/internal/generate"
	"keepwright/internal/store"
	"keepwright/model"
)

// generator is the dialog that makes a design to order.
type generator struct {
	*shell
	request  generate.Request
	books    []store.PriceBook
	form     *form
	result   *fyne.Container
	design   *model.Design
	takeAway []*widget.Button
}

func (s *shell) showGenerator() {
	g := &generator{shell: s, result: container.NewStack(),
		request: generate.Request{Style: "keep", Measure: generate.Budget, Amount: 45_000, Seed: rand.Int64N(9000) + 1, Multiplier: model.One}} //nolint:gosec // a plan, not a secret
	var err error
	// The Price books dialog reports a book that cannot be read. Here the others are enough.
	g.books, err = s.library.Books()
	if len(g.books) == 0 && s.failed(err) {
		return
	}
	g.form = s.newForm(g.refresh)
	open := func(then ...func()) func() {
		return func() {
			if s.window.Canvas().Unfocus(); g.design != nil { // a half-typed field may change it
				s.dismiss()
				s.add(g.design, then...)
			}
		}
	}
	g.takeAway = []*widget.Button{button("GM sheet…", open(func() { s.work.exportGMSheet() })), mainButton("Open", open())}
	g.refresh()
	s.panel("Generate a stronghold", s.twoPanes(280, 400, g.form.Container, g.result), "Cancel", button("Another", func() {
		s.window.Canvas().Unfocus()
		g.request.Seed++
		g.refresh()
	}), g.takeAway[0], g.takeAway[1])
}

// typedField is an entry that keeps its old value if the text cannot be read.
func typedField[T any](label, shown string, value *T, parse func(string) (T, error)) editor.Field {
	return editor.ParsedField(editor.Field{Label: label, Value: shown}, parse, func(parsed T) { *value = parsed })
}

func (g *generator) fields() []editor.Field {
	r, book := &g.request, cmp.Or(g.request.Prices, g.library.Book())
	orAny := func(id string) string { return humanize.Title(cmp.Or(id, "as-suits-it")) }
	books := []*model.Book{nil}
	for _, b := range g.books[1:] {
		books = append(books, b.Book)
	}
	return []editor.Field{
		editor.ChoiceField("Style", r.Style, generate.Styles(), title, func(style string) { r.Style = style }),
		editor.ChoiceField("Sized by", r.Measure, generate.Measures, title, func(m generate.Measure) {
			r.Measure, r.Amount = m, map[generate.Measure]int64{generate.Budget: 45_000, generate.Residents: 60, generate.Units: 20}[m]
		}),
		typedField(title(r.Measure), humanize.Int(r.Amount), &r.Amount, humanize.ParseCount),
		editor.ChoiceField("Material", r.Material, append([]string{""}, book.MaterialIDs()...), orAny, func(id string) { r.Material = id }),
		editor.ChoiceField("Foundation", r.Foundation, append([]model.Foundation{""}, check.Foundations...),
			func(f model.Foundation) string { return orAny(string(f)) }, func(f model.Foundation) { r.Foundation = f }),
		typedField("Site multiplier", humanize.Rounded(cmp.Or(r.Multiplier, model.One).Float(), 6), &r.Multiplier, humanize.ParseDecimal),
		editor.ChoiceField("Prices", r.Prices, books, func(b *model.Book) string { return cmp.Or(b, g.library.Book()).Name },
			func(b *model.Book) { r.Prices, r.Material = b, "" }),
		typedField("Seed", strconv.FormatInt(r.Seed, 10), &r.Seed, humanize.ParseCount),
	}
}

func (g *generator) refresh() {
	const width = 580
	p, book := g.palette, g.library.Book()
	g.form.update(g.fields())
	d, err := generate.Design(context.Background(), g.request, book)
	notes := column(2)
	if err != nil {
		notes.Add(paragraph(humanize.Capital(err.Error())+".", textSize, width, p.Accent))
	}
	if little, ok := errors.AsType[*generate.TooLittle](err); ok {
		least := g.request
		least.Amount = little.Least
		d, _ = generate.Design(context.Background(), least, book) // the reason is already shown
	}
	var pictures fyne.CanvasObject = column(0)
	if g.design = d; d != nil {
		made := g.sampleOf(d)
		e := made.estimate
		pictures = g.portrait(0, made.Survey)
		notes.Add(bold(text(d.Name+": "+store.EntryOf(e).Summary(), 16, p.Ink)))
		notes.Add(text(humanize.Count(e.Residents, "resident")+"; "+humanize.Int(e.SHP)+" shp and "+humanize.Count(e.UnitCapacity.Float(), "unit")+" (ACKS)", textSize, p.Faint))
	}
	for _, b := range g.takeAway {
		enable(b, d != nil)
	}
	g.result.Objects = []fyne.CanvasObject{container.NewBorder(notes, nil, nil, nil, pictures)}
	g.result.Refresh()
}
