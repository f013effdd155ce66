package humanize_test

import (
	"strconv"
	"strings"
	"testing"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// checkParser checks what is read, and that each refusal quotes the text.
func checkParser[N comparable](t *testing.T, parse func(string) (N, error), good map[N][]string, bad ...string) {
	t.Helper()
	for want, texts := range good {
		for _, text := range texts {
			if got, err := parse(text); got != want || err != nil {
				t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
			}
		}
	}
	for _, text := range bad {
		if got, err := parse(text); err == nil || !strings.Contains(err.Error(), strconv.Quote(text)) {
			t.Errorf("%q gives %v, %v; want an error that quotes it", text, got, err)
		}
	}
}

func TestLengthsAreReadAsPeopleTypeThem(t *testing.T) {
	const foot = model.Foot
	checkParser(t, humanize.Imperial.Parse, map[model.Length][]string{
		25 * foot:      {"25", "25'", "25 ft", " 25FT. ", "25 feet", "25’", `300"`},
		25 * foot / 2:  {`12'6"`, `12' 6"`, `12'-6"`, "12'6", "12′6″", "12 ft 6 in", "12.5", "12,5"},
		-25 * foot / 2: {`-12'6"`, "−12.5"},
		foot / 12:      {`1"`, "1 inch"},
		1200 * foot:    {"1,200'"},
	}, "", "'", "-", "ten", "25 km", "1.2.3", "1e3", "NaN", "10 x 20", "12 5", strings.Repeat("9", 30))
}

func TestCountsAreWholeAndUnambiguous(t *testing.T) {
	checkParser(t, humanize.ParseCount, map[int64][]string{
		45000: {"45000", "45,000", "45 000 gp", "45\u00a0000", "45,000GP"},
		0:     {"", " ", "0"},
	}, "45.000", "45,00", "45,0000", "4.5", "4,5", "-1", "many", strings.Repeat("9", 30))
}

func TestDecimalsTakeEitherMark(t *testing.T) {
	checkParser(t, humanize.ParseDecimal, map[model.Decimal][]string{
		model.One * 3 / 2: {"1.5", "1,5", "x1.5", "1.5 ×"},
		model.One / 8:     {".125", "0,125"},
		-90 * model.One:   {"-90", "−90°"},
	}, "", "x", "--1", "Inf", "1.5.1", "50%")
}

func FuzzLengthShownIsReadBack(f *testing.F) {
	for _, seed := range []string{"25", `12'6"`, "-1,200.5 ft", `7"`, "999999999999", ",", "\xff'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := humanize.Imperial.Parse(text)
		if err != nil || max(l, -l) > 1e9*model.Foot {
			return
		}
		// Lengths are shown to a hundredth of a foot.
		again, err := humanize.Imperial.Parse(humanize.Imperial.Length(l))
		if err != nil || max(again-l, l-again) > model.Foot/200 {
			t.Errorf("%q is shown as %s, which gives %v, %v", text, humanize.Imperial.Length(l), again.Feet(), err)
		}
	})
}
