// Package humanize writes figures for people, and reads the ones they type.
package humanize

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Int writes 39296 as "39,296".
func Int(n int64) string { return group(strconv.FormatInt(n, 10)) }

// Number writes a figure with at most two decimals.
func Number(f float64) string { return Rounded(f, 2) }

// Rounded writes a figure with at most the given number of decimals.
func Rounded(f float64, decimals int) string {
	unit := math.Pow10(decimals)
	// Adding zero turns -0 into 0.
	return group(strconv.FormatFloat(math.Round(f*unit)/unit+0, 'f', -1, 64))
}

// group puts a comma between each three digits before the decimal point.
func group(digits string) string {
	end := strings.IndexByte(digits+".", '.')
	for i := end - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Money writes a sum in some coin.
func Money(n int64, coin string) string { return Int(n) + " " + coin }

// GP writes a sum from a game's own table, whose coin no house rule renames.
func GP(n int64) string { return Money(n, "gp") }

// Change writes a change of price, such as "+1,780 gp".
func Change(n int64, coin string) string {
	if n < 0 {
		return Money(n, coin)
	}
	return "+" + Money(n, coin)
}

// Count writes "1 story" or "4 stories".
func Count[N int | int64 | float64](n N, noun string) string {
	figure := Number(float64(n))
	switch {
	case figure == "1":
	case strings.HasSuffix(noun, "ry"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	default:
		noun += "s"
	}
	return figure + " " + noun
}

// abbreviations start keywords that Title must write in capitals.
var abbreviations = []string{"gm", "hp", "sp"}

// Title turns a keyword such as "hard-stone" into "Hard stone".
func Title(keyword string) string {
	if first, _, _ := strings.Cut(keyword, "-"); slices.Contains(abbreviations, first) {
		keyword = strings.ToUpper(first) + keyword[len(first):]
	}
	return Capital(Plain(keyword))
}

// Plain turns a keyword such as "hard-stone" into "hard stone".
func Plain(keyword string) string { return strings.ReplaceAll(keyword, "-", " ") }

// Capital raises the first letter.
func Capital(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(r)) + text[size:]
}

// Keyword turns "Hard Stone" or "hard_stone" into "hard-stone".
func Keyword[S ~string](text S) S {
	parts := strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool {
		return unicode.IsSpace(r) || r == '_' || r == '-'
	})
	return S(strings.Join(parts, "-"))
}

// List writes "a, b or c", with the given word before the last item.
func List[S ~string](items []S, conjunction string) string {
	var b strings.Builder
	for i, item := range items {
		if i == len(items)-1 && i > 0 {
			b.WriteString(" " + conjunction + " ")
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

// OneLine replaces control characters, so that a name cannot break a layout
// or send commands to a terminal.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Brief cuts a long name short, for a place where it is only a reminder.
func Brief(name string) string {
	const most = 36
	if utf8.RuneCountInString(name) <= most {
		return name
	}
	return strings.TrimSpace(string([]rune(name)[:most-1])) + "…"
}
