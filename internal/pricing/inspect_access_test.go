package pricing_test

import (
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/pricing"
	"keepwright/model/keepfile"
)

// accessShorthand keeps the designs below short.
var accessShorthand = strings.NewReplacer(
	"KEEP", `"type": "building", "name": "Keep", "roof": {"type": "flat"}, "outline": {"rect": [0, 0, 30, 20]}`,
	"HALL", `"type": "building", "name": "Hall", "roof": {"type": "flat"}`,
	"CELLAR", `"type": "excavation", "name": "Cellar", "ground": "earth", "depth": 10`,
	"RING", `"type": "wall", "name": "Curtain", "closed": true, "path": [[-40, -40], [70, -40], [70, 60], [-40, 60]]`,
	"THIN", `"material": "hard-stone", "thickness": 1`,
	"THICK", `"material": "hard-stone", "thickness": 5`,
	"DOOR", `{"type": "door", "at": [5, 20]}`,
	"GATE", `"openings": [{"type": "gate", "at": [15, 60]}]`,
	"STAIR", `"fixtures": [{"type": "spiral-stairs", "at": [5, 5]}]`,
	"SCREEN", `"partitions": [{"path": [[20, 0], [20, 20]]}]`,
)

var accessCases = []struct {
	name, design string
	// want holds the findings that a person is shown, and older the codes that programs see besides.
	want, older []string
}{
	{
		name: "a doorless room",
		design: `"structures": [{KEEP, "stories": [{THIN, STAIR, "openings": [DOOR]},
			{THIN, SCREEN, "rooms": [{"at": [25, 10], "name": "Vault"}]}]}]`,
		want: []string{"Keep: The Vault on the second floor cannot be reached: no door leads to it."},
	},
	{
		name: "a secret door is a way",
		design: `"structures": [{KEEP, "stories": [
			{THIN, SCREEN, "openings": [DOOR, {"type": "secret-door", "at": [20, 10]}]}]}]`,
	},
	{
		name: "two rooms behind one missing door",
		design: `"structures": [{KEEP, "stories": [{THIN, "openings": [DOOR, {"type": "door", "at": [20, 10]}],
			"partitions": [{"path": [[10, 0], [10, 20]]}, {"path": [[20, 0], [20, 20]]}]}]}]`,
		want: []string{"Keep: The middle room cannot be reached: no door leads to it."},
	},
	{
		name:   "a bare shell is nagged once",
		design: `"structures": [{KEEP, "stories": [{THIN}, {THIN}, {THIN}]}]`,
		want:   []string{"Keep: There is no way in: add an entrance or a door."},
		older:  []string{"no-way-in", "no-stairs"},
	},
	{
		name:   "a missing stair cuts off all that is above it",
		design: `"structures": [{KEEP, "stories": [{THIN, "openings": [DOOR]}, {THIN, SCREEN}, {THIN, SCREEN}]}]`,
		want:   []string{"Keep: The second floor cannot be reached: no stair leads up to it."},
		older:  []string{"no-stairs"},
	},
	{
		name: "an upper door with no stair",
		design: `"structures": [{KEEP, "stories": [{THIN, STAIR},
			{THIN, "openings": [{"type": "door", "at": [5, 0]}]}]}]`,
		want: []string{"Keep: The second floor cannot be reached: its north door is 10' up, with no stair to it."},
	},
	{
		name: "an outside stair beside that door",
		design: `"fixtures": [{"type": "stairs", "at": [10, -3], "angle": 270}],
			"structures": [{KEEP, "stories": [{THIN, STAIR}, {THIN, "openings": [{"type": "door", "at": [5, 0]}]}]}]`,
	},
	{
		name: "a cellar with no stair",
		design: `"structures": [{KEEP, "stories": [{THIN, "openings": [DOOR]}]},
			{CELLAR, "outline": {"rect": [0, 0, 30, 20]}, SCREEN}]`,
		want: []string{"Cellar: It cannot be reached: no stair, trapdoor or passage leads down to it."},
	},
	{
		name: "a door onto masonry",
		design: `"structures": [{KEEP, "stories": [{THIN, "openings": [DOOR]}]},
			{"type": "wall", "path": [[-10, 20.5], [40, 20.5]], "stories": [{THIN}]}]`,
		want: []string{"Keep: It cannot be reached: its south door opens onto masonry."},
	},
	{
		name: "a palisade with no gate shuts in all that it holds",
		design: `"structures": [{RING, "parapet": true, "stories": [{THIN}]},
			{KEEP, "stories": [{THIN, "openings": [DOOR]}]}]`,
		want:  []string{"Curtain: There is no way into the yard: add a gate or an entrance."},
		older: []string{"no-way-in"},
	},
	{
		name:   "a wall-walk with no stair",
		design: `"structures": [{RING, "stories": [{THICK, GATE}]}]`,
		want:   []string{"Curtain: The wall-walk cannot be reached: no stair or tower door leads onto it."},
	},
	{
		name: "a stair that stops just short of the wall",
		design: `"fixtures": [{"type": "stairs", "at": [0, -31.5]}],
			"structures": [{RING, "stories": [{THICK, GATE}, {THICK}]}]`,
	},
	{
		name: "a keep on a crag, whose ground floor is level with the hall's second",
		design: `"terrain": [{"type": "hill", "outline": {"rect": [-20, -20, 50, 60]}, "height": 10, "slope": 0}],
			"structures": [{KEEP, "stories": [{THIN, "openings": [{"type": "door", "at": [30, 10]}]}]},
			{HALL, "outline": {"rect": [30, 0, 20, 20]}, "stories": [
				{THIN, "openings": [{"type": "door", "at": [50, 10]}],
					"fixtures": [{"type": "stairs", "at": [40, 10]}]},
				{THIN, "openings": [{"type": "door", "at": [30, 10]}]}]}]`,
	},
	{
		name: "doors that face each other on the plan, but are a story apart",
		design: `"terrain": [{"type": "hill", "outline": {"rect": [-20, -20, 50, 60]}, "height": 10, "slope": 0}],
			"structures": [{KEEP, "stories": [{THIN, "openings": [{"type": "door", "at": [30, 10]}]}]},
			{HALL, "outline": {"rect": [30, 0, 20, 20]}, "stories": [{THIN, "height": 20,
				"openings": [{"type": "door", "at": [50, 10]}, {"type": "door", "at": [30, 10]}]}]}]`,
		want: []string{"Keep: It cannot be reached: its east door opens onto masonry."},
	},
	{
		name: "a door over a cliff",
		design: `"terrain": [{"type": "hill", "outline": {"rect": [-20, -20, 70, 40]}, "height": 25, "slope": 0}],
			"structures": [{KEEP, "stories": [{THIN, "openings": [DOOR]}]}]`,
		want: []string{"Keep: It cannot be reached: its south door is 25' up, with no stair to it."},
	},
	{
		name: "a slope is walked",
		design: `"terrain": [{"type": "mound", "outline": {"rect": [0, 0, 30, 20]}, "height": 20, "slope": 20}],
			"structures": [{KEEP, "stories": [{THIN, "openings": [DOOR]}]}]`,
	},
}

func TestWhatCannotBeReachedIsFoundOnceAndNamed(t *testing.T) {
	for _, c := range accessCases {
		t.Run(c.name, func(t *testing.T) {
			d, err := keepfile.Decode([]byte(`{"keepwright": 2, ` + accessShorthand.Replace(c.design) + `}`))
			if err != nil {
				t.Fatal(err)
			}
			e := costing.Price(d, nil)
			var shown, older []string
			for _, f := range pricing.DistinctFindings(e) {
				if f.Code != "over-cliff" {
					shown = append(shown, f.String())
				}
			}
			for _, f := range e.Findings {
				if strings.HasPrefix(f.Code, "no-") {
					older = append(older, f.Code)
				}
			}
			if !slices.Equal(shown, c.want) || !slices.Equal(older, c.older) {
				t.Errorf("found %q and %q, want %q and %q", shown, older, c.want, c.older)
			}
		})
	}
}
