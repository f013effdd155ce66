package editor

import (
	"cmp"
	"slices"
	"strconv"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Action is a command that suits the moment, such as a line of the context menu.
type Action struct {
	Label string
	Run   func()
}

// ActionsAt selects what is under the pointer, and returns what can be done there.
func (e *Editor) ActionsAt(p Pointer) []Action {
	e.SetTool(Tools[0])
	e.pointer = p
	if h, ok := e.handleAt(p.At); ok && h.kind == cornerHandle {
		return []Action{{"Remove this corner", func() { e.toggleCorner(h) }}}
	}
	r, found := e.at(p.At)
	if !found {
		e.selection = nil
		return nil
	}
	if !slices.Contains(e.selection, r) {
		e.selection = []Ref{r}
	}
	var actions []Action
	if h, ok := e.newCorner(p.At); ok {
		actions = append(actions, Action{"Add a corner here", func() { e.toggleCorner(h) }})
	}
	if r.Kind != Whole {
		return actions
	}
	if inner, ok := e.inner(r.ID, p.At); ok {
		label := map[Kind]string{Room: "Name this room", Side: "Change this side"}[inner.Kind]
		actions = append(actions, Action{label, func() { e.selection = []Ref{inner} }})
	}
	if e.state.Design.Structure(r.ID).Type == model.Wall {
		actions = append(actions, Action{"Towers on every corner", e.TowersOnCorners})
	}
	return actions
}

// newCorner returns a handle for a corner on the selection's side nearest to p.
func (e *Editor) newCorner(p geom.Pt) (handle, bool) {
	const near = 15 // feet, the thickest wall
	f, ok := e.soleFigure(e.state, e.selection)
	if _, _, round := shape.Round(f.outline); !ok || round {
		return handle{}, false
	}
	sides := geom.Segments(f.corners(), f.closed)
	side := slices.MinFunc(sides, func(a, b geom.Seg) int { return cmp.Compare(a.Dist(p), b.Dist(p)) })
	at := side.Nearest(e.onGrid(p))
	return handle{at, sideHandle, slices.Index(sides, side)}, side.Dist(p) <= near && !same(at, side.A) && !same(at, side.B)
}

// NumberRooms numbers every room from the ground floor up and then down
// through the dungeons, keeping the numbers that rooms already have.
func (e *Editor) NumberRooms() {
	e.run("Number rooms", func(x *edit) error {
		type found struct {
			ref   Ref
			level model.Length
		}
		var unnumbered []found
		taken := map[string]bool{}
		for _, m := range x.survey.Structures {
			for _, layer := range shape.Layers(m.Source) {
				floor := m.Floor(layer)
				if floor == nil || m.Source.Outline == nil {
					continue
				}
				for _, room := range floor.Rooms() {
					heart, _ := room.Region.Heart()
					if taken[room.Number] = true; room.Number == "" && room.Region.Has(heart) {
						unnumbered = append(unnumbered, found{Ref{ID: m.Source.ID, Kind: Room, Layer: layer, At: heart}, floor.Level})
					}
				}
			}
		}
		rank := func(z model.Length) model.Length {
			if z < 0 {
				return takeoff.Sky - z
			}
			return z
		}
		slices.SortStableFunc(unnumbered, func(a, b found) int { return cmp.Compare(rank(a.level), rank(b.level)) })
		n := 0
		for _, room := range unnumbered {
			for n++; taken[strconv.Itoa(n)]; {
				n++
			}
			x.changeRoom(room.ref, func(r *model.Room) { r.Number = strconv.Itoa(n) })
		}
		return nil
	})
}
