package access_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate/templates"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// shorthand keeps the designs below short.
var shorthand = strings.NewReplacer(
	"BUILDING", `"type": "building", "roof": {"type": "flat"}`,
	"DUNGEON", `"type": "excavation", "ground": "earth", "depth": 10`,
	"WALLS", `"material": "hard-stone", "thickness": 1`,
	"CURTAIN", `"material": "hard-stone", "thickness": 5`,
)

func graphOf(t *testing.T, fields string) *access.Graph {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright": 1, ` + shorthand.Replace(fields) + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return access.Build(takeoff.Measure(d))
}

func onFoot(link access.Link) bool { return !link.Drop }

// howReached says how the space at a point is best reached from outside.
func howReached(g *access.Graph, p place) string {
	space := g.SpaceAt(geom.XY(p.x, p.y), model.Feet(p.z))
	switch {
	case space == access.Nowhere:
		return "no space"
	case g.Groups(func(link access.Link) bool { return !link.Secret && !link.Drop })[space] == access.Outside:
		return "openly"
	case g.Groups(onFoot)[space] == access.Outside:
		return "in secret"
	case g.Groups(func(access.Link) bool { return true })[space] == access.Outside:
		return "by ladder"
	}
	return "never"
}

type place struct{ x, y, z float64 }

const stairWell = `{DUNGEON, "outline": {"rect": [0, 0, 20, 20]}, "fixtures": [{"type": "stairs", "at": [5, 10]}]`

