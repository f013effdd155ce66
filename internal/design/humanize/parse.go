package humanize

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"keepwright/model"
)

var (
	grouped = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	decimal = regexp.MustCompile(`^(\d{1,12}([.,]\d*)?|[.,]\d+)$`)
	// plainMarks undoes the typographic marks that word processors and phones put in.
	plainMarks = strings.NewReplacer(
		"′", "'", "’", "'", "‘", "'",
		"″", `"`, "”", `"`, "“", `"`,
		"−", "-", "\u00a0", " ",
	)
)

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
