package access

import (
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Distances in feet.
const (
	// pastFace is how far beyond a wall's face, or a floor's edge, to look for the next space.
	pastFace = 0.3
	// narrowest is the least gap that a person can pass.
	narrowest = 1.5
)

// step is the greatest difference of level that is passed without a stair.
const step = 3 * model.Foot

// part is all that can be worked out from one measured structure, and so can be kept for as long as it is.
type part struct {
	structure *takeoff.Structure
	spaces    []*Space
	// links have both ends in this structure. Their From and To are indexes into spaces.
	links []Link
	// exits are doors and stairs with an end that may be in another structure.
	exits []exit
	// brinks are the edges of floors that have no wall.
	brinks []brink
	// footprint is the structure's plan at the ground, and adjoining lists the structures in front that may touch it.
	footprint geom.Region
	adjoining []*model.Structure
}

// exit is a link whose ends are not all known. An end that is Nowhere is sought at its points, best first.
type exit struct {
	Link
	// on is the structure from whose ground the link's level is counted, or nil in the open.
	on                   *takeoff.Structure
	fromPoints, toPoints []geom.Pt
}

// brink is an unwalled edge of a space, as lines just beyond it.
type brink struct {
	kind   LinkKind
	space  int
	lines  []geom.Seg
	bounds geom.Box
}

func newPart(m *takeoff.Structure) *part {
	p := &part{structure: m, footprint: roughFootprint(m)}
	layers := shape.Layers(m.Source)
	for _, layer := range layers {
		p.addSpaces(layer)
	}
	for _, layer := range layers {
		p.addDoorways(layer)
		p.addStairs(layer)
	}
	for i := range p.spaces {
		p.addBrink(i)
	}
	own := footing(m.Solid)
	for _, n := range m.Front {
		other := footing(n.Solid)
		if own != nil && other != nil && mayTouch(own, other) {
			p.adjoining = append(p.adjoining, n.Source)
		}
	}
	return p
}

func (p *part) addSpaces(layer int) {
	m := p.structure
	floor := m.Floor(layer)
	if floor == nil {
		p.addTop()
		return
	}
	kind := Room
	if m.OpenToSky() {
		kind = Ditch
	}
	var bulkheads []takeoff.Partition
	if floor == m.Bottom {
		bulkheads = m.AllBulkheads()
	}
	for _, room := range floor.RoomsBetween(bulkheads) {
		p.add(Space{Kind: kind, Layer: layer, Level: floor.Level, Region: room.Region, Description: room.Room})
	}
	if layer > 0 {
		for _, ledge := range m.Stories[layer-1].Ledge.Parts() {
			p.add(Space{Kind: Roof, Layer: layer, Level: floor.Level, Region: ledge})
		}
	}
}

// addTop adds the wall-walk or the flat roof. Nobody walks on a pitched roof.
func (p *part) addTop() {
	m := p.structure
	kind := Roof
	top := m.Cap.Roof
	switch {
	case m.Source.Roof.Height > 0:
		return
	case m.Source.Type == model.Wall || m.Source.Roof.Type == model.NoRoof:
		kind = WallWalk
		top = slices.Concat(m.Cap.Walls...)
		if len(m.Cap.Walls) > 1 {
			top = geom.Union(top)
		}
	}
	for _, region := range top.Parts() {
		p.add(Space{Kind: kind, Layer: shape.Own, Level: m.Last().Top, Region: region})
	}
}

func (p *part) add(space Space) {
	space.Structure = p.structure
	space.Secret = space.Description.Secret || p.structure.Source.Secret
	space.bounds = space.Region.Bounds()
	p.spaces = append(p.spaces, &space)
}

// find returns the index of the first of the part's spaces, at a level, that holds one of some points.
func (p *part) find(points []geom.Pt, level model.Length) int {
	for _, point := range points {
		for i, space := range p.spaces {
			if space.Level == level && space.has(point) {
				return i
			}
		}
	}
	return Nowhere
}

func (s *Space) has(p geom.Pt) bool { return s.bounds.Has(p) && s.Region.Has(p) }

func (p *part) addExit(e exit) {
	e.on = p.structure
	if e.From == Nowhere || e.To == Nowhere {
		p.exits = append(p.exits, e)
		return
	}
	p.links = append(p.links, e.Link)
}

func (p *part) addDoorways(layer int) {
	floor := p.structure.Floor(layer)
	if floor == nil {
		return
	}
	for i, o := range floor.Openings {
		if !isDoorway(o) {
			continue
		}
		inSecretWall := o.Seat.Partition >= 0 && floor.Contents.Partitions[o.Seat.Partition].Secret
		inner, outer := Thresholds(o)
		link := Link{
			Kind:   Doorway,
			From:   p.find(inner, floor.Level),
			To:     p.find(outer, floor.Level),
			At:     o.Seat.At,
			Beyond: outer[0],
			Level:  floor.Level,
			Secret: shape.IsSecret(o.Opening) || inSecretWall,
			Item:   Item{Structure: p.structure.Source, Layer: layer, Index: i},
		}
		p.addExit(exit{Link: link, fromPoints: inner, toPoints: outer})
	}
}

// isDoorway reports whether people pass through an opening.
func isDoorway(o takeoff.Opening) bool {
	return !o.Stray && catalogue.OpeningOf(o.Type).Passage
}

// Thresholds returns points just inside and just outside an opening, the middle ones first. There are several,
// because another wall may end against the middle.
func Thresholds(o takeoff.Opening) (inner, outer []geom.Pt) {
	aside := o.Width.Feet() / 3
	for _, depth := range [2]float64{o.Seat.Thickness/2 + pastFace, o.Seat.Thickness/2 + 3*pastFace} {
		for _, along := range [3]float64{0, -aside, aside} {
			inner = append(inner, o.Seat.Local(along, -depth))
			outer = append(outer, o.Seat.Local(along, depth))
		}
	}
	return inner, outer
}

func (p *part) addStairs(layer int) {
	m := p.structure
	floor := m.Floor(layer)
	level := m.Last().Top
	if floor != nil {
		level = floor.Level
	}
	for i, f := range shape.Contents(m.Source, layer).Fixtures {
		e, leads := fixtureExit(f, level, Item{Structure: m.Source, Layer: layer, Index: i})
		if !leads {
			continue
		}
		e.From = p.find(e.fromPoints, level)
		if e.Kind == Stair && layer >= 0 {
			e.To = p.find(e.toPoints[:1], m.Tiers[layer].Top)
		}
		p.addExit(e)
	}
}

// fixtureExit returns the way that a fixture makes, with both ends unknown, and false if it makes none.
func fixtureExit(f model.Fixture, level model.Length, item Item) (exit, bool) {
	link := Link{From: Nowhere, To: Nowhere, At: shape.Pt(f.At), Level: level, Secret: f.Secret, Item: item}
	switch catalogue.FixtureOf(f.Type).Leads {
	case catalogue.Up:
		link.Kind = Stair
	case catalogue.Down:
		link.Kind = Trapdoor
	default:
		return exit{}, false
	}
	// A stair in the thickness of a wall, or against one, is stepped off at its end or its side.
	at := shape.Frame(f)
	side := f.Width.Feet()/2 + pastFace
	end := f.Length.Feet()/2 + pastFace
	return exit{
		Link:       link,
		fromPoints: []geom.Pt{link.At, at(0, end), at(-side, 0), at(side, 0), at(0, -end)},
		toPoints:   shape.StairHeads(f, item.Structure == nil && link.Kind == Stair),
	}, true
}

// addBrink notes where a space can be left without a door.
func (p *part) addBrink(index int) {
	m := p.structure
	space := p.spaces[index]
	b := brink{kind: Junction, space: index, bounds: geom.NoBox()}
	var unwalled func(geom.Seg) bool
	if space.Kind == Room && m.Bottom == nil {
		b.kind = OpenSide
		unwalled = p.alongOpenSide(space)
	} else {
		unwalled = p.nearNeighbour(space)
	}
	if unwalled == nil {
		return
	}
	for edge := range space.Region.Edges {
		out := edge.Dir().Perp().Mul(-pastFace)
		if unwalled(edge) {
			line := geom.Seg{A: edge.A.Add(out), B: edge.B.Add(out)}
			b.lines = append(b.lines, line)
			b.bounds = b.bounds.Join(geom.BoxOf(line.A, line.B))
		}
	}
	if len(b.lines) > 0 {
		p.brinks = append(p.brinks, b)
	}
}

// alongOpenSide returns a test for the edges of a room that lie on an open side, or nil if there is no such side.
func (p *part) alongOpenSide(room *Space) func(geom.Seg) bool {
	if room.Layer == shape.Attic {
		return nil
	}
	if p.structure.Deck != nil {
		return func(geom.Seg) bool { return true }
	}
	sides := p.structure.Tiers[room.Layer].Sides
	if !slices.ContainsFunc(sides, func(side shape.Side) bool { return side.Open }) {
		return nil
	}
	return func(edge geom.Seg) bool {
		const onSide = 0.05
		middle := edge.At(0.5)
		return slices.ContainsFunc(sides, func(side shape.Side) bool {
			nearest, _ := side.Face(middle)
			return side.Open && nearest.Dist(middle) < onSide
		})
	}
}

// nearNeighbour returns a test for the edges of a dungeon, a walk or a roof that may meet a neighbour's, or nil
// if none can.
func (p *part) nearNeighbour(space *Space) func(geom.Seg) bool {
	m := p.structure
	var boxes []geom.Box
	for _, n := range slices.Concat(m.Front, m.Behind) {
		if m.Bottom != nil || withinStep(n.Last().Top+riseTo(m, n.Source, n.Ground), space.Level) {
			boxes = append(boxes, n.Bounds.Grow(pastFace))
		}
	}
	if len(boxes) == 0 {
		return nil
	}
	return func(edge geom.Seg) bool { return slices.ContainsFunc(boxes, geom.BoxOf(edge.A, edge.B).Touches) }
}

func withinStep(a, b model.Length) bool { return max(a-b, b-a) <= step }
