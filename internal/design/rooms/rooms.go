// Package rooms lists a design's rooms with what they are for and who is in them, and says what a household lacks.
package rooms

import (
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Room is one row of the Rooms table. Its JSON is what `keepwright rooms --json` prints.
type Room struct {
	// Structure is the name of the structure that holds the room.
	Structure   string `json:"structure"`
	StructureID string `json:"structure_id"`
	// Story is the number of the plan that shows the room: 1 for the ground floor and -1 for the first dungeon.
	Story int `json:"story"`
	// Floor is the title of that plan.
	Floor  string `json:"floor"`
	Number string `json:"number"`
	// Name is empty if the room has none of its own.
	Name string  `json:"name"`
	Use  string  `json:"use"`
	SqFt float64 `json:"sqft"`
	// Beds is how many people the furniture sleeps or, in a bare room, how many its use and size would.
	// It leaves out beds for prisoners and the sick.
	Beds      int    `json:"beds"`
	Reachable bool   `json:"reachable"`
	Occupants string `json:"occupants"`
	// Furniture counts the pieces in the room.
	Furniture int  `json:"furniture"`
	Secret    bool `json:"secret"`

	Space *access.Space `json:"-"`
}

// List returns every room of a survey, in the design's order and lowest floor first. The graph must be the survey's.
func List(survey *takeoff.Survey, graph *access.Graph) []Room {
	levels := survey.Levels()
	groups := graph.Groups(access.OnFoot)
	rooms := []Room{}
	for i, space := range graph.Spaces {
		if space.Kind != access.Room || !space.IsWanted() {
			continue
		}
		room := describe(space)
		room.Reachable = groups[i] == access.Outside
		if at := slices.IndexFunc(levels, func(l takeoff.Level) bool { return l.Z == space.Level }); at >= 0 {
			room.Story = levels[at].Story
			room.Floor = levels[at].Title()
		}
		rooms = append(rooms, room)
	}
	return rooms
}

func describe(space *access.Space) Room {
	const hundredths = 100
	source := space.Structure.Source
	room := Room{
		Structure:   source.Name,
		StructureID: source.ID,
		Number:      space.Description.Number,
		Name:        space.Description.Name,
		Use:         space.Description.Use,
		SqFt:        math.Round(space.Region.Area()*hundredths) / hundredths,
		Occupants:   space.Description.Occupants,
		Secret:      space.Secret,
		Space:       space,
	}
	bounds := space.Region.Bounds()
	for _, f := range shape.Contents(source, space.Layer).Fixtures {
		if at := shape.Pt(f.At); f.Type == model.Furniture && bounds.Has(at) && space.Region.Has(at) {
			room.Furniture++
			room.Beds += catalogue.PieceOf(f.Item).Sleeps
		}
	}
	switch use := catalogue.UseOf(room.Use); {
	case use.SpareBeds:
		room.Beds = 0
	case room.Furniture == 0:
		room.Beds = usualBeds(use, room.SqFt)
	}
	return room
}

// usualBeds scales what a use sleeps to the size of a room. A large bedroom is still one bedroom.
func usualBeds(use catalogue.Use, sqFt float64) int {
	const couple = 2
	if use.Sleeps <= couple {
		return use.Sleeps
	}
	return max(1, int(float64(use.Sleeps)*sqFt/(use.Width.Feet()*use.Length.Feet())))
}
