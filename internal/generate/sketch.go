package generate

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// The layouts' sizes are in feet. Each puts its main building or its yard at the origin, facing south.
const (
	thinWall   = 1
	sturdyWall = 5

	// A pitched roof rises by one of these.
	lowRoof   = 5
	usualRoof = 10
	steepRoof = 15

	ditchDepth = 10
)

const wood = "wood"

// sketch is one variant of a style, at one grade and scale.
type sketch struct {
	*fitout.Site
	grade
	// draft is that of the part being drawn, and own that of every part that is not locked.
	draft
	own draft
	// rank is the grade's place among the style's, from 0.
	rank int

	// parts and locked hold parts by name, and current names the one being drawn.
	parts, locked map[string]*part
	current       string
	partOf        map[*model.Structure]string
	// clashes is set if the parts do not fit together, or leave no room for a stable.
	clashes bool
	// gateX is how far east the outermost gate or the front door is.
	gateX float64
}

func (s *search) sketch(v variant, rank int, scale, grid float64) *sketch {
	site := &fitout.Site{Design: new(*s.blank), Rules: s.rules, Material: s.Material}
	made := &sketch{
		Site:   site,
		grade:  s.style.Grades[rank],
		own:    draft{variant: v, scale: scale, grid: grid},
		rank:   rank,
		parts:  map[string]*part{},
		locked: s.Locks.parts(),
		partOf: map[*model.Structure]string{},
	}
	made.begin(mainPart, standsAlone)
	layouts[s.style.ID](made)
	made.begin("ground", standsAlone)
	made.Design.Name = made.name(s.style.Titles)
	return made
}

// snap rounds a size to the grid.
func (s *sketch) snap(feet float64) float64 { return math.Round(feet/s.grid) * s.grid }

// full scales the size of what a style is known for.
func (s *sketch) full(feet float64) float64 { return s.snap(feet * s.scale) }

// modest scales the size of something secondary, by less than full does.
func (s *sketch) modest(feet float64) float64 { return s.snap(feet * math.Sqrt(s.scale)) }

// wallsOf returns walls of the main building's material.
func (s *sketch) wallsOf(thickness float64) fitout.Walls {
	return fitout.Walls{Material: s.Main.Walls.Material, Thickness: thickness}
}

// lightWalls returns walls that go with the main building's, and cost less if those are thick.
func (s *sketch) lightWalls() fitout.Walls { return s.wallsOf(min(s.Main.Walls.Thickness, sturdyWall)) }

func door(near geom.Pt) []fitout.Door { return []fitout.Door{{Near: near, Type: model.Door}} }

func doubleDoor(near geom.Pt) []fitout.Door {
	return []fitout.Door{{Near: near, Type: model.DoubleDoor}}
}

// oneRoom names the only room of every story.
func oneRoom(name string) [][]string { return [][]string{{name}} }
