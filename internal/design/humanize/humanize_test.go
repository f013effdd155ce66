package humanize_test

import (
	"strings"
	"testing"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

func TestFiguresAndKeywordsAreWrittenForPeople(t *testing.T) {
	for want, got := range map[string]string{
		"-139,296":                    humanize.Int(-139296),
		"1,234.57":                    humanize.Number(1234.567),
		"0":                           humanize.Number(-0.001),
		"+1,780 sp":                   humanize.Change(1780, "sp"),
		"-5 gp":                       humanize.Change(-5, "gp"),
		"1 story":                     humanize.Count(1, "story"),
		"4 stories":                   humanize.Count(4, "story"),
		"1.5 tons":                    humanize.Count(1.5, "ton"),
		"Hard stone":                  humanize.Title("hard-stone"),
		"GM map":                      humanize.Title("gm-map"),
		"soft-stone":                  humanize.Keyword(" Soft _Stone"),
		"a, b or c":                   humanize.List([]string{"a", "b", "c"}, "or"),
		"two lines":                   humanize.OneLine("two\nlines"),
		strings.Repeat("â", 35) + "…": humanize.Brief(strings.Repeat("â", 37)),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLengthsAreWrittenInEitherSystem(t *testing.T) {
	for want, got := range map[string]string{
		"12.5'":     humanize.Imperial.Length(25 * model.Foot / 2),
		"1,200.3'":  humanize.Imperial.Rounded(1200.26, 1),
		"100 sq ft": humanize.Imperial.Area(100),
		"1.5 m":     humanize.Metric.Length(5 * model.Foot),
		"-3.75 m":   humanize.Metric.Distance(-12.5),
		"9 sq m":    humanize.Metric.Area(100),
		"0.375 m":   humanize.Metric.Distance(1.25),
		"11.1 sq m": humanize.Metric.RoughArea(123.4),
		"123 sq ft": humanize.Imperial.RoughArea(123.4),
		"27 cu m":   humanize.Metric.Volume(1000),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMetresAreReadAsPeopleTypeThem(t *testing.T) {
	checkParser(t, humanize.Metric.Parse, map[model.Length][]string{
		5 * model.Foot:   {"1.5", "1,5", "1.5m", " 1.5 Metres", "150 cm", "5'", "5 ft", `60"`},
		-10 * model.Foot: {"-3", "−3 m"},
	}, "", "m", "1.2.3", "3 km", "1 m 50")
}
