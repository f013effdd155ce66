package access

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// linkPart adds a structure's own links, and finds where its exits and brinks lead.
func (g *Graph) linkPart(p placedPart) {
	for _, link := range p.links {
		g.Links = append(g.Links, p.place(link))
	}
	for _, e := range p.exits {
		e.Link = p.place(e.Link)
		g.linkExit(e)
	}
	for _, b := range p.brinks {
		g.linkBrink(p.first+b.space, b)
	}
	for i, space := range p.spaces {
		if space.Kind == Ditch {
			bank := space.Region[0][0]
			g.Links = append(g.Links, g.openLink(Junction, p.first+i, g.groundAt(bank), bank))
		}
	}
}

// place turns the ends of a link from indexes in the part into indexes in the graph.
func (p placedPart) place(link Link) Link {
	if link.From != Nowhere {
		link.From += p.first
	}
	if link.To != Nowhere {
		link.To += p.first
	}
	return link
}

func (g *Graph) linkOutdoorFixtures(fixtures []model.Fixture) {
	for i, f := range fixtures {
		if e, leads := fixtureExit(f, f.Level, Item{Layer: shape.Own, Index: i}); leads {
			g.linkExit(e)
		}
	}
}

func (g *Graph) linkExit(e exit) {
	link := e.Link
	switch {
	case link.From != Nowhere:
	case link.Kind == Doorway:
		link.From = g.beyondDoor(e.on, &link, e.fromPoints)
	default:
		link.From = firstFound(e.fromPoints, func(p geom.Pt) int { return g.spaceAt(e.on, p, link.Level) })
	}
	switch {
	case link.To != Nowhere:
	case link.Kind == Doorway:
		link.To = g.beyondDoor(e.on, &link, e.toPoints)
	default:
		link.To = firstFound(e.toPoints, func(p geom.Pt) int { return g.farEnd(e.on, link, p) })
	}
	g.Links = append(g.Links, link)
}

// beyondDoor returns the space at one threshold of a door, and marks the link if the way there is secret or a drop.
func (g *Graph) beyondDoor(on *takeoff.Structure, link *Link, threshold []geom.Pt) int {
	onLevel := func(p geom.Pt) int { return g.spaceAt(on, p, link.Level) }
	found := firstFound(threshold, onLevel)
	if found != Nowhere {
		return found
	}
	if walk := g.walkBeyond(on, link.Item, threshold); walk != Nowhere {
		return walk
	}
	if second, facing := g.doorAround(on, threshold[0], link.Level); facing {
		inner, outer := Thresholds(second)
		if inner[0].Dist(link.At) < outer[0].Dist(link.At) {
			inner = outer
		}
		link.Secret = link.Secret || shape.IsSecret(second.Opening)
		return firstFound(inner, onLevel)
	}
	if s := link.Item.Structure; s.Type == model.Excavation {
		// The floor beyond may be higher, so long as it is under this dungeon's ceiling.
		return g.nearestBetween(on, threshold[0], link.Level, max(link.Level+s.Depth-step, link.Level))
	}
	found = g.landingUnder(on, threshold[0], link.Level)
	if found != Nowhere {
		link.Drop = true
		link.Fall = link.Level - g.floorLevel(on, found, threshold[0])
	}
	return found
}

// doorAround finds another structure's doorway around a point, as where two walls stand back to back.
func (g *Graph) doorAround(on *takeoff.Structure, p geom.Pt, level model.Length) (takeoff.Opening, bool) {
	for _, place := range g.structures.AppendTouching(make([]int, 0, few), geom.BoxOf(p)) {
		m := g.placed[place].structure
		for _, story := range m.Stories {
			if m == on || !withinStep(story.Base+riseTo(on, m.Source, m.Ground), level) {
				continue
			}
			for _, o := range story.Floor.Openings {
				if isDoorway(o) && (geom.Region{o.Seat.Gap(o.Width.Feet(), o.Width.Feet())}).Has(p) {
					return o, true
				}
			}
		}
	}
	return takeoff.Opening{}, false
}

