package secrets

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate/templates"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// shorthand keeps the designs below short.
var shorthand = strings.NewReplacer(
	"HOUSE", `"type": "building", "name": "House", "outline": {"rect": [0, 0, 40, 10]}, "roof": {"type": "flat"}`,
	"STORY", `"material": "hard-stone", "thickness": 1,
		"partitions": [{"path": [[20, 0], [20, 10]]}, {"path": [[30, 0], [30, 10]]}]`,
	"WEST", `{"at": [5, 5], "name": "West"}`,
	"MIDDLE", `{"at": [25, 5], "name": "Middle"}`,
	"EAST", `{"at": [35, 5], "name": "East"}`,
	"DUNGEON", `"type": "excavation", "ground": "earth", "depth": 10`,
)

func copyOf(t *testing.T, structures string) Copy {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright": 1, "structures": [` + shorthand.Replace(structures) + `]}`))
	if err != nil {
		t.Fatal(err)
	}
	return ForPlayers(takeoff.Measure(d))
}

// roomsOf returns the spaces that are rooms, named or not.
func roomsOf(g *access.Graph) []*access.Space {
	return slices.DeleteFunc(slices.Clone(g.Spaces), func(s *access.Space) bool { return s.Kind != access.Room })
}

func TestWhichRoomsThePlayersSee(t *testing.T) {
	const front = `{"type": "door", "at": [5, 0]}`
	for _, c := range []struct {
		name, openings, rooms, want string
		guessed                     bool
	}{
		{
			name:     "a room with no door is no secret",
			openings: front + `, {"type": "secret-door", "at": [20, 5]}`,
			want:     "East West",
		},
		{
			name:     "a secret short cut hides nothing",
			openings: front + `, {"type": "secret-door", "at": [20, 5]}, {"type": "door", "at": [25, 0]}`,
			want:     "East Middle West",
		},
		{
			name:     "a secret room hides what lies beyond it",
			openings: front + `, {"type": "door", "at": [20, 5]}, {"type": "door", "at": [30, 5]}`,
			rooms:    `{"at": [25, 5], "secret": true},`,
			want:     "West",
		},
		{
			name:     "a window is no way in",
			openings: front + `, {"type": "secret-door", "at": [35, 0]}, {"type": "window", "at": [40, 5]}`,
			want:     "Middle West",
		},
		{
			name:     "with no way in, the larger side is known",
			openings: `{"type": "secret-door", "at": [20, 5]}, {"type": "door", "at": [30, 5]}`,
			want:     "West",
			guessed:  true,
		},
	} {
		const house = `{HOUSE, "stories": [{STORY, "openings": [%s], "rooms": [%s WEST, MIDDLE, EAST]}]}`
		players := copyOf(t, fmt.Sprintf(house, c.openings, c.rooms))
		var names []string
		for _, room := range roomsOf(access.Build(takeoff.Measure(players.Design))) {
			names = append(names, room.Description.Name)
		}
		slices.Sort(names)
		if got := strings.Join(names, " "); got != c.want || (len(players.Warnings) > 0) != c.guessed {
			t.Errorf("%s: the players see %q, want %q; warnings %q", c.name, got, c.want, players.Warnings)
		}
	}
}

func TestASecretDoorBetweenKnownDungeonsBecomesAWall(t *testing.T) {
	players := copyOf(t, `
		{DUNGEON, "path": [[19, 10], [60, 10]], "width": 6, "fixtures": [{"type": "stairs", "at": [50, 10]}]},
		{DUNGEON, "outline": {"rect": [0, 0, 20, 20]}, "fixtures": [{"type": "stairs", "at": [5, 10]}],
			"openings": [{"type": "secret-door", "at": [20, 10]}]}`)
	g := access.Build(takeoff.Measure(players.Design))
	underground := g.Groups(func(link access.Link) bool { return link.Kind != access.Stair })
	cellar := g.SpaceAt(geom.XY(10, 10), -10*model.Foot)
	corridor := g.SpaceAt(geom.XY(40, 10), -10*model.Foot)
	if cellar == access.Nowhere || corridor == access.Nowhere || underground[cellar] == underground[corridor] {
		t.Errorf("the cellar, space %d, and the corridor, space %d, are missing or joined", cellar, corridor)
	}
}

