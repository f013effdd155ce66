package bfrpg_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// The functions below write pieces of a .keep file. The parameter "more" holds further JSON fields.

func object(fields ...string) string { return "{" + strings.Join(fields, ",") + "}" }

func story(height float64, material string, thickness int, more ...string) string {
	fields := fmt.Sprintf(`"height":%v,"material":%q,"thickness":%d`, height, material, thickness)
	return object(append(more, fields)...)
}

// stone is hard stone 5' thick, at 90 gp a section; timber is 10 gp a section.
func stone(height float64, more ...string) string  { return story(height, "hard-stone", 5, more...) }
func timber(height float64, more ...string) string { return story(height, "wood", 1, more...) }

func rect(x, y, width, depth float64) string {
	return fmt.Sprintf(`"outline":{"rect":[%v,%v,%v,%v]}`, x, y, width, depth)
}

func building(outline, stories string, more ...string) string {
	return object(append(more, `"type":"building"`, outline, `"stories":[`+stories+`]`)...)
}

func wall(path, stories string, more ...string) string {
	return object(append(more, `"type":"wall"`, `"path":`+path, `"stories":[`+stories+`]`)...)
}

func pit(plan string, depth int, ground string, more ...string) string {
	return object(append(more, `"type":"excavation"`, plan, fmt.Sprintf(`"depth":%d,"ground":%q`, depth, ground))...)
}

func entrance(x, y, width, height int) string {
	return fmt.Sprintf(`"openings":[{"type":"entrance","at":[%d,%d],"width":%d,"height":%d}]`, x, y, width, height)
}

func list(items ...string) string { return strings.Join(items, ",") }

const (
	flat    = `"roof":{"type":"flat"}`
	parapet = `"parapet":true`
)

// square has 140' of 5' wall round a floor of 900 sq ft.
var square = rect(0, 0, 40, 40)

// price prices structures in a design with further fields, which may be "".
func price(t *testing.T, structures, settings string) *costing.Estimate {
	t.Helper()
	text := object(strings.TrimSuffix(list(`"keepwright":1,"structures":[`+structures+`]`, settings), ","))
	d, err := keepfile.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return costing.Price(d, book)
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.006 }

var book = costing.BasicFantasy()

// fileText writes a design as a .keep file, so that a failure can be reproduced.
func fileText(t *rapid.T, d *model.Design) []byte {
	text, err := keepfile.EncodeCompact(d)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// brokenRules lists the codes of the findings that are more than advice, each once and in order.
func brokenRules(e *costing.Estimate) []string {
	var all []string
	for _, f := range e.Findings {
		if !f.Advice {
			all = append(all, f.Code)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
