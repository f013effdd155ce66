package access

import (
	"cmp"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Cause is the likely reason why a place cannot be reached.
type Cause int

// The causes.
const (
	// NoGate is a ward that its wall shuts in.
	NoGate Cause = iota + 1
	// NoDoor is a building with no door to the outside.
	NoDoor
	// NoStair is a story, an attic, a turret or a dungeon to which nothing leads.
	NoStair
	// ShutRoom is a room that is walled off from the rest of its floor.
	ShutRoom
	// HighDoor is a door with a drop outside it.
	HighDoor
	// BlockedDoor is a door that opens onto masonry.
	BlockedDoor
	// BuriedDoor is a door that opens onto earth or rock.
	BuriedDoor
	// BlindDoor is a door that opens onto a pitched roof, or onto a yard that is shut in.
	BlindDoor
	// BlindStair is a stair that comes up under masonry or a pitched roof.
	BlindStair
	// NoWalkStair is a wall-walk with no stair and no door.
	NoWalkStair
)

// Obstacle is one reason why some spaces cannot be reached.
type Obstacle struct {
	Cause Cause
	// Structure is the one at fault.
	Structure *takeoff.Structure
	// Space is the first that is cut off.
	Space *Space
	// Link is the door or the stair at fault, or nil.
	Link *Link
	// WholeFloor means that no other room of the space's floor can be entered either.
	WholeFloor bool
	// Stretches holds every piece of a wall-walk that is cut off, and is empty if they all are.
	Stretches []*Space
}

const (
	// leastRoom is the area in square feet below which a room with no name is a gap between walls.
	leastRoom = 12
	// leastWalk is the thickness of the thinnest wall whose top is walked on.
	leastWalk = 3 * model.Foot
)

// OnFoot reports whether a link can be passed without a ladder. Secret ones can.
func OnFoot(link Link) bool { return !link.Drop }

// IsWanted reports whether a space is one that people are meant to reach: a room, or a wall-walk that is wide enough.
func (s *Space) IsWanted() bool {
	switch s.Kind {
	case Room:
		return s.Description != model.Room{} || s.Region.Area() >= leastRoom
	case WallWalk:
		source := s.Structure.Source
		top := source.Stories[len(source.Stories)-1]
		// Nobody stands guard on a plain length of wall or on a roofless ruin, and anybody can scramble up a bank.
		isManned := source.Parapet || source.Closed
		isScrambled := top.Material == model.Earth || s.Level <= step
		return isManned && !isScrambled && top.Thickness >= leastWalk && s.Region.Area() >= leastRoom
	default:
		return false
	}
}

// floor names one layer of one structure.
type floor struct {
	structure *takeoff.Structure
	layer     int
}

func (s *Space) floor() floor { return floor{structure: s.Structure, layer: s.Layer} }

// pocket is a group of spaces that lead to one another, but not to the outside.
type pocket struct {
	spaces []*Space
	// first is the wanted space that is nearest to the ground, or nil.
	first *Space
	yard  *Space
	// deadEnd is the lowest door that would lead out of the pocket if it led anywhere, and behind is its room.
	deadEnd *Link
	behind  *Space
}

// diagnosis gathers obstacles, and remembers what they already explain.
type diagnosis struct {
	*Graph
	groups    []int
	obstacles []Obstacle
	// entered holds the floors that can be reached, or could be once the obstacles found so far were gone.
	entered map[floor]bool
	// shutOut holds the structures that have an obstacle for a whole floor.
	shutOut map[*takeoff.Structure]bool
	// blamed holds the structures that have any obstacle.
	blamed map[*takeoff.Structure]bool
	// blindStairs holds the places in Links of each structure's stairs that lead nowhere.
	blindStairs map[*model.Structure][]int
	// walks holds the place in obstacles of each wall's obstacle for its walk.
	walks map[*takeoff.Structure]int
}

// Obstacles returns the reasons why rooms and wall-walks cannot be reached from outside. What lies behind one obstacle
// is not reported again. Open ground is all one here: slopes, cliffs and water bar nobody.
func (g *Graph) Obstacles() []Obstacle {
	d := &diagnosis{Graph: g, groups: g.Groups(OnFoot)}
	pockets := d.pockets()
	if len(pockets) == 0 {
		return nil
	}
	d.entered = map[floor]bool{}
	d.shutOut = map[*takeoff.Structure]bool{}
	d.blamed = map[*takeoff.Structure]bool{}
	d.walks = map[*takeoff.Structure]int{}
	d.blindStairs = map[*model.Structure][]int{}
	for i, link := range g.Links {
		if link.Kind == Stair && link.To == Nowhere {
			d.blindStairs[link.Item.Structure] = append(d.blindStairs[link.Item.Structure], i)
		}
	}
	d.noteEnteredFloors()
	for _, p := range pockets {
		d.explain(p)
	}
	for wall, at := range d.walks {
		if len(d.obstacles[at].Stretches) == d.countWalks(wall) {
			d.obstacles[at].Stretches = nil
		}
	}
	return d.obstacles
}

// pockets returns those that hold a yard or a wanted space, in the order in which a visitor would meet them.
func (d *diagnosis) pockets() []*pocket {
	byGroup := make([]*pocket, len(d.Spaces))
	for i, space := range d.Spaces {
		if d.groups[i] == Outside || space.Kind != Yard && !space.IsWanted() {
			continue
		}
		if byGroup[d.groups[i]] == nil {
			byGroup[d.groups[i]] = &pocket{}
		}
		byGroup[d.groups[i]].add(space)
	}
	for i := range d.Links {
		door := &d.Links[i]
		isDeadEnd := door.Kind == Doorway && door.From != Nowhere && (door.To == Nowhere || door.Drop)
		if !isDeadEnd || !d.Spaces[door.From].IsWanted() {
			continue
		}
		if p := byGroup[d.groups[door.From]]; p != nil && (p.deadEnd == nil || door.Level < p.deadEnd.Level) {
			p.deadEnd = door
			p.behind = d.Spaces[door.From]
		}
	}
	pockets := slices.DeleteFunc(byGroup, func(p *pocket) bool { return p == nil })
	slices.SortStableFunc(pockets, comparePockets)
	return pockets
}

func (p *pocket) add(space *Space) {
	p.spaces = append(p.spaces, space)
	switch {
	case space.Kind == Yard:
		if p.yard == nil || space.bounds.Holds(p.yard.bounds) {
			p.yard = space
		}
	case p.first == nil || cmp.Or(compareRemoteness(space, p.first), compareDungeons(space, p.first)) < 0:
		p.first = space
	}
}

// compareDungeons puts first the room that a stair is likeliest to enter, which is a large one that is no secret.
func compareDungeons(a, b *Space) int {
	if !a.dug() || !b.dug() {
		return 0
	}
	return cmp.Or(trueFirst(!a.Secret, !b.Secret), cmp.Compare(b.Region.Area(), a.Region.Area()))
}

// compareRemoteness puts rooms before wall-walks, buildings before dungeons, and then the nearer to the ground first.
func compareRemoteness(a, b *Space) int {
	return cmp.Or(
		trueFirst(a.Kind == Room, b.Kind == Room),
		trueFirst(!a.dug(), !b.dug()),
		cmp.Compare(max(a.Level, -a.Level), max(b.Level, -b.Level)),
	)
}

func comparePockets(a, b *pocket) int {
	if a.yard != nil || b.yard != nil {
		return trueFirst(a.yard != nil, b.yard != nil)
	}
	return cmp.Or(
		compareRemoteness(a.first, b.first),
		trueFirst(a.deadEnd != nil, b.deadEnd != nil),
		cmp.Compare(len(b.spaces), len(a.spaces)),
	)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// noteEnteredFloors records the floors that have a room that can be reached, in each structure that is partly cut off.
func (d *diagnosis) noteEnteredFloors() {
	for _, p := range d.placed {
		if p.allIn(d.groups, Outside) {
			continue
		}
		for i, space := range p.spaces {
			if space.Kind == Room && d.groups[p.first+i] == Outside {
				d.entered[space.floor()] = true
			}
		}
	}
}

func (d *diagnosis) countWalks(wall *takeoff.Structure) int {
	count := 0
	for _, space := range d.SpacesOf(wall) {
		if space.Kind == WallWalk && space.IsWanted() {
			count++
		}
	}
	return count
}

// explain adds the obstacle that shuts a pocket off, unless an earlier one will do.
func (d *diagnosis) explain(p *pocket) {
	var explained floor
	switch {
	case p.yard != nil:
		d.explainYard(p)
	case p.first.Kind == WallWalk:
		d.explainWalk(p.first)
	default:
		obstacle := d.roomObstacle(p)
		m := obstacle.Structure
		isRepeat := obstacle.WholeFloor && d.shutOut[m] || d.blamed[m] && isBare(m.Source)
		if !isRepeat {
			d.report(obstacle)
		}
		if obstacle.WholeFloor {
			d.shutOut[m] = true
			explained = obstacle.Space.floor()
		}
		if isRepeat {
			return
		}
	}
	for _, space := range p.spaces {
		if space.Kind == Room && space.floor() != explained {
			d.entered[space.floor()] = true
		}
	}
}

func (d *diagnosis) report(obstacle Obstacle) {
	d.obstacles = append(d.obstacles, obstacle)
	d.blamed[obstacle.Structure] = true
}

// isBare reports whether a building has no interior drawn.
func isBare(s *model.Structure) bool {
	return s.Type == model.Building && !slices.ContainsFunc(s.Stories, func(story model.Story) bool {
		return len(story.Partitions) > 0 || len(story.Rooms) > 0
	})
}

func (d *diagnosis) roomObstacle(p *pocket) Obstacle {
	room := cmp.Or(p.behind, p.first)
	m := room.Structure
	obstacle := Obstacle{Structure: m, Space: room, Link: p.deadEnd, WholeFloor: !d.entered[room.floor()]}
	switch {
	case p.deadEnd != nil:
		obstacle.Cause = d.faultOf(p.deadEnd, m)
	case !obstacle.WholeFloor:
		obstacle.Cause = ShutRoom
	case room.Layer == 0 && room.Level == 0:
		obstacle.Cause = NoDoor
	default:
		obstacle.Cause = NoStair
		if obstacle.Link = d.blindStairUnder(room); obstacle.Link != nil {
			obstacle.Cause = BlindStair
		}
	}
	return obstacle
}

// faultOf says why a structure's door is a dead end.
func (d *diagnosis) faultOf(door *Link, m *takeoff.Structure) Cause {
	switch {
	case door.Drop:
		return HighDoor
	case m.Bottom != nil, d.groundLevel(m, door.Beyond) > door.Level+step:
		return BuriedDoor
	case d.builtAt(m, door.Beyond, door.Level):
		return BlockedDoor
	}
	return BlindDoor
}

// blindStairUnder returns a stair that leads nowhere from the story below a room or from its dungeon, or nil.
func (d *diagnosis) blindStairUnder(room *Space) *Link {
	layer := room.Layer - 1
	if room.dug() {
		layer = shape.Own
	} else if layer < 0 {
		return nil
	}
	for _, i := range d.blindStairs[room.Structure.Source] {
		if d.Links[i].Item.Layer == layer {
			return &d.Links[i]
		}
	}
	return nil
}

func (d *diagnosis) explainWalk(walk *Space) {
	m := walk.Structure
	at, known := d.walks[m]
	if !known {
		if d.shutOut[m] && m.Source.Type == model.Building {
			return
		}
		at = len(d.obstacles)
		d.walks[m] = at
		d.report(Obstacle{Cause: NoWalkStair, Structure: m, Space: walk})
	}
	d.obstacles[at].Stretches = append(d.obstacles[at].Stretches, walk)
}

// explainYard blames the wall round a yard, or else a door that opens on it. An empty corner between buildings is
// nobody's loss.
func (d *diagnosis) explainYard(p *pocket) {
	const leastShareOfWard = 0.25
	wall := d.wallAround(p.yard)
	switch {
	case wall != nil && p.yard.Region.Area() >= leastShareOfWard*wall.Bounds.W()*wall.Bounds.H():
		if p.first != nil || wall.Source.Closed {
			d.report(Obstacle{Cause: NoGate, Structure: wall, Space: p.yard})
		}
	case p.first != nil:
		obstacle := Obstacle{Cause: NoGate, Structure: cmp.Or(wall, p.first.Structure), Space: p.yard}
		if door := d.doorOnto(p.yard); door != nil && len(p.spaces) > 1 && (wall == nil || wall.Source.Closed) {
			room := d.Spaces[door.From]
			obstacle = Obstacle{Cause: BlindDoor, Structure: room.Structure, Space: room, Link: door, WholeFloor: true}
		}
		d.report(obstacle)
	}
}

// wallAround returns the wall that runs along the most of a yard's edge, or nil if none does.
func (d *diagnosis) wallAround(yard *Space) *takeoff.Structure {
	var best *takeoff.Structure
	most := 0.0
	for _, place := range d.structures.AppendTouching(nil, yard.bounds) {
		m := d.placed[place].structure
		if m.Source.Type != model.Wall {
			continue
		}
		masonry := geom.NewLocator(m.Tiers[0].Occupied)
		length := 0.0
		for edge := range yard.Region.Edges {
			if edge.Len() >= narrowest && masonry.Near(edge.At(0.5), pastFace) {
				length += edge.Len()
			}
		}
		if length > most {
			best = m
			most = length
		}
	}
	return best
}

// doorOnto returns the door of a room that opens on a yard, or nil.
func (d *diagnosis) doorOnto(yard *Space) *Link {
	for i, door := range d.Links {
		leads := door.Kind == Doorway && door.From != Nowhere && door.To != Nowhere && !door.Drop
		if leads && d.Spaces[door.To] == yard && d.Spaces[door.From].Kind == Room {
			return &d.Links[i]
		}
	}
	return nil
}
