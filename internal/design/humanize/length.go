package humanize

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"keepwright/model"
)

// Units is a system of measures. Its methods are the one place where a length is written or read. A design and its
// geometry are always in feet; only the text differs.
type Units int

// The systems. The zero value is Imperial.
const (
	Imperial Units = iota
	// Metric counts 5' as 1.5 m, as tabletop games do, so that a map's squares and the books' sizes stay round.
	Metric
)

const (
	metresPerFoot = 0.3
	inchesPerFoot = 12
)

// UnitsOf returns the system that a design is shown and typed in.
func UnitsOf(d *model.Design) Units { return UnitsNamed(d.Units) }

// UnitsNamed returns the system that a design's setting stands for.
func UnitsNamed(setting model.Units) Units {
	if setting == model.InMetres {
		return Metric
	}
	return Imperial
}

// FromFeet converts a distance in feet to the system's own unit.
func (u Units) FromFeet(feet float64) float64 {
	if u == Metric {
		return feet * metresPerFoot
	}
	return feet
}

// ToFeet converts a distance in the system's own unit to feet.
func (u Units) ToFeet(distance float64) float64 { return distance / u.FromFeet(1) }

// Length writes a model length, such as "12.5'" or "3.75 m".
func (u Units) Length(l model.Length) string { return u.Distance(l.Feet()) }

// Distance writes a distance that is given in feet.
func (u Units) Distance(feet float64) string { return u.Rounded(feet, 2) }

// Rounded is Distance with at most the given number of decimals of a foot. Metres get one more, to be as fine.
func (u Units) Rounded(feet float64, decimals int) string {
	if u == Metric {
		return Rounded(u.FromFeet(feet), decimals+1) + " m"
	}
	return Rounded(feet, decimals) + "'"
}

// Figure writes a distance that is given in feet as a bare number, as it would be typed.
func (u Units) Figure(feet float64) string { return Rounded(u.FromFeet(feet), 3) }

// Symbol returns "ft" or "m".
func (u Units) Symbol() string { return u.either("ft", "m") }

// AreaUnit returns "sq ft" or "sq m".
func (u Units) AreaUnit() string { return "sq " + u.Symbol() }

func (u Units) either(imperial, metric string) string {
	if u == Metric {
		return metric
	}
	return imperial
}

// FromSqFt converts an area in square feet to the system's own unit.
func (u Units) FromSqFt(sqFt float64) float64 { return u.FromFeet(u.FromFeet(sqFt)) }

// FromCuFt converts a volume in cubic feet to the system's own unit.
func (u Units) FromCuFt(cuFt float64) float64 { return u.FromFeet(u.FromSqFt(cuFt)) }

// Area writes an area that is given in square feet, such as "100 sq ft" or "9 sq m".
func (u Units) Area(sqFt float64) string { return Number(u.FromSqFt(sqFt)) + " " + u.AreaUnit() }

// RoughArea is Area to the nearest square foot, or tenth of a square metre.
func (u Units) RoughArea(sqFt float64) string { return u.RoughAreaFigure(sqFt) + " " + u.AreaUnit() }

// RoughAreaFigure is RoughArea without its unit, for a column of a table.
func (u Units) RoughAreaFigure(sqFt float64) string {
	if u == Metric {
		return Rounded(u.FromSqFt(sqFt), 1)
	}
	return Rounded(sqFt, 0)
}

// Volume writes a volume that is given in cubic feet, to the nearest cubic foot or hundredth of a cubic metre.
func (u Units) Volume(cuFt float64) string {
	if u == Metric {
		return Number(u.FromCuFt(cuFt)) + " cu m"
	}
	return Rounded(cuFt, 0) + " cu ft"
}

// Parse reads a length. A bare number is in the system's own unit, and one that is marked may be in either.
func (u Units) Parse(text string) (model.Length, error) {
	clean, negative := strings.CutPrefix(tidy(text), "-")
	feet, inFeet := readFeet(clean)
	metres, inMetres := readMetres(clean)
	if inMetres && (u == Metric || !inFeet) {
		feet = Metric.ToFeet(metres)
	}
	if !inFeet && !inMetres {
		advice := u.either(`type feet, such as 25, 12.5 or 12'6"`, "type metres, such as 7.5 or 90 cm")
		return 0, fmt.Errorf("%q is not a length: %s", text, advice)
	}
	if negative {
		feet = -feet
	}
	return model.Feet(feet), nil
}

// MarkedIn returns the system that a typed length is marked with, or u if it is a bare number.
func (u Units) MarkedIn(text string) Units {
	clean := tidy(text)
	_, inFeet := readFeet(clean)
	_, inMetres := readMetres(clean)
	switch {
	case inFeet == inMetres:
		return u
	case inFeet:
		return Imperial
	}
	return Metric
}

func tidy(text string) string { return strings.ToLower(strings.TrimSpace(plainMarks.Replace(text))) }

// Editable returns a length as text to edit, and the function that reads the text back. Text that is left as it was
// gives the very same length, though it shows a rounded one.
func (u Units) Editable(l model.Length) (string, func(string) (model.Length, error)) {
	shown := u.Length(l)
	return shown, func(text string) (model.Length, error) {
		if strings.TrimSpace(text) == shown {
			return l, nil
		}
		return u.Parse(text)
	}
}

const (
	numeral    = `([\d.,]+)`
	feetPart   = numeral + `\s*(?:'|ft\.?|feet|foot)?`
	inchesPart = numeral + `\s*(?:"|''|in\.?|inch|inches)`
)

var (
	imperialForm = regexp.MustCompile(`^(?:` + feetPart + `)??(?:[\s-]*` + inchesPart + `)?$`)
	// bareInches matches the end of 12'6, whose inch mark is left off.
	bareInches = regexp.MustCompile(`'\s*\d+$`)
	metricForm = regexp.MustCompile(`^` + numeral + `\s*(?:m|metres?|meters?|(cm))?$`)
)

func readFeet(text string) (float64, bool) {
	if bareInches.MatchString(text) {
		text += `"`
	}
	parts := imperialForm.FindStringSubmatch(text)
	if parts == nil || parts[1]+parts[2] == "" {
		return 0, false
	}
	feet, feetOK := number(cmp.Or(parts[1], "0"))
	inches, inchesOK := number(cmp.Or(parts[2], "0"))
	return feet + inches/inchesPerFoot, feetOK && inchesOK
}

func readMetres(text string) (float64, bool) {
	parts := metricForm.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	n, ok := number(parts[1])
	if parts[2] == "cm" {
		n /= 100
	}
	return n, ok
}
