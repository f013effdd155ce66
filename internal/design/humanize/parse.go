package humanize

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"keepwright/model"
)

const numeral = `([\d.,]+)`

var (
	lengthForm = regexp.MustCompile(`^(-?)(?:` + numeral + `\s*(?:'|ft\.?|feet|foot)?)??(?:[\s-]*` + numeral + `\s*(?:"|''|in\.?|inch|inches))?$`)
	bareInches = regexp.MustCompile(`'\s*\d+$`)
	grouped    = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	decimal    = regexp.MustCompile(`^(\d{1,12}([.,]\d*)?|[.,]\d+)$`)
	plainMarks = strings.NewReplacer("′", "'", "’", "'", "‘", "'", "″", `"`, "”", `"`, "“", `"`, "−", "-", "\u00a0", " ")
)

// ParseLength reads 25, 25', 25 ft, 12'6", 12.5 or 12,5.
func ParseLength(text string) (model.Length, error) {
	clean := strings.ToLower(strings.TrimSpace(plainMarks.Replace(text)))
	if bareInches.MatchString(clean) {
		clean += `"`
	}
	bad := fmt.Errorf("%q is not a length: type feet, such as 25, 12.5 or 12'6\"", text)
	parts := lengthForm.FindStringSubmatch(clean)
	if parts == nil || parts[2]+parts[3] == "" {
		return 0, bad
	}
	feet := 0.0
	for i, perFoot := range []float64{1, 12} {
		if parts[2+i] == "" {
			continue
		}
		n, ok := number(parts[2+i])
		if !ok {
			return 0, bad
		}
		feet += n / perFoot
	}
	if parts[1] != "" {
		feet = -feet
	}
	return model.Feet(feet), nil
}

// ParseDecimal reads a figure such as 1.5, 1,5 or -90.
func ParseDecimal(text string) (model.Decimal, error) {
	digits, negative := strings.CutPrefix(strings.Trim(plainMarks.Replace(text), " x×°"), "-")
	n, ok := number(digits)
	if !ok {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	if negative {
		n = -n
	}
	return model.Decimal(math.Round(n * float64(model.One))), nil
}

// ParseCount reads a whole number such as 45000, 45,000 or 45 000 gp. Nothing is 0.
func ParseCount(text string) (int64, error) {
	digits := strings.TrimSuffix(strings.Join(strings.Fields(strings.ToLower(text)), ""), "gp")
	if digits == "" {
		return 0, nil
	}
	// 45.000 is forty-five to some and forty-five thousand to others; 45,00 is a slip.
	n, ok := number(digits)
	if !ok || strings.Contains(digits, ".") || strings.Contains(digits, ",") && !grouped.MatchString(digits) {
		return 0, fmt.Errorf("%q is not a whole number: type it like 45000 or 45,000", text)
	}
	return int64(n), nil
}

// number takes a comma before exactly three digits as a thousands mark, since
// that is how figures are shown, and any other comma as a decimal point.
func number(digits string) (float64, bool) {
	if grouped.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	n, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return n, err == nil && decimal.MatchString(digits)
}