// linkBrink links a space to every other that lies along its unwalled edge.
func (g *Graph) linkBrink(from int, b brink) {
	space := g.Spaces[from]
	for _, place := range g.structures.AppendTouching(make([]int, 0, few), space.bounds.Grow(pastFace)) {
		other := g.placed[place]
		if other.structure == space.Structure && b.kind == Junction {
			continue
		}
		for i, beyond := range other.spaces {
			if beyond == space || !b.bounds.Touches(beyond.bounds) || !onOneLevel(space, beyond) {
				continue
			}
			// Only a door leads from a walk into a tower, and an open side is linked from its own room.
			if b.kind == Junction && beyond.Kind == Room && !beyond.dug() {
				continue
			}
			if at, found := passage(b.lines, beyond); found {
				link := g.openLink(b.kind, from, other.first+i, at)
				link.Secret = pluggedInSecret(space.Structure, other.structure, at) ||
					pluggedInSecret(other.structure, space.Structure, at)
				g.Links = append(g.Links, link)
			}
		}
	}
	if b.kind == OpenSide {
		g.linkOpenSideToGround(from, b.lines)
	}
}

func (g *Graph) openLink(kind LinkKind, from, to int, at geom.Pt) Link {
	space := g.Spaces[from]
	item := Item{Structure: space.Structure.Source, Layer: space.Layer, Index: -1}
	return Link{Kind: kind, From: from, To: to, At: at, Level: space.Level, Item: item}
}

// onOneLevel reports whether two spaces that meet in plan can be passed between. Dungeons need only share headroom.
func onOneLevel(a, b *Space) bool {
	if a.dug() && b.dug() {
		return max(a.Level, b.Level) < min(a.Structure.Last().Top, b.Structure.Last().Top)
	}
	return a.dug() == b.dug() && withinStep(a.Level, b.levelFrom(a.Structure))
}

// passage returns a point where enough of some lines, end to end, lies in a space for a person to pass.
func passage(lines []geom.Seg, space *Space) (geom.Pt, bool) {
	var width float64
	var end geom.Pt
	for _, line := range lines {
		if !geom.BoxOf(line.A, line.B).Touches(space.bounds) {
			continue
		}
		for _, stretch := range space.Region.Inside(line) {
			if stretch.A.Dist(end) > 2*pastFace {
				width = 0
			}
			width += stretch.Len()
			end = stretch.B
			if width >= narrowest {
				return stretch.At(0.5), true
			}
		}
	}
	return geom.Pt{}, false
}

// pluggedInSecret reports whether a passage ends in a secret door a little way inside a room, near a point. Such
// a door is meant to close the junction, though its bulkhead does not reach the room's sides.
func pluggedInSecret(corridor, room *takeoff.Structure, near geom.Pt) bool {
	const reach = 7.5 // feet
	if corridor.Bottom == nil {
		return false
	}
	return slices.ContainsFunc(corridor.Bottom.Openings, func(o takeoff.Opening) bool {
		if o.Stray || o.Seat.Side < 0 || !shape.IsSecret(o.Opening) {
			return false
		}
		end := corridor.Last().Sides[o.Seat.Side].Seg
		hole := room.Last().Inside
		return end.Dist(near) < reach && hole.Has(end.A) && hole.Has(end.B) && hole.EdgeDist(o.Seat.At) > pastFace
	})
}

// linkOpenSideToGround links a room to each piece of open ground that its open sides face or overlook.
func (g *Graph) linkOpenSideToGround(from int, lines []geom.Seg) {
	const spacing = 5 // feet between the points tried
	on := g.Spaces[from].Structure
	level := g.Spaces[from].Level
	var linked []int
	for _, line := range lines {
		points := int(line.Len()/spacing) + 1
		for i := range points {
			p := line.At((float64(i) + 0.5) / float64(points))
			to := g.spaceAt(on, p, level)
			drop := to == Nowhere
			if drop {
				to = g.landingUnder(on, p, level)
			}
			if to == Nowhere || g.Spaces[to].Structure != nil || slices.Contains(linked, to) {
				continue
			}
			linked = append(linked, to)
			link := g.openLink(OpenSide, from, to, p)
			link.Drop = drop
			g.Links = append(g.Links, link)
		}
	}
}

// hideStairsUnderSecretTrapdoors marks as secret each stair that comes up through a secret trapdoor.
func (g *Graph) hideStairsUnderSecretTrapdoors() {
	footprint := func(item Item) geom.Region { return geom.Region{shape.Footprint(g.Fixture(item))} }
	trapdoors := map[int][]Link{}
	for _, link := range g.Links {
		if link.Kind == Trapdoor && link.Secret && link.From != Nowhere {
			trapdoors[link.From] = append(trapdoors[link.From], link)
		}
	}
	for i := range g.Links {
		stair := &g.Links[i]
		if stair.Kind != Stair {
			continue
		}
		for _, trapdoor := range trapdoors[stair.To] {
			stair.Secret = stair.Secret || len(footprint(stair.Item).Within(footprint(trapdoor.Item))) > 0
		}
	}
}
