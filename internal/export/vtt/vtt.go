// Package vtt writes one level as a Universal VTT map: a picture, the walls
// that block sight, and the doors and windows in them.
package vtt

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/go-json-experiment/json"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/landscape"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/export/bitmap"
	"keepwright/model"
)

const (
	formatVersion = 0.3
	// square is the side of a grid square, in feet.
	square = 5
	// usualPixels is the side of a square in the picture. A large map gets fewer, down to leastPixels, to stay within
	// mostPixels across, which is the largest texture that browsers take.
	usualPixels = 70
	leastPixels = 4
	mostPixels  = 8192
)

// point is in grid squares from the map's top left corner.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type portal struct {
	Position point    `json:"position"`
	Bounds   [2]point `json:"bounds"`
	Rotation float64  `json:"rotation"`
	// Closed is true for a door, and false for what can be seen through.
	Closed       bool `json:"closed"`
	Freestanding bool `json:"freestanding"`
}

// file is the whole map. Its empty lists are written as [], never null, which crashes importers.
type file struct {
	Format     float64 `json:"format"`
	Resolution struct {
		Origin point `json:"map_origin"`
		Size   point `json:"map_size"`
		Pixels int   `json:"pixels_per_grid"`
	} `json:"resolution"`
	Sight       [][]point  `json:"line_of_sight"`
	Objects     [][]point  `json:"objects_line_of_sight"`
	Portals     []portal   `json:"portals"`
	Lights      []struct{} `json:"lights"`
	Environment struct {
		Baked   bool   `json:"baked_lighting"`
		Ambient string `json:"ambient_light"`
	} `json:"environment"`
	Image []byte `json:"image"`
}

// Encode returns a level's map and, apart, its picture as PNG. Every level of a design has the same square frame, so
// that the maps stack. It tells progress the fraction done, and stops soon after the context is cancelled.
func Encode(
	ctx context.Context, survey *takeoff.Survey, level model.Length, progress func(float64),
) (data, picture []byte, err error) {
	if landscape.Extent(survey).Empty() {
		return nil, nil, errors.New("there is nothing to map")
	}
	frame := plan.Frame(landscape.Extent(survey), 2*square)
	if max(frame.W(), frame.H()) > mostPixels/leastPixels*square && !survey.Bounds().Empty() {
		frame = plan.Frame(survey.Bounds(), 2*square) // The ground gives way before the map is refused.
	}
	squares := math.Round(max(frame.W(), frame.H()) / square)
	frame = geom.Rect(frame.Min.X, frame.Min.Y, squares*square, squares*square)
	pixels := min(usualPixels, mostPixels/int(squares))
	if pixels < leastPixels {
		widest := survey.Units().Distance(mostPixels / leastPixels * square)
		return nil, nil, fmt.Errorf("the design is too wide for one map, whose limit is %s across", widest)
	}

	f := file{Format: formatVersion}
	f.Environment.Baked = true
	f.Environment.Ambient = "ffffffff"
	f.Resolution.Size = point{X: squares, Y: squares}
	f.Resolution.Pixels = pixels
	found, err := trace(ctx, survey, level)
	if err != nil {
		return nil, nil, err
	}
	found.objects = tallFurniture(survey, level)
	f.addSight(found, frame.Min)
	f.Image, err = bitmap.PNG(ctx, drawLevel(survey, level, frame), float64(pixels)/square/pointsPerFoot, progress)
	if err != nil {
		return nil, nil, err
	}
	data, err = json.Marshal(f)
	return data, f.Image, err
}

// addSight adds walls and portals, measured from the map's top left corner.
func (f *file) addSight(found sight, corner geom.Pt) {
	const precision = 1000.0 // parts of a square
	place := func(p geom.Pt) point {
		p = p.Sub(corner).Mul(precision / square)
		return point{X: math.Round(p.X) / precision, Y: math.Round(p.Y) / precision}
	}
	placeAll := func(lines [][]geom.Pt) (placed [][]point) {
		for _, line := range lines {
			points := make([]point, len(line))
			for i, p := range line {
				points[i] = place(p)
			}
			placed = append(placed, points)
		}
		return placed
	}
	f.Sight = placeAll(found.walls)
	f.Objects = placeAll(found.objects)
	for _, d := range found.doors {
		f.Portals = append(f.Portals, portal{
			Position: place(d.At(0.5)),
			Bounds:   [2]point{place(d.A), place(d.B)},
			Rotation: d.Dir().Angle(),
			Closed:   d.solid,
		})
	}
}

// pointsPerFoot is the scale at which a level is drawn, which settles how heavy its lines look.
const pointsPerFoot = 7

// drawLevel draws a level without a grid or room names, since the tabletop has its own.
func drawLevel(survey *takeoff.Survey, level model.Length, frame geom.Box) draw.Page {
	page := draw.Page{Width: frame.W() * pointsPerFoot, Height: frame.H() * pointsPerFoot}
	ground := mapstyle.Light.Paper
	if level < 0 {
		ground = mapstyle.Light.Earth
	}
	draw.NewPen(&page.Items).Box(geom.Rect(0, 0, page.Width, page.Height), draw.Filled(ground))
	options := plan.Options{
		Level:      level,
		Scale:      pointsPerFoot,
		Origin:     frame.Min.Mul(-pointsPerFoot),
		Palette:    mapstyle.Light,
		GroundRoom: frame,
	}
	page.Items = append(page.Items, plan.Draw(survey.Finished(), options, geom.NoBox())...)
	return page
}
