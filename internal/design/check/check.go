// Package check says whether a design can be measured and priced, and if not,
// where and why. Files and edits pass the same checks.
package check

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"keepwright/internal/design/defaults"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/standard"
	"keepwright/model"
)

// Limits, far above real use, that keep every design quick to price.
const (
	MaxStructures = 5000
	MaxStories    = 50
	// MaxPoints limits the corners of one outline or path.
	MaxPoints = 500
	// MaxItems limits each kind of thing on one floor.
	MaxItems  = 1000
	MaxReach  = 50_000 * model.Foot
	MaxSize   = 10_000 * model.Foot
	MaxHeight = 1000 * model.Foot
	MaxName   = 200
	MaxNote   = 4000

	maxMultiplier = 1000 * model.One
	maxCount      = 1_000_000_000_000
	maxExtra      = 1_000_000_000
	minSize       = model.Foot / 10
)

// Unset marks a length that a file left out, as against one it gave as 0.
const Unset = defaults.Unset

// Design checks a whole design, by the book unless it carries its own prices.
func Design(d *model.Design, book *model.Book) error {
	if d.Prices != nil {
		if err := Book(d.Prices, book); err != nil {
			return fmt.Errorf("prices: %w", err)
		}
	}
	book = d.Book(book)
	if err := Settings(d, book); err != nil {
		return err
	}
	seen := make(map[string]int, len(d.Structures))
	for i, s := range d.Structures {
		err := Structure(s, book)
		if first, twice := seen[s.ID]; twice {
			err = fmt.Errorf("id %q is already that of structure %d", s.ID, first)
		}
		if err != nil {
			return fmt.Errorf("structure %d (%.60q): %w", i+1, s.Name, err)
		}
		seen[s.ID] = i + 1
	}
	return nil
}

// Settings checks everything in a design but its structures and prices.
func Settings(d *model.Design, book *model.Book) error {
	book = d.Book(book)
	errs := []error{
		each("extra", d.Extras, extra),
		name(d.Name),
		oneOf("kind", d.Kind, book.Kinds.IDs()),
		oneOf("site foundation", d.Site.Foundation, Foundations),
		tooMany("structures", len(d.Structures), MaxStructures),
		count("crew", d.Crew),
		count("budget_gp", d.Budget),
		each("fixture", d.Fixtures, fixture),
		schedule(d),
		defense(d.Defense, book),
	}
	if m := d.Site.Multiplier; m <= 0 || m > maxMultiplier {
		errs = append(errs, fmt.Errorf("the site multiplier is %v; it must be above 0 and at most %v", m.Float(), maxMultiplier.Float()))
	}
	for _, ruling := range standard.Rulings() {
		var ids []string
		for _, choice := range ruling.Choices {
			ids = append(ids, choice.ID)
		}
		errs = append(errs, oneOf("ruling "+ruling.Key, *ruling.Field(&d.Rulings), ids))
	}
	return first(errs...)
}

func extra(x model.Extra) error {
	return first(name(x.Name), between(fmt.Sprintf("the price of %.60q", x.Name), x.GP, 0, maxExtra))
}

func first(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// each checks a list, and names the item at fault by its number.
func each[T any](noun string, items []T, check func(T) error) error {
	if err := tooMany(noun+"s", len(items), MaxItems); err != nil {
		return err
	}
	for i, item := range items {
		if err := check(item); err != nil {
			return fmt.Errorf("%s %d: %w", noun, i+1, err)
		}
	}
	return nil
}

func oneOf[S ~string](field string, value S, allowed []S) error {
	switch {
	case slices.Contains(allowed, value):
		return nil
	case value == "":
		return fmt.Errorf("%s is missing; use %s", field, humanize.List(allowed, "or"))
	}
	return fmt.Errorf("%s %.40q is unknown; use %s", field, value, humanize.List(allowed, "or"))
}

func tooMany(what string, n, limit int) error {
	if n > limit {
		return fmt.Errorf("it has %s %s; the limit is %s", humanize.Int(int64(n)), what, humanize.Int(int64(limit)))
	}
	return nil
}

func count(field string, n int64) error {
	if n < 0 || n > maxCount {
		return fmt.Errorf("%s is %d; it must be from 0 to %s", field, n, humanize.Int(maxCount))
	}
	return nil
}

func size(field string, l, limit model.Length) error {
	switch {
	case l == 0:
		return fmt.Errorf("%s is missing or 0", field)
	case l < minSize || l > limit:
		return fmt.Errorf("%s is %s; it must be from %s to %s", field, humanize.Length(l), humanize.Length(minSize), humanize.Length(limit))
	}
	return nil
}

func point(p model.Point) error {
	if p[0] == Unset {
		return errors.New(`"at" is missing`)
	}
	if max(p[0], -p[0], p[1], -p[1]) > MaxReach {
		return fmt.Errorf("the point %s, %s is more than %s from the origin", humanize.Length(p[0]), humanize.Length(p[1]), humanize.Length(MaxReach))
	}
	return nil
}

func name(text string) error {
	if text == "" {
		return errors.New("the name is empty")
	}
	return textLength("name", text, MaxName)
}

func textLength(field, text string, limit int) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("the %s is not valid Unicode text", field)
	}
	return tooMany("characters in its "+field, utf8.RuneCountInString(text), limit)
}
