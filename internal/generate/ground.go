package generate

import (
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// grounds holds the function that lays each kind of ground that a style may name.
var grounds = map[string]func(*surroundings){
	"crag":       (*surroundings).crag,
	"hilltop":    (*surroundings).hilltop,
	"river-bend": (*surroundings).riverBend,
	"lakeside":   (*surroundings).lakeside,
	"clearing":   (*surroundings).clearing,
}

// The ground is laid out along rays from the middle of the site, which are numbered clockwise from the south.
const (
	rayCount = 24
	westRay  = rayCount / 4
	northRay = rayCount / 2
	eastRay  = 3 * rayCount / 4
	// verge is the level, dry ground left round all that is built.
	verge = 8
)

// surroundings lays the ground round a finished sketch. All of it is free, and all that is built stays on one level.
type surroundings struct {
	*sketch
	centre geom.Pt
	// clear holds, for each ray, a distance that is past all that is built.
	clear [rayCount]float64
	// size is the longer side of what is built.
	size float64
	// roadStart is at the front door, or at the far end of the drawbridge.
	roadStart geom.Pt
	// descent is how far south the road must run before it is off the hill and may bend.
	descent float64
}

// layGround gives a sketch one of some kinds of ground, and a road to its gate.
func (s *sketch) layGround(kinds []string) {
	isMoat := func(structure *model.Structure) bool { return structure.Use == model.Moat }
	if slices.ContainsFunc(s.Design.Structures, isMoat) {
		// No water would stay in a moat on top of a rock.
		kinds = slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return kind == "crag" })
	}
	g := s.measureSurroundings()
	grounds[pick(s, "ground", kinds...)](g)
	g.road()
}

// edge is a stretch of a structure's outline or centre line, with how far the structure reaches beyond it.
type edge struct {
	geom.Seg
	reach       float64
	underground bool
}

func edgesOf(d *model.Design) []edge {
	var edges []edge
	for _, structure := range d.Structures {
		reach := structure.Width.Feet() / 2
		if structure.Type == model.Wall {
			reach = structure.Stories[0].Thickness.Feet() / 2
		}
		sides := geom.Segments(shape.Pts(structure.Path), structure.Closed)
		if structure.Outline != nil {
			sides = geom.Segments(shape.Ring(structure.Outline), true)
		}
		for _, side := range sides {
			edges = append(edges, edge{Seg: side, reach: reach, underground: structure.Use == model.Dungeon})
		}
	}
	return edges
}

func (s *sketch) measureSurroundings() *surroundings {
	edges := edgesOf(s.Design)
	box := geom.NoBox()
	for _, e := range edges {
		box = box.Join(geom.BoxOf(e.A, e.B).Grow(e.reach))
	}
	g := &surroundings{sketch: s, centre: box.Centre(), size: max(box.W(), box.H())}
	g.roadStart = geom.XY(s.gateX, box.Min.Y)
	approach := geom.Seg{A: g.roadStart, B: geom.XY(s.gateX, box.Max.Y+1)}
	for _, e := range edges {
		g.keepClearOf(e)
		if along, share, meets := approach.Meet(e.Seg); meets && !e.underground && share >= 0 && share <= 1 {
			g.roadStart.Y = max(g.roadStart.Y, approach.At(along).Y+e.reach)
		}
	}
	g.fillHollows()
	return g
}

// keepClearOf lengthens the rays on both sides of every point of an edge.
func (g *surroundings) keepClearOf(e edge) {
	const (
		step = 4
		// A smoothed outline cuts inside its corners, so each ray runs a little further.
		allowance = 1.03
	)
	steps := max(math.Ceil(e.Len()/step), 1)
	for i := 0.0; i <= steps; i++ {
		out := e.At(i / steps).Sub(g.centre)
		before := int(math.Floor((out.Angle()/(2*math.Pi) + 0.75) * rayCount))
		for _, ray := range []int{before % rayCount, (before + 1) % rayCount} {
			g.clear[ray] = max(g.clear[ray], allowance*(out.Len()+e.reach)+verge)
		}
	}
}

