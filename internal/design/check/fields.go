package check

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"keepwright/internal/design/defaults"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// first returns the first error that is not nil. Every check given to it has already run, so none of them may
// rely on an earlier one having passed.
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

func between(field string, n, least, most int64) error {
	if n == int64(defaults.Unset) {
		return fmt.Errorf("%s is missing or null; give a whole number", field)
	}
	if n < least || n > most {
		return fmt.Errorf("%s is %d; it must be from %d to %s", field, n, least, humanize.Int(most))
	}
	return nil
}

func count(field string, n int64) error { return between(field, n, 0, maxCount) }

func percentage(field string, n int64) error { return between(field, n, 0, 100) }

func size(field string, l, limit model.Length) error {
	switch {
	case l == 0:
		return fmt.Errorf("%s is missing or 0", field)
	case l < minSize || l > limit:
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("%s is %s; it must be from %s to %s",
				field, u.Length(l), u.Length(minSize), u.Length(limit))
		})
	}
	return nil
}

// optionalSize checks a height or a thickness that may be 0.
func optionalSize(field string, l model.Length) error {
	if l == 0 {
		return nil
	}
	return size(field, l, MaxHeight)
}

func point(p model.Point) error {
	if p[0] == defaults.Unset {
		return errors.New(`"at" is missing`)
	}
	if min(p[0], p[1]) < -MaxReach || max(p[0], p[1]) > MaxReach {
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("the point %s, %s is more than %s from the origin",
				u.Length(p[0]), u.Length(p[1]), u.Length(MaxReach))
		})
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
