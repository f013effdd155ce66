// Package vtt writes one level as a Universal VTT map: a picture, the walls
// that block sight, and the doors and windows in them.
package vtt

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"math"

	"github.com/go-json-experiment/json"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/render/raster"
	"keepwright/model"
)

const (
	square = 5 // feet
	// pixels is the usual size of a square; a large map gets fewer, to stay
	// within the largest texture that browsers take.
	pixels, leastPixels, mostPixels = 70, 4, 8192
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

// file's empty lists are written as [], never null, which crashes importers.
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

// Encode returns a level's map and, apart, its picture as PNG. Every level of
// a design has the same square frame, so that the maps stack.
func Encode(survey *takeoff.Survey, level model.Length) (data, picture []byte, err error) {
	if survey.Bounds().Empty() {
		return nil, nil, errors.New("there is nothing to map")
	}
	frame := plan.Frame(survey.Bounds(), 2*square)
	squares := math.Round(max(frame.W(), frame.H()) / square)
	frame = geom.Rect(frame.Min.X, frame.Min.Y, squares*square, squares*square)

	f := file{Format: 0.3}
	f.Environment.Baked, f.Environment.Ambient = true, "ffffffff"
	f.Resolution.Size, f.Resolution.Pixels = point{squares, squares}, min(pixels, mostPixels/int(squares))
	if f.Resolution.Pixels < leastPixels {
		const widest = mostPixels / leastPixels * square
		return nil, nil, fmt.Errorf("the design is too wide for one map, whose limit is %s across", humanize.Feet(widest))
	}
	place := func(p geom.Pt) point {
		p = p.Sub(frame.Min).Mul(1000.0 / square)
		return point{math.Round(p.X) / 1000, math.Round(p.Y) / 1000}
	}
	found := trace(survey, level)
	for _, line := range found.walls {
		points := make([]point, len(line))
		for i, p := range line {
			points[i] = place(p)
		}
		f.Sight = append(f.Sight, points)
	}
	for _, d := range found.doors {
		f.Portals = append(f.Portals, portal{Position: place(d.At(0.5)), Bounds: [2]point{place(d.A), place(d.B)}, Rotation: d.Dir().Angle(), Closed: d.solid})
	}
	if f.Image, err = paint(survey, level, frame, f.Resolution.Pixels); err != nil {
		return nil, nil, err
	}
	data, err = json.Marshal(f)
	return data, f.Image, err
}

// paint draws the level without a grid or room names: the tabletop has its own.
func paint(survey *takeoff.Survey, level model.Length, frame geom.Box, perSquare int) ([]byte, error) {
	const scale = 7
	page := geom.Rect(0, 0, frame.W()*scale, frame.H()*scale)
	var list draw.List
	ground := mapstyle.Light.Paper
	if level < 0 {
		ground = mapstyle.Light.Earth
	}
	draw.NewPen(&list).Box(page, draw.Filled(ground))
	options := plan.Options{Level: level, Scale: scale, Origin: frame.Min.Mul(-scale), Palette: mapstyle.Light}
	list = append(list, plan.Draw(survey, options, geom.NoBox())...)
	var out bytes.Buffer
	err := png.Encode(&out, raster.Image(list, page, float64(perSquare)/square/scale))
	return out.Bytes(), err
}
