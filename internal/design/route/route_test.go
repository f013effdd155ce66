package route_test

import (
	"math"
	"slices"
	"testing"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/route"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate/templates"
	"keepwright/model"
	"keepwright/model/keepfile"
)

func passed(graph *access.Graph, way route.Way) []string {
	var names []string
	for _, leg := range way.Legs {
		for _, pass := range leg.Passes {
			names = append(names, graph.Names().Link(pass.Link))
		}
	}
	return names
}

func TestTheWayIsMeasuredAndShunsASecretShortCut(t *testing.T) {
	d, err := keepfile.Decode([]byte(`{"keepwright": 2, "structures": [{"type": "building",
		"outline": {"rect": [0, 0, 20, 40]}, "stories": [
		{"material": "wood", "thickness": 1, "fixtures": [{"type": "spiral-stairs", "at": [10, 5]}],
			"openings": [{"type": "door", "at": [10, 40]}, {"type": "secret-door", "at": [10, 0]}]},
		{"material": "wood", "thickness": 1}, {"material": "wood", "thickness": 1}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	survey := takeoff.Measure(d)
	graph := access.Build(survey)
	way, _ := route.Find(survey, graph, graph.SpaceAt(geom.XY(10, 20), 10*model.Foot))
	// It starts 1.5' outside the door, goes 35' to the stair, climbs 10', and comes back 15' to the middle.
	if math.Abs(way.Feet-61.5) > 0.01 || len(way.Legs) != 2 || way.Legs[1].Level != 10*model.Foot {
		t.Errorf("the way is %+v", way)
	}
	if got := passed(graph, way); !slices.Equal(got, []string{"south door", "spiral stairs"}) {
		t.Errorf("it passes %q", got)
	}
	if _, found := route.Find(survey, graph, graph.SpaceAt(geom.XY(10, 20), 20*model.Foot)); found {
		t.Error("there is a way to the story that has no stair")
	}
}

// strayPoint returns a point of a way that is in no space, and is not in a door or on a stair that the way takes.
func strayPoint(graph *access.Graph, way route.Way) (geom.Pt, bool) {
	const thickestWall = 15
	var links []access.Link
	for _, leg := range way.Legs {
		for _, pass := range leg.Passes {
			links = append(links, pass.Link)
		}
	}
	for _, leg := range way.Legs {
		for _, seg := range geom.Segments(leg.Path, false) {
			for along := 0.37; along < seg.Len(); along += 2 {
				p := seg.At(along / seg.Len())
				inLink := func(link access.Link) bool { return link.At.Dist(p) < thickestWall/2+1 }
				if graph.SpaceAt(p, leg.Level) == access.Nowhere && !slices.ContainsFunc(links, inLink) {
					return p, true
				}
			}
		}
	}
	return geom.Pt{}, false
}

func TestTheWayToATemplatesRoomStaysOutOfTheWalls(t *testing.T) {
	const everyNth = 5
	for _, template := range templates.All() {
		d, err := template.Design()
		if err != nil {
			t.Fatal(err)
		}
		survey := takeoff.Measure(d)
		graph := access.Build(survey)
		for i, space := range graph.Spaces {
			if space.Kind != access.Room || i%everyNth != 0 && space.Structure.Source.Name != "Keep" {
				continue
			}
			way, found := route.Find(survey, graph, i)
			if !found || way.Wades {
				t.Fatalf("%s: there is no dry way to %q", template.ID, space.Description.Name)
			}
			if p, strays := strayPoint(graph, way); strays {
				t.Errorf("%s: the way to %q is in a wall at %v", template.ID, space.Description.Name, p)
			}
			if template.ID == "motte-and-bailey" && space.Structure.Source.Name == "Keep" && space.Level == 0 {
				want := []string{"south portcullis", "north gate", "north gate", "south gate", "south door"}
				if got := passed(graph, way); !slices.Equal(got, want) {
					t.Errorf("the way up the motte passes %q, want %q", got, want)
				}
			}
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for _, d := range []*model.Design{sample.Castle(), sample.City()} {
		survey := takeoff.Measure(d)
		graph := access.Build(survey)
		room := graph.SpaceAt(geom.XY(480, 345), 40*model.Foot)
		b.Run(d.Name, func(b *testing.B) {
			for b.Loop() {
				if _, found := route.Find(survey, graph, room); !found {
					b.Fatal("there is no way")
				}
			}
		})
	}
}