var cases = []struct {
	name, design string
	want         map[place]string
}{
	{
		name: "doors, windows and walls",
		design: `"structures": [{BUILDING, "outline": {"rect": [0, 0, 30, 10]}, "stories": [{WALLS,
			"partitions": [{"path": [[10, 0], [10, 10]]}, {"path": [[20, 0], [20, 10]]}],
			"openings": [{"type": "door", "at": [5, 0]}, {"type": "secret-door", "at": [10, 5]},
				{"type": "window", "at": [25, 0]}]},
			{WALLS, "openings": [{"type": "door", "at": [5, 0]}]}]}]`,
		want: map[place]string{
			{5, 5, 0}: "openly", {15, 5, 0}: "in secret", {25, 5, 0}: "never", {20, 5, 0}: "no space",
			{5, 5, 10}: "by ladder", {5, 5, 20}: "never",
		},
	},
	{
		name: "a yard that a wall and a tower close between them",
		design: `"structures": [
			{"type": "wall", "path": [[0, 0], [60, 0], [60, 60], [0, 60], [0, 5]],
				"stories": [{CURTAIN, "openings": [{"type": "gate", "secret": true, "at": [30, 60]}]}]},
			{BUILDING, "outline": {"circle": [0, 0, 20]}, "stories": [
				{WALLS, "openings": [{"type": "door", "at": [7, 7]}], "fixtures": [{"type": "stairs", "at": [0, 0]}]},
				{WALLS, "openings": [{"type": "door", "at": [10, 0]}]}]}]`,
		want: map[place]string{
			{90, 30, 0}: "openly", {30, 30, 0}: "in secret", {0, 0, 0}: "in secret", {60, 30, 10}: "in secret",
		},
	},
	{
		name: "an outdoor stair, and a walk that meets a roof",
		design: `"fixtures": [{"type": "stairs", "at": [10, 7.5]}], "structures": [
			{"type": "wall", "path": [[0, 0], [40, 0]], "stories": [{CURTAIN}]},
			{BUILDING, "outline": {"rect": [35, -10, 20, 20]}, "stories": [{WALLS}],
				"fixtures": [{"type": "trapdoor", "secret": true, "at": [45, 0]}]}]`,
		want: map[place]string{{20, 0, 10}: "openly", {45, 5, 10}: "openly", {45, 5, 0}: "in secret"},
	},
	{
		name: "open sides, and walls back to back",
		design: `"structures": [
			{BUILDING, "outline": {"rect": [-10, 0, 12, 10]}, "stories": [{WALLS}]},
			{BUILDING, "outline": {"rect": [0, 0, 10, 10]}, "stories": [{WALLS,
				"sides": [{"at": [5, 0], "open": true}, {"at": [0, 5], "open": true}],
				"openings": [{"type": "door", "at": [10, 5]}]}]},
			{BUILDING, "outline": {"rect": [10, 0, 10, 10]}, "stories": [{WALLS,
				"openings": [{"type": "secret-door", "at": [10, 5]}, {"type": "door", "at": [20, 5]}]}]},
			{BUILDING, "outline": {"rect": [20, 0, 10, 10]}, "stories": [{WALLS}]}]`,
		want: map[place]string{{5, 5, 0}: "openly", {-5, 5, 0}: "openly", {15, 5, 0}: "in secret", {25, 5, 0}: "never"},
	},
	{
		name: "a stair under a secret trapdoor",
		design: `"fixtures": [{"type": "trapdoor", "secret": true, "at": [5, 6]}],
			"structures": [` + stairWell + `}]`,
		want: map[place]string{{15, 15, -10}: "in secret"},
	},
	{
		name: "an attic, and a turret on a roof",
		design: `"structures": [
			{"type": "building", "outline": {"rect": [0, 0, 20, 20]}, "roof": {"type": "slate", "attic": {}},
				"stories": [{WALLS, "openings": [{"type": "door", "at": [5, 0]}],
					"fixtures": [{"type": "stairs", "at": [15, 10]},
						{"type": "stairs", "secret": true, "at": [5, 10]}]}]},
			{BUILDING, "base": 10, "outline": {"rect": [0, 0, 10, 20]}, "stories": [{WALLS}]}]`,
		want: map[place]string{{15, 15, 10}: "openly", {5, 15, 10}: "in secret"},
	},
	{
		name: "a corridor right through a cellar, with a secret door on one side",
		design: `"structures": [` + stairWell + `, "openings": [{"type": "secret-door", "at": [20, 17]}]},
			{DUNGEON, "path": [[-20, 17], [40, 17]], "width": 4},
			{DUNGEON, "base": -10, "outline": {"rect": [0, 0, 20, 20]}}]`,
		want: map[place]string{{-15, 17, -10}: "openly", {35, 17, -10}: "in secret", {10, 10, -20}: "never"},
	},
	{
		name: "a corridor whose secret door pokes into a cellar, and one that opens into a moat",
		design: `"structures": [
			{DUNGEON, "path": [[17, 10], [40, 10]], "width": 5, "openings": [{"type": "secret-door", "at": [17, 10]}]},
			` + stairWell + `},
			{DUNGEON, "use": "moat", "outline": {"rect": [0, 50, 40, 10]}},
			{DUNGEON, "path": [[10, 55], [10, 90]], "width": 5}]`,
		want: map[place]string{{15, 15, -10}: "openly", {35, 10, -10}: "in secret", {10, 80, -10}: "openly"},
	},
}

func TestWhatLeadsWhere(t *testing.T) {
	for _, c := range cases {
		g := graphOf(t, c.design)
		for p, want := range c.want {
			if got := howReached(g, p); got != want {
				t.Errorf("%s: %v is reached %q, want %q", c.name, p, got, want)
			}
		}
	}
}

func TestADoorOntoMasonryLeadsNowhere(t *testing.T) {
	g := graphOf(t, `"structures": [
		{BUILDING, "outline": {"rect": [0, 0, 10, 10]},
			"stories": [{WALLS, "openings": [{"type": "door", "at": [10, 5]}]}]},
		{"type": "wall", "path": [[12.5, -10], [12.5, 20]], "stories": [{CURTAIN}]}]`)
	at := slices.IndexFunc(g.Links, func(link access.Link) bool { return link.Kind == access.Doorway })
	door := g.Links[at]
	if g.Spaces[door.From].Kind != access.Room || door.To != access.Nowhere || door.At != geom.XY(9.5, 5) {
		t.Errorf("the door is %+v", door)
	}
}

