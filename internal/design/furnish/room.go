package furnish

import (
	"math/rand/v2"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// These distances are in feet.
const (
	// doorDepth is the least floor that is kept clear inside a door, and doorSide that beside it.
	doorDepth = 4
	doorSide  = 0.75
	// landingDepth is kept clear at the end of a stair and before a fire.
	landingDepth = 3
	// elbowRoom is what a person needs to stand at a thing or to get round it.
	elbowRoom = 2
	// pastWall is far enough beyond a room's edge to be in the next space, if no wall is there.
	pastWall = 0.3
)

// room is one room while it is being furnished.
type room struct {
	space *access.Space
	dice  *rand.Rand
	sqFt  float64
	edges []block
	walls []wall
	// open is the largest stretch of floor, with its width along the room's longer way.
	open block

	// solids cannot be walked through, and mats can.
	solids, mats []block
	// clear is the floor at doors, stairs and fires. Aprons are where people stand to use the furniture.
	clear, aprons []block
	// windows must not be covered by anything tall.
	windows []block
	// ways holds where one stands on coming in, by each door and stair.
	ways []geom.Pt
	// entrances are the ways that do not merely lead to a room with no other way out.
	entrances []geom.Pt
	walk      *walkways

	// kept holds the item of each piece that was placed by hand.
	kept []string
	// keepsArranged means that an earlier arrangement stays, as if it had been placed by hand.
	keepsArranged bool
	// head is what stands at the head of the room, if anything.
	head   *block
	pieces []model.Fixture
}

func newRoom(space *access.Space, dice *rand.Rand) *room {
	r := &room{space: space, dice: dice, sqFt: space.Region.Area(), walls: wallsOf(space.Region)}
	for edge := range space.Region.Edges {
		r.edges = append(r.edges, line(edge))
	}
	r.open = r.openFloor()
	return r
}

// noteFixtures marks what already stands in the room, and the heads of the stairs from the story below.
func (r *room) noteFixtures(inOpen []model.Fixture) {
	m := r.space.Structure
	for _, f := range shape.Contents(m.Source, r.space.Layer).Fixtures {
		r.noteFixture(f)
	}
	for _, f := range inOpen {
		if f.Level == r.space.Level {
			r.noteFixture(f)
		}
	}
	for _, story := range m.Stories {
		for _, f := range story.Floor.Contents.Fixtures {
			if story.Top == r.space.Level && catalogue.FixtureOf(f.Type).Leads == catalogue.Up {
				r.solids = append(r.solids, footprint(f))
			}
		}
	}
}

func (r *room) noteFixture(f model.Fixture) {
	b := footprint(f)
	if !b.bounds().Touches(r.bounds()) {
		return
	}
	inside := r.space.Region.Near(b.centre, pastWall)
	if f.Arranged && !r.keepsArranged && r.space.Region.Has(b.centre) {
		return
	}
	if f.Type == model.Label || catalogue.PieceOf(f.Item).Flat {
		r.mats = append(r.mats, b)
	} else {
		r.solids = append(r.solids, b)
	}
	switch {
	case f.Type == model.Fireplace:
		r.clear = append(r.clear, b.grown(doorSide, 0), b.apron(landingDepth))
	case !inside:
	case f.Type == model.Furniture:
		r.kept = append(r.kept, f.Item)
		r.aprons = append(r.aprons, b.apron(elbowRoom))
	case f.Type == model.Well || f.Type == model.Engine:
		r.clear = append(r.clear, b.grown(elbowRoom, elbowRoom))
	}
}

func (r *room) bounds() geom.Box { return r.space.Region.Bounds() }

// noteWalls marks the windows, and the sides that have no wall.
func (r *room) noteWalls() {
	m := r.space.Structure
	for _, o := range m.Floor(r.space.Layer).Openings {
		if !o.Stray && !catalogue.OpeningOf(o.Type).Passage {
			r.windows = append(r.windows, throughWall(o).grown(doorSide, elbowRoom))
		}
	}
	if r.space.Layer < 0 {
		return
	}
	for _, side := range m.Tiers[r.space.Layer].Sides {
		if !side.Open {
			continue
		}
		for _, edge := range r.edges {
			if face, _ := side.Face(edge.centre); face.Dist(edge.centre) < pastWall {
				r.noteGap(edge)
			}
		}
	}
}

// throughWall returns the hole that an opening makes.
func throughWall(o takeoff.Opening) block {
	return block{
		centre:     o.Seat.At,
		right:      o.Seat.Out.Perp(),
		halfWidth:  o.Width.Feet() / 2,
		halfLength: o.Seat.Thickness / 2,
	}
}

// noteLink keeps clear one of the ways into the room, which has the index self in the graph.
func (r *room) noteLink(graph *access.Graph, link access.Link, self int) {
	switch link.Kind {
	case access.Doorway:
		r.noteDoor(graph.Opening(link.Item))
	case access.Stair, access.Trapdoor:
		r.noteStair(graph.Fixture(link.Item), link.To == self)
	default:
		other := link.From
		if other == self {
			other = link.To
		}
		if other != access.Nowhere && graph.Spaces[other].Structure != nil {
			r.noteJunction(graph.Spaces[other].Region)
		}
	}
}

func (r *room) noteDoor(o takeoff.Opening) {
	swing := o.Width.Feet() / 2
	if catalogue.OpeningOf(o.Type).Leaves == 1 {
		swing = o.Width.Feet()
	}
	hole := throughWall(o)
	const closetSqFt = 100
	depth := float64(doorDepth)
	if r.sqFt < closetSqFt {
		depth = elbowRoom
	}
	r.clear = append(r.clear, hole.grown(doorSide, max(depth, swing)))
	for _, side := range []block{hole, hole.turnedRound()} {
		if step := side.apron(landingDepth).centre; r.space.Region.Has(step) {
			r.ways = append(r.ways, step)
		}
	}
}

func (r *room) noteStair(f model.Fixture, arriving bool) {
	b := footprint(f)
	if arriving {
		b = b.turnedRound()
	}
	r.solids = append(r.solids, b)
	landing := b.apron(landingDepth)
	isStraight := f.Type != model.Trapdoor && !catalogue.FixtureOf(f.Type).Round
	if isStraight && r.space.Region.Has(landing.centre) {
		r.clear = append(r.clear, landing.grown(doorSide, 0), b.grown(doorSide, 0))
		r.ways = append(r.ways, landing.centre)
		return
	}
	// It is stepped onto from whichever side faces the room.
	r.clear = append(r.clear, b.grown(elbowRoom, elbowRoom))
	inwards := r.open.centre.Sub(b.centre).Unit()
	r.ways = append(r.ways, b.centre.Add(inwards.Mul(min(b.reach(inwards), b.halfWidth+b.halfLength))))
}

// noteJunction marks where the room's floor runs on into that of another space.
func (r *room) noteJunction(other geom.Region) {
	for _, edge := range r.edges {
		beyond := geom.Seg{A: edge.at(-edge.halfWidth, -pastWall), B: edge.at(edge.halfWidth, -pastWall)}
		for _, stretch := range other.Inside(beyond) {
			r.noteGap(line(stretch))
		}
	}
}

// noteGap keeps clear a stretch of the room's edge that has no wall.
func (r *room) noteGap(gap block) {
	r.clear = append(r.clear, gap.grown(doorSide, doorDepth))
	r.ways = append(r.ways, gap.at(0, elbowRoom))
}

// openFloor measures the room both ways through its heart, square to its longest wall.
func (r *room) openFloor() block {
	heart := r.space.Heart()
	b := block{centre: heart, right: geom.XY(1, 0)}
	longest := 0.0
	for _, w := range r.walls {
		if w.radius == 0 && w.Len() > longest {
			longest = w.Len()
			b.right = w.Dir()
		}
	}
	across := r.chord(heart, b.front())
	along := r.chord(across.At(0.5), b.right)
	b.centre = along.At(0.5)
	b.halfWidth = along.Len() / 2
	b.halfLength = across.Len() / 2
	if b.halfLength > b.halfWidth {
		return block{centre: b.centre, right: b.front(), halfWidth: b.halfLength, halfLength: b.halfWidth}
	}
	return b
}

// chord returns the line from wall to wall through a point.
func (r *room) chord(through, direction geom.Pt) geom.Seg {
	far := direction.Mul(r.bounds().W() + r.bounds().H())
	stretches := r.space.Region.Inside(geom.Seg{A: through.Sub(far), B: through.Add(far)})
	if i := slices.IndexFunc(stretches, func(s geom.Seg) bool { return s.Dist(through) < pastWall }); i >= 0 {
		return stretches[i]
	}
	return geom.Seg{A: through, B: through}
}