// fillHollows keeps the ground from following every notch between two wings.
func (g *surroundings) fillHollows() {
	const leastShare = 0.92 // of the next ray's length
	for i := range 2 * rayCount {
		ray := i % rayCount
		next := (i + 1) % rayCount
		g.clear[next] = max(g.clear[next], leastShare*g.clear[ray])
	}
	for i := 2 * rayCount; i > 0; i-- {
		ray := i % rayCount
		previous := (i - 1) % rayCount
		g.clear[previous] = max(g.clear[previous], leastShare*g.clear[ray])
	}
}

// at returns the point on a ray that is some way past all that is built.
func (g *surroundings) at(ray int, past float64) geom.Pt {
	ray = (ray + rayCount) % rayCount
	return g.centre.Add(geom.Polar(g.clear[ray]+past, math.Pi/2+2*math.Pi*float64(ray)/rayCount))
}

// arc returns a point on each ray from one to another, some way out and further by chance up to a roughness.
func (g *surroundings) arc(from, to int, past, roughness float64) geom.Ring {
	var points geom.Ring
	for ray := from; ray <= to; ray++ {
		share := pick(g.sketch, fmt.Sprint("roughness ", ray, " ", past), 0, 0.3, 0.6, 1)
		points = append(points, g.at(ray, past+share*roughness))
	}
	return points
}

// side returns the east or the west ray, and otherSide the one opposite.
func (g *surroundings) side() int      { return pick(g.sketch, "ground's side", westRay, eastRay) }
func (g *surroundings) otherSide() int { return rayCount - g.side() }

func (g *surroundings) add(t *model.Terrain) {
	t.ID = fmt.Sprint("t", len(g.Design.Terrain)+1)
	g.Design.Terrain = append(g.Design.Terrain, t)
}

// wholeFeet rounds points to the foot, which keeps files readable.
func wholeFeet(points ...geom.Pt) []model.Point {
	var rounded []model.Point
	for _, p := range points {
		rounded = append(rounded, shape.Point(geom.XY(math.Round(p.X), math.Round(p.Y))))
	}
	return rounded
}

func outlineOf(ring geom.Ring) *model.Outline { return &model.Outline{Polygon: wholeFeet(ring...)} }

// height returns that of a hill, which is greater under a greater stronghold.
func (g *surroundings) height() float64 {
	const feetPerStep = 120
	return pick(g.sketch, "hill's height", 10.0, 15) + 5*math.Floor(g.size/feetPerStep)
}

func (g *surroundings) hilltop() {
	const slopePerFoot = 2
	height := g.height()
	slope := slopePerFoot * height
	g.add(&model.Terrain{
		Type:    model.Hill,
		Name:    "Hill",
		Outline: outlineOf(g.arc(0, rayCount-1, 0, g.size/30)),
		Smooth:  true,
		Height:  model.Feet(height),
		Slope:   model.Feet(slope),
	})
	g.descent = slope
	if g.often("woods below") {
		g.woods(northRay-5, northRay+5, slope)
	}
}

// crag raises a rock with steep sides, and a spur to the south for the road to climb.
func (g *surroundings) crag() {
	const (
		aboveHill    = 5
		slopePerFoot = 1.5
		spurWidth    = 16
	)
	height := g.height() + aboveHill
	slope := math.Round(height / 8)
	top := g.arc(0, rayCount-1, 0, verge+g.size/30)
	g.add(&model.Terrain{
		Type:    model.Hill,
		Name:    "Crag",
		Outline: outlineOf(top),
		Height:  model.Feet(height),
		Slope:   model.Feet(slope),
	})

	// The spur's top runs on past the crag's foot, so that it stands on the plain and is as high as the crag.
	down := geom.Seg{A: g.roadStart, B: g.roadStart.Add(fitout.South.Mul(2 * g.size))}
	brink := g.roadStart.Y
	for _, inside := range (geom.Region{top}).Inside(down) {
		brink = max(brink, inside.A.Y, inside.B.Y)
	}
	spur := geom.Rect(g.gateX-spurWidth/2, brink-verge/2, spurWidth, 2*slope+verge)
	g.add(&model.Terrain{
		Type:    model.Hill,
		Name:    "Spur",
		Outline: outlineOf(spur.Ring()),
		Height:  model.Feet(height),
		Slope:   model.Feet(math.Round(slopePerFoot * height)),
	})
	g.descent = 2*slope + verge + slopePerFoot*height
}

