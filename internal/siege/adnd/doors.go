package adnd

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/siege"
	"keepwright/model"
)

// eachInTurn aims at all that closes one way in.
const eachInTurn = "each-in-turn"

// The kinds of barrier.
const (
	drawbridge = "drawbridge"
	portcullis = "portcullis"
	doorOrGate = "door-or-gate"
	window     = "window"
)

// barrierKinds are in the order in which an attacker meets them.
var barrierKinds = []string{drawbridge, portcullis, doorOrGate, window}

// barrier is a door or the like, which has points of its own.
type barrier struct {
	rated
	model.Opening
	// number is its place among its section's openings, counted from 1.
	number int
}

func (b barrier) kind() string {
	switch b.Type {
	case model.Drawbridge:
		return drawbridge
	case model.Portcullis:
		return portcullis
	case model.Window:
		return window
	}
	return doorOrGate
}

// barriersOf returns what closes a section's openings, outermost first.
func barriersOf(s *siege.Section) (barriers []barrier) {
	for i, o := range s.Openings {
		if r, ok := rateOpening(o, humanize.Imperial); ok {
			barriers = append(barriers, barrier{rated: r, Opening: o, number: i + 1})
		}
	}
	slices.SortStableFunc(barriers, func(a, b barrier) int {
		return cmp.Compare(slices.Index(barrierKinds, a.kind()), slices.Index(barrierKinds, b.kind()))
	})
	return barriers
}

// waysThrough groups a section's barriers by the gap that they close. A portcullis before a gate is one
// way, and both must fall; two doors side by side are two ways.
func waysThrough(s *siege.Section) (ways [][]barrier) {
	for _, b := range barriersOf(s) {
		inLine := func(way []barrier) bool {
			apart := shape.Pt(b.At).Sub(shape.Pt(way[0].At)).Dot(s.Out.Perp())
			overlap := math.Abs(apart) < (b.Width+way[0].Width).Feet()/2
			return overlap && (b.kind() == window) == (way[0].kind() == window)
		}
		if i := slices.IndexFunc(ways, inLine); i >= 0 {
			ways[i] = append(ways[i], b)
		} else {
			ways = append(ways, []barrier{b})
		}
	}
	return ways
}

// chooseWay returns the weakest way through a section, or only its barriers of one kind.
// A window is chosen only when asked for, or when there is no door.
func chooseWay(s *siege.Section, kind string) (weakest []barrier) {
	least := math.Inf(1)
	for _, way := range waysThrough(s) {
		way = slices.DeleteFunc(way, func(b barrier) bool { return kind != eachInTurn && b.kind() != kind })
		// Windows come last, so any door has been seen by now.
		if len(way) == 0 || weakest != nil && way[0].kind() == window && weakest[0].kind() != window {
			continue
		}
		points := 0.0
		for _, b := range way {
			points += b.points
		}
		if points < least {
			weakest = way
			least = points
		}
	}
	return weakest
}

// taken returns the damage to a barrier. A siege saved in format 1 has one figure for all of a section's
// barriers, which is shared out among them from the outermost.
func (b barrier) taken(f *siege.Field, s *siege.Section) int {
	shared := f.Damage(s.Key)[gatePool]
	for _, before := range barriersOf(s) {
		if before.number == b.number {
			break
		}
		shared -= hundredths(before.points)
	}
	return f.OpeningDamage(s.Key, b.number)[gatePool] + min(max(shared, 0), hundredths(b.points))
}

// brokenOpen reports whether every barrier of some way through a section has fallen.
func brokenOpen(f *siege.Field, s *siege.Section) bool {
	stands := func(b barrier) bool { return b.taken(f, s) < hundredths(b.points) }
	open := func(way []barrier) bool { return !slices.ContainsFunc(way, stands) }
	return slices.ContainsFunc(waysThrough(s), open)
}

// doorwayFor returns the section to attack the doors of. For a Typical section,
// that is the first of its story to have a door, or failing that a window.
func doorwayFor(target *siege.Section, kind string) *siege.Section {
	if !target.Typical {
		return target
	}
	var windowed *siege.Section
	for s := range target.Fort.Sections {
		way := chooseWay(s, kind)
		if s.Story != target.Story || way == nil {
			continue
		}
		if way[0].kind() != window {
			return s
		}
		windowed = cmp.Or(windowed, s)
	}
	return cmp.Or(windowed, target)
}

// aimAtDoors attacks the barriers of one way through a section, one after another.
func aimAtDoors(target *siege.Section, id string, o siege.Options) siege.Attack {
	target = doorwayFor(target, o["door"])
	way := chooseWay(target, o["door"])
	if way == nil && o["door"] == eachInTurn {
		return siege.Impossible("this section has no door or gate")
	}
	if way == nil {
		return siege.Impossible("this section has no " + humanize.Plain(o["door"]))
	}
	var series []*siege.Attack
	var names []string
	for _, b := range way {
		series = append(series, b.attack(target, id, o))
		name := fmt.Sprintf("%s (%s)", humanize.Plain(string(b.Type)), humanize.Count(b.points, "point"))
		names = append(names, name)
	}
	// The description is of the first barrier that can be harmed.
	a := *series[max(slices.IndexFunc(series, func(a *siege.Attack) bool { return a.Cannot == "" }), 0)]
	a.Series = series
	a.Note = "It must break the " + humanize.List(names, "and then the") + "."
	return a
}

func (b barrier) attack(target *siege.Section, id string, o siege.Options) *siege.Attack {
	a := against(target, b.points)
	a.Pool = gatePool
	a.Opening = b.number
	a.Taken = func(f *siege.Field) int { return b.taken(f, target) }
	a.After = func(t *siege.Turn) {
		outcome := " holds."
		if b.taken(t.Field, target) >= hundredths(b.points) {
			outcome = " gives way."
		}
		t.Say("The " + humanize.Plain(string(b.Type)) + outcome)
	}
	madeOf := wood
	if !b.Wooden {
		madeOf = substance(slices.Index(substanceIDs, o["iron"]))
	}
	if madeOf < 0 {
		a.Cannot = "the table has no column for iron, so choose what iron counts as"
		return &a
	}
	a = arm(a, id, madeOf, o)
	return &a
}