func TestGapsInAKeyAreClosed(t *testing.T) {
	for before, want := range map[string]string{
		"1 4 10 4":      "1 2 3 2",
		"B2 B7 T3 5":    "B1 B2 T1 1",
		"3a 3c 7 A D":   "1a 1b 2 A B",
		"12 crypt 9 ii": "2 crypt 1 ii",
	} {
		numbers := strings.Fields(before)
		var key []*string
		for i := range numbers {
			key = append(key, &numbers[i])
		}
		closeGaps(key)
		if got := strings.Join(numbers, " "); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func TestAKeyThatStartsAgainOnEachFloorStillDoes(t *testing.T) {
	story := func(first, second string) model.Story {
		rooms := []model.Room{{Number: first}, {Number: second}}
		return model.Story{Height: shape.StoryHeight, Contents: model.Contents{Rooms: rooms}}
	}
	s := &model.Structure{Stories: []model.Story{story("1", "3"), story("1", "2")}}
	renumberRooms([]*model.Structure{s})
	if got := s.Stories[0].Rooms[1].Number + s.Stories[1].Rooms[1].Number; got != "22" {
		t.Errorf("the second rooms are numbered %q, want 2 and 2", got)
	}
}

// withSecrets makes about one in eight of a design's doors, stairs and rooms secret.
func withSecrets(d *model.Design, random *rand.Rand) {
	for _, s := range d.Structures {
		for _, layer := range shape.Layers(s) {
			c := shape.Contents(s, layer)
			for i := range c.Openings {
				c.Openings[i].Secret = random.IntN(8) == 0
			}
			for i := range c.Fixtures {
				c.Fixtures[i].Secret = random.IntN(8) == 0
			}
			for i := range c.Rooms {
				c.Rooms[i].Secret = random.IntN(8) == 0
			}
		}
	}
}

func describe(rooms []*access.Space) []string {
	var all []string
	for _, room := range rooms {
		if room.Level < 0 {
			// A dungeon gains the floor that a secret door's bulkhead stood on.
			all = append(all, room.Description.Name)
			continue
		}
		// The odd amount keeps each figure off the point where it would round either way.
		centre := room.Region.Bounds().Centre()
		all = append(all, fmt.Sprintf("%s at %.1f, %.1f, %g: %.1f sq ft",
			room.Description.Name, centre.X+0.013, centre.Y+0.013, room.Level.Feet(), room.Region.Area()+0.013))
	}
	slices.Sort(all)
	return all
}

func TestATemplatesCopyHoldsExactlyItsKnownRooms(t *testing.T) {
	for _, template := range templates.All() {
		for seed := range uint64(3) {
			d, err := template.Design()
			if err != nil {
				t.Fatal(err)
			}
			withSecrets(d, rand.New(rand.NewPCG(seed, 1)))
			survey := takeoff.Measure(d)
			data, err := keepfile.Encode(ForPlayers(survey).Design)
			if err != nil || strings.Contains(string(data), "secret") {
				t.Fatalf("%s, seed %d: the copy holds a secret, or gave %v", template.ID, seed, err)
			}
			reopened, err := keepfile.Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			k := discover(survey)
			var known []*access.Space
			for i, space := range k.graph.Spaces {
				if space.Kind == access.Room && !k.hidden[i] {
					known = append(known, space)
				}
			}
			got := describe(roomsOf(access.Build(takeoff.Measure(reopened))))
			if want := describe(known); !slices.Equal(got, want) {
				t.Errorf("%s, seed %d: the copy has the rooms\n%q, want\n%q", template.ID, seed, got, want)
			}
		}
	}
}
