package keepfile_test

import (
	"path/filepath"
	"strings"
	"testing"

	"keepwright/model/keepfile"
)

// checkRefusals takes texts by what their errors should say.
func checkRefusals(t *testing.T, texts map[string]string) {
	t.Helper()
	for want, text := range texts {
		if _, err := keepfile.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestBadTextIsRefusedWithLinePlaceAndCause(t *testing.T) {
	checkRefusals(t, map[string]string{
		"the file is empty":                                                       " \n",
		"line 1: not valid JSON":                                                  "%PDF-1.4",
		"line 3: not valid JSON: remove the comma":                                edited("40, 40]", "40, 40,]"),
		"line 5: not valid JSON: remove the comma":                                edited(`"at": [20, 0]`, `"at": [20, 0], `),
		"line 1: want an object":                                                  "[]",
		"line 8: the file ends before the design does":                            sample[:len(sample)-1],
		"line 1, name: the text is not UTF-8":                                     edited("â", "\xe2"),
		`line 4, structures #1, stories #1: unknown field "thicknes"`:             edited("thickness", "thicknes"),
		`line 7, structures #3, depth: want a plain number, not "10 ft"`:          edited(`"depth": 10`, `"depth": "10 ft"`),
		"line 3, structures #1, outline, rect: want a list of 4 numbers":          edited("40, 40]", "40]"),
		"line 1, crew: want a whole number":                                       edited(`"name"`, `"crew": 1.5, "name"`),
		"line 4, structures #1, stories #1, thickness: not valid JSON: duplicate": edited(`"thickness": 5`, `"thickness": 5, "thickness": 1`),
	})
}

func TestImpossibleDesignsAreRefusedWithPlaceAndCause(t *testing.T) {
	checkRefusals(t, map[string]string{
		`structure 1 ("Building 1"): story 1: material "granite" is unknown; use wood, brick, soft-stone or hard-stone`: edited("hard-stone", "granite"),

		"story 1: thickness is missing":             edited(`"thickness": 5,`, ""),
		`story 1: opening 1: "at" is missing`:       edited(`, "at": [20, 0]`, ""),
		"5' walls in a story 8' across":             edited("40, 40]", "40, 8]"),
		"the rect's width is -40'":                  edited("40, 40]", "-40, 40]"),
		"the outline crosses itself at 15', 15'":    edited("[0, 30]]", "[0, 30], [30, 30]]"),
		"it has 1 distinct point":                   edited("[90, 0]", "[0, 0]"),
		"this wall cannot have depth":               edited(`"id"`, `"depth": 5, "id"`),
		`id "s1" is already that of structure 2`:    edited(`"depth"`, `"id": "s1", "depth"`),
		"structure 1 is null":                       edited(`"structures": [`, `"structures": [null,`),
		"the site multiplier is 0":                  edited(`"name"`, `"site": {"multiplier": 0}, "name"`),
		`ruling height_surcharge "none" is unknown`: edited(`"name"`, `"rulings": {"height_surcharge": "none"}, "name"`),
	})
}

func TestLimitsAreNamed(t *testing.T) {
	const story = `{"material": "wood", "thickness": 1}`
	checkRefusals(t, map[string]string{
		"the limit of 16 MB": sample + strings.Repeat(" ", 16<<20),
		"structures #2, stories: the list is too long; no more than 50 ": edited(story, strings.Repeat(story+",", 50)+story),
		"structures: the list is too long; no more than 5,000 ":          edited(`"structures": [`, `"structures": [`+strings.Repeat("{},", 5000)),
		"201 characters in its name; the limit is 200":                   edited("Château", strings.Repeat("â", 201)),
		"more than 50,000' from the origin":                              edited("[90, 0]", "[50001, 0]"),
		"1e300 is far too large":                                         edited("[90, 0]", "[1e300, 0]"),
	})
}

func TestVersionIsReportedBeforeAnyOtherFault(t *testing.T) {
	checkRefusals(t, map[string]string{
		"format 3, from a newer Keepwright": `{"dragons": 3, "keepwright": 3}`,
		"not a Keepwright design":           `{"dragons": 3}`,
		"no format version":                 `{"keepwright": 0}`,
	})
}

func TestOpenNamesTheFileOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing.keep")
	if _, err := keepfile.Load(path); err == nil || strings.Count(err.Error(), path) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestAnAmountThatIsNotGivenIsNeverReadAsZero(t *testing.T) {
	extra := func(fields string) string { return edited(`"name"`, `"extras": [{"name": "Land"`+fields+`}], "name"`) }
	roofs := edited(`"name"`, `"prices": {"miners": [{"id": "skilled"}, {"id": "unskilled", "value": 2}]}, "name"`)
	checkRefusals(t, map[string]string{
		`extra 1: the price of "Land" is missing`:         extra(`, "gp": null`),
		`the price of "Land" is missing or null`:          extra(""),
		"extras #1, gp: an amount must be in whole coins": extra(`, "gp": 1500.5`),
		"miner 1: its value is missing":                   roofs,
	})
}

func TestANullFigureKeepsItsDefault(t *testing.T) {
	d := decode(t, edited(`"name"`, `"crew": null, "prices": {"figures": {"engineer_gp_per_month": null}}, "name"`))
	if wage := d.Prices.Figures.EngineerGPPerMonth; d.Crew != 0 || wage != 750 {
		t.Errorf("the crew is %d and the engineer is paid %d; want 0 and 750", d.Crew, wage)
	}
}
