package generate

import (
	"math"
	"strings"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// The plans of wards, from -1 to 1 each way. They are convex and run clockwise,
// and the side that closes each faces south and holds the gate.
var (
	rectangle = [][2]float64{{-1, 1}, {-1, -1}, {1, -1}, {1, 1}}
	wedge     = [][2]float64{{-1.1, 1}, {-0.75, -1}, {0.75, -1}, {1.1, 1}}
	fan       = [][2]float64{{-0.75, 1}, {-1.1, -1}, {1.1, -1}, {0.75, 1}}
	gable     = [][2]float64{{-0.9, 1}, {-1, -0.5}, {0, -1.25}, {1, -0.5}, {0.9, 1}}
	crag      = [][2]float64{{-0.8, 1}, {-1.1, -0.3}, {-0.4, -1.1}, {1, -0.8}, {1, 1}}
	hexagon   = [][2]float64{{-0.65, 1}, {-1.15, 0}, {-0.65, -1}, {0.65, -1}, {1.15, 0}, {0.65, 1}}
	shield    = [][2]float64{{-0.55, 1}, {-1, 0.3}, {-1, -1}, {1, -1}, {1, 0.3}, {0.55, 1}}
	octagon   = [][2]float64{{-0.6, 1}, {-1, 0.5}, {-1, -0.5}, {-0.6, -1}, {0.6, -1}, {1, -0.5}, {1, 0.5}, {0.6, 1}}
)

func (k *sketch) outline(width float64) []geom.Pt {
	plan := rotate(k, rectangle, hexagon, wedge, crag, rectangle, gable, fan, shield)
	return k.stretch(plan, width, k.snap(width*pick(k, "depth", 0.85, 0.95, 1.05)))
}

func (k *sketch) stretch(plan [][2]float64, width, depth float64) (corners []geom.Pt) {
	for _, p := range plan {
		corners = append(corners, geom.XY(k.snap(p[0]*width)/2, k.snap(p[1]*depth)/2))
	}
	return corners
}

// offset moves every side of a clockwise ring outwards.
func offset(ring []geom.Pt, by float64) (moved []geom.Pt) {
	sides := geom.Segments(ring, true)
	for i, p := range ring {
		a, b := sides[(i+len(ring)-1)%len(ring)].Dir().Perp(), sides[i].Dir().Perp()
		moved = append(moved, p.Sub(a.Add(b).Mul(by/(1+a.Dot(b)))))
	}
	return moved
}

// defenses describe one ring of wall with its towers, gate and ditch.
type defenses struct {
	name, prefix        string
	height, tower, moat float64
	walls               fitout.Walls
	shape               fitout.Shape
	use                 model.Use
}

func (k *sketch) defenses(name string) defenses {
	return defenses{name: name, height: k.height, tower: k.modest(k.tower), moat: k.moat, walls: k.curtain, use: model.Moat,
		shape: pick(k, "towers", fitout.Round, fitout.Round, fitout.Square, fitout.Octagon)}
}

// ward is a walled yard.
type ward struct {
	corners []geom.Pt
	wall    *model.Structure
	// berm is from the wall's centre line to the ditch.
	thickness, berm float64
	// reserved is ground to keep open.
	reserved []geom.Ring
}

func (k *sketch) enclose(corners []geom.Pt, d defenses) *ward {
	const towerSpacing = 95
	w := &ward{corners: corners, wall: k.Curtain(d.name, corners, true, d.height, d.walls)}
	w.thickness = w.wall.Stories[0].Thickness.Feet()
	box, sides := geom.BoxOf(corners...), geom.Segments(corners, true)
	w.berm = w.thickness/2 + 5
	tower := func(at, inward geom.Pt) {
		b := k.tall(d, humanize.Capital(at.Sub(box.Centre()).Compass())+" tower")
		b.Centre, b.Doors = at, door(at.Add(inward.Mul(d.tower)))
		// On a corner that is nearly square it stands square, and elsewhere it faces inwards.
		if math.Abs(math.Abs(inward.X)-math.Abs(inward.Y)) > 0.3 {
			b.Axis = inward
		}
		w.berm = max(w.berm, math.Ceil(0.6*k.Add(b).Width)+2)
	}
	for i, side := range sides {
		if d.tower == 0 {
			break
		}
		tower(side.A, side.Dir().Perp().Add(sides[(i+len(sides)-1)%len(sides)].Dir().Perp()).Unit())
		if n := math.Floor(side.Len() / k.scale / (towerSpacing + d.tower/2)); i < len(sides)-1 {
			for j := 1.0; j <= n; j++ {
				tower(side.At(j/(n+1)), side.Dir().Perp())
			}
		}
	}
	gate := sides[len(sides)-1].At(0.5)
	if k.gatehouse {
		k.gateTower(w, gate, d)
	} else {
		fitout.Gateway(w.wall, gate, model.Gate, bridge(w, d, w.thickness/2))
	}
	w.reserved = append(w.reserved, geom.Rect(gate.X-6, box.Centre().Y, 12, gate.Y-box.Centre().Y).Ring())
	if d.moat > 0 {
		k.Ditch(humanize.Title(string(d.use)), d.use, offset(corners, w.berm+d.moat/2), d.moat, 10)
	}
	return w
}

// tall returns a tower that overtops a wall.
func (k *sketch) tall(d defenses, name string) fitout.Building {
	if d.prefix != "" {
		name = d.prefix + strings.ToLower(name)
	}
	stories := int(d.height/10) + 1
	if d.height > 20 {
		stories++
	}
	b := fitout.Building{Name: name, Shape: d.shape, Length: d.tower, Width: d.tower, Heights: fitout.Stories(stories),
		Walls: walls(k.walls.Material, min(d.walls.Thickness, 5)), Rooms: towerRooms, Slits: true}
	if d.tower >= 40 {
		b.Walls.Thickness = 10
	}
	if pick(k, d.prefix+"towers' roofs", false, false, true) {
		b.Roof, b.Pitch = k.roofing(), 5*math.Round(k.tower/9)
	}
	return b
}

// bridge returns the length of a drawbridge from a face that stands out from the wall's centre line.
func bridge(w *ward, d defenses, face float64) float64 {
	if d.moat == 0 {
		return 0
	}
	return w.berm - face + d.moat + 2
}

func (k *sketch) gateTower(w *ward, at geom.Pt, d defenses) {
	b := k.tall(d, "Gatehouse")
	b.Shape, b.Centre, b.Passage = fitout.Square, at, true
	b.Rooms = [][]string{{"Gate passage", "Guardroom", "Porter's lodge"}, {"Winch room"}, {"Barracks"}, {"Constable's room"}}
	thickness := k.Thickness(&b)
	b.Length, b.Width = 2*thickness+30+5*math.Floor(k.tower/35), 2*thickness+15
	house := k.Add(b)
	w.berm = max(w.berm, house.Width/2+2)
	face := geom.XY(0, (house.Width-thickness)/2)
	fitout.Gateway(house.Structure, at.Add(face), model.Portcullis, bridge(w, d, house.Width/2))
	fitout.Gateway(house.Structure, at.Sub(face), model.Gate, 0)
}