func TestEveryRoomAndYardOfEveryTemplateIsReachedOnFoot(t *testing.T) {
	walled := []string{"bodiam", "border-fort", "castle", "concentric", "motte-and-bailey"}
	for _, template := range append(templates.All(), templates.Parts()...) {
		d, err := template.Design()
		if err != nil {
			t.Fatal(err)
		}
		g := access.Build(takeoff.Measure(d))
		groups := g.Groups(onFoot)
		yards := 0
		for i, space := range g.Spaces {
			if space.Kind == access.Yard {
				yards++
			}
			if (space.Kind == access.Room || space.Kind == access.Yard) && groups[i] != access.Outside {
				t.Errorf("%s: nothing leads to %v at %g'", template.ID, space.Region.Bounds(), space.Level.Feet())
			}
		}
		if slices.Contains(walled, template.ID) && yards == 0 {
			t.Errorf("%s has no yard", template.ID)
		}
		for _, link := range g.Links {
			if link.Kind == access.Doorway && (link.From == access.Nowhere || link.To == access.Nowhere) {
				t.Errorf("%s: the door at %v, %g' leads nowhere", template.ID, link.At, link.Level.Feet())
			}
		}
	}
}

// withTowerMoved returns a design with its first tower, which is in a curtain, moved east.
func withTowerMoved(d *model.Design, by model.Length) *model.Design {
	edited := *d
	edited.Structures = slices.Clone(d.Structures)
	edited.Structures[1] = d.Structures[1].Clone()
	edited.Structures[1].Outline.Circle[0] += by
	return &edited
}

func TestARebuiltGraphEqualsAFreshOne(t *testing.T) {
	survey := takeoff.Measure(sample.Castle())
	graph := access.Build(survey)
	for _, feet := range []float64{0, 2, -60, 58} {
		earlier := graph
		survey = takeoff.Remeasure(withTowerMoved(survey.Design, model.Feet(feet)), survey)
		graph = access.Rebuild(survey, earlier)
		fresh := access.Build(survey)
		if !reflect.DeepEqual(graph.Spaces, fresh.Spaces) || !slices.Equal(graph.Links, fresh.Links) {
			t.Errorf("after a move of %g', the rebuilt graph differs", feet)
		}
		if graph.Spaces[len(graph.Spaces)-1] != earlier.Spaces[len(earlier.Spaces)-1] {
			t.Errorf("after a move of %g', a distant hall was worked out again", feet)
		}
	}
}

// BenchmarkRebuild times the graph alone, after the slowest kind of edit: one that changes a yard.
func BenchmarkRebuild(b *testing.B) {
	for _, d := range []*model.Design{sample.Castle(), sample.City()} {
		before := takeoff.Measure(d)
		graph := access.Build(before)
		for name, by := range map[string]model.Length{"changed": 0, "moved": model.Foot} {
			after := takeoff.Remeasure(withTowerMoved(d, by), before)
			b.Run(d.Name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					access.Rebuild(after, graph).Groups(onFoot)
				}
			})
		}
	}
}

func TestAWallThatOnlyGrazesARoundTowerClosesAYard(t *testing.T) {
	// The wall's last leg ends an inch inside the tower's face, at each of several places round the curve.
	for _, y := range []float64{-3, -1.5, 0, 1, 2} {
		face := math.Sqrt(15*15 - y*y)
		g := graphOf(t, fmt.Sprintf(`"structures": [
			{"type": "wall", "path": [[0, 0], [0, 60], [60, 60], [60, %[1]g], [%[2]g, %[1]g]], "stories": [{WALLS}]},
			{BUILDING, "outline": {"circle": [0, 0, 30]}, "stories": [{WALLS}]}]`, y, face-1.0/12))
		if kind := g.Spaces[g.SpaceAt(geom.XY(30, 30), 0)].Kind; kind != access.Yard {
			t.Errorf("with the wall at y = %g, the ground inside is of kind %d", y, kind)
		}
	}
}
