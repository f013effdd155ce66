// Package pricebook shows a price book as a list of named figures, to edit
// them and to say how a house book differs from the standard one.
package pricebook

import (
	"errors"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// Figure is one value in a book.
type Figure struct {
	Group, Name, Value string
	// Choices are the values that it may take, if they are few.
	Choices []string
	// Set changes the book that the figure came from.
	Set func(text string) error
}

type list struct {
	figures []Figure
	group   string
}

func add[T any](l *list, name string, field *T, show func(T) string, parse func(string) (T, error)) {
	l.figures = append(l.figures, Figure{l.group, name, show(*field), nil, func(text string) error {
		value, err := parse(text)
		if err == nil {
			*field = value
		}
		return err
	}})
}

func (l *list) text(name string, field *string) {
	add(l, name, field, strings.TrimSpace, func(text string) (string, error) { return strings.TrimSpace(text), nil })
}

func (l *list) count(name string, field *int64) {
	add(l, name, field, humanize.Int, humanize.ParseCount)
}

func (l *list) length(name string, field *model.Length) {
	add(l, name, field, humanize.Length, humanize.ParseLength)
}

func (l *list) decimal(name string, field *model.Decimal) {
	add(l, name, field, func(d model.Decimal) string { return humanize.Rounded(d.Float(), 6) }, humanize.ParseDecimal)
}

// exchangeRate stores the usual rate of 1 as no rate, so that such a book still equals the standard one.
func (l *list) exchangeRate(b *model.Book) {
	show := func(model.Decimal) string { return humanize.Rounded(b.ExchangeRate().Float(), 6) }
	add(l, "Coins to a gp", &b.CoinsPerGP, show, parseExchangeRate)
}

func (l *list) rates(group string, rates model.Rates) {
	l.group = group
	for i, rate := range rates {
		if rate.ID != model.NoRoof {
			l.decimal(humanize.Title(rate.ID), &rates[i].Value)
		}
	}
}

// Figures lists all that a book holds but its name, group by group.
func Figures(b *model.Book) []Figure {
	l, f := &list{group: "General"}, &b.Figures
	l.text("Coin", &b.Coin)
	l.exchangeRate(b)
	l.decimal("Floor, a section", &f.FloorGP)
	l.decimal("Surcharge % per 10'", &f.SurchargePercent)
	l.decimal("Book's example factor", &f.BookExampleFactor)
	l.length("Parapet height", &f.ParapetHeight)
	l.count("Sq ft per resident", &f.ResidentSqFt)
	l.count("Price of a ton of cargo", &f.CargoGPPerTon)
	l.count("Engineer, a month", &f.EngineerGPPerMonth)
	l.count("Working days a month", &f.DaysPerMonth)
	l.count("Working months a year", &f.MonthsPerYear)
	for i := range b.Materials {
		m := &b.Materials[i]
		l.group = humanize.Title(m.ID) + " walls"
		for j, w := range m.Walls {
			l.decimal(humanize.Length(w.Thickness)+" thick, a section", &m.Walls[j].GP)
		}
		l.count("Hardness", &m.Hardness)
		add(l, "Wooden", &m.Wooden, func(on bool) string { return map[bool]string{true: "Yes", false: "No"}[on] },
			func(text string) (bool, error) { return text == "Yes", nil })
		l.figures[len(l.figures)-1].Choices = []string{"No", "Yes"}
	}
	l.group = "Greatest height"
	for i, limit := range b.HeightLimits {
		l.length(humanize.Length(limit.Thickness)+" thick", &b.HeightLimits[i].Height)
	}
	l.length("On soil", &f.SoilHeight)
	l.length("On solid ground", &f.SolidHeight)
	l.rates("Roofs, a section", b.Roofs)
	l.rates("Digging, days a 5' cube", b.Grounds)
	l.rates("Multiplier for miners", b.Miners)
	l.rates("Multiplier for kind", b.Kinds)
	l.group = "Followers"
	for i, class := range b.Followers {
		l.count(humanize.Title(class.Class)+", dice", &b.Followers[i].Dice)
		l.count(humanize.Title(class.Class)+", sides", &b.Followers[i].Sides)
	}
	return l.figures
}

// Difference is a figure that two books do not share.
type Difference struct{ Name, Was, Now string }

// Differences lists the figures of a book that are not the standard's.
func Differences(standard, own *model.Book) (all []Difference) {
	const absent = "none"
	was, now := Figures(standard), Figures(own)
	for _, f := range now {
		d := Difference{f.Group + ": " + f.Name, absent, f.Value}
		if at := slices.IndexFunc(was, f.same); at >= 0 {
			d.Was = was[at].Value
		}
		if d.Was != d.Now {
			all = append(all, d)
		}
	}
	for _, f := range was {
		if !slices.ContainsFunc(now, f.same) {
			all = append(all, Difference{f.Group + ": " + f.Name, f.Value, absent})
		}
	}
	return all
}

func (f Figure) same(g Figure) bool { return f.Group == g.Group && f.Name == g.Name }

// Change sets the figure of a book that matches f, which may come from another copy of it.
func (f Figure) Change(b *model.Book, text string) error {
	all := Figures(b)
	if at := slices.IndexFunc(all, f.same); at >= 0 {
		return all[at].Set(text)
	}
	return errors.New("the book no longer has that figure")
}