// riverBend wraps a river round the back of the site and one side.
func (g *surroundings) riverBend() {
	const halfBend = 5 // rays
	width := 5 * math.Round(3+g.size/80)
	middle := (northRay + g.side()) / 2
	bend := g.arc(middle-halfBend, middle+halfBend, width/2+2, verge/2)
	// Each end swings away from the site, and runs out of every picture.
	far := width + 2*g.size
	path := []geom.Pt{g.at(middle-halfBend-3, far), g.at(middle-halfBend-2, width+g.size/6)}
	path = append(path, bend...)
	path = append(path, g.at(middle+halfBend+2, width+g.size/6), g.at(middle+halfBend+3, far))
	g.add(&model.Terrain{
		Type:   model.Water,
		Name:   "River",
		Path:   wholeFeet(path...),
		Width:  model.Feet(width),
		Smooth: true,
	})
	if g.often("woods by the water") {
		g.woodsOpposite()
	}
}

func (g *surroundings) lakeside() {
	const halfShore = 4 // rays
	middle := (northRay + 2*g.side()) / 3
	g.add(&model.Terrain{
		Type:    model.Water,
		Name:    "Lake",
		Outline: g.crescent(middle-halfShore, middle+halfShore, 2),
		Smooth:  true,
	})
	g.woodsOpposite()
}

// woodsOpposite plants a wood on the side that is away from the water.
func (g *surroundings) woodsOpposite() {
	middle := (5*g.otherSide() - northRay + 2) / 4
	g.woods(middle-2, middle+2, 0)
}

// clearing closes woods round the site, except where the road comes in.
func (g *surroundings) clearing() {
	first := pick(g.sketch, "first wood", 3, 4, 5)
	last := rayCount - pick(g.sketch, "last wood", 3, 4, 5)
	g.woods(first, last, verge/2)
}

func (g *surroundings) woods(from, to int, past float64) {
	g.add(&model.Terrain{Type: model.Woods, Name: "Woods", Outline: g.crescent(from, to, past), Smooth: true})
}

// crescent returns a deep belt of ground between two rays, which starts some way past all that is built.
func (g *surroundings) crescent(from, to int, past float64) *model.Outline {
	const leastDepth = 50
	depth := leastDepth + g.size/2
	inner := g.arc(from, to, past, verge)
	outer := g.arc(from, to, past+depth, depth/5)
	return outlineOf(append(outer, inner.Reversed()...))
}

// road runs south from the gate until it is down on the plain, and then winds away.
func (g *surroundings) road() {
	const (
		width    = 10 * model.Foot
		leastLeg = 30
	)
	leg := leastLeg + g.size/4
	drift := pick(g.sketch, "road's bend", 0.5, -0.5, 0.25, -0.25) * leg
	foot := geom.XY(g.gateX, max(g.at(0, g.descent).Y, g.roadStart.Y+verge))
	bends := wholeFeet(foot, foot.Add(geom.XY(drift, leg)), foot.Add(geom.XY(drift/2, 2*leg)),
		foot.Add(geom.XY(drift, 3*leg)))
	start := shape.Point(geom.XY(math.Round(g.gateX), math.Floor(g.roadStart.Y)))
	g.add(&model.Terrain{
		Type:   model.Road,
		Name:   "Road",
		Path:   append([]model.Point{start}, bends...),
		Width:  width,
		Smooth: true,
	})
}
