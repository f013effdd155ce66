package editor

import (
	"errors"
	"math"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/model"
)

// Clipboard holds copied structures and items.
type Clipboard struct {
	structures []*model.Structure
	items      model.Contents
	// grounds are fixtures that stay in the open, each on its own level.
	grounds []model.Fixture
	bounds  geom.Box
	level   model.Length
	full    bool
}

func (e *Editor) copied() Clipboard {
	return Clipboard{
		structures: e.travellers(),
		items:      gather(e.state.Design, e.loose()),
		grounds:    gather(e.state.Design, e.grounds()).Fixtures,
		bounds:     e.bounds(e.movable()),
		level:      e.level,
		full:       len(e.selection) > 0,
	}
}

// Copy puts the selection on the clipboard.
func (e *Editor) Copy() {
	if len(e.selection) > 0 {
		*e.Clipboard = e.copied()
	}
}

// Cut copies the selection and deletes it.
func (e *Editor) Cut() {
	e.Copy()
	e.selection = e.movable()
	e.delete("Cut")
}

// Delete removes the selection. A side loses its wall, and a room its description.
func (e *Editor) Delete() { e.delete("Delete") }

func (e *Editor) delete(label string) {
	e.run(label, func(x *edit) error {
		if len(e.selection) == 0 {
			return errNoSelection
		}
		switch r := e.selection[0]; r.Kind {
		case Side:
			e.changeSide(x, r, func(s *model.Side) { s.Open = true })
		case Room:
			x.changeRoom(r, func(room *model.Room) { *room = model.Room{At: room.At} })
		default:
			x.remove(slices.Concat(e.loose(), e.grounds()))
			gone := idsOf(e.travellers())
			x.Structures = slices.DeleteFunc(x.Structures, func(s *model.Structure) bool { return gone[s.ID] })
			x.prunePhases()
			x.selection = nil
		}
		return nil
	})
}

// Paste puts the clipboard under the pointer. What was on a floor keeps its
// place when pasted on another level.
func (e *Editor) Paste() {
	c := *e.Clipboard
	by := e.beside(c)
	if len(c.structures) == 0 && len(c.grounds) == 0 && c.level != e.level {
		by = geom.Pt{}
	} else if e.hovering {
		by = e.onGrid(e.pointer.At.Sub(c.bounds.Centre()))
	}
	e.paste("Paste", c, by)
}

// Duplicate puts a copy of the selection beside it.
func (e *Editor) Duplicate() {
	c := e.copied()
	e.paste("Duplicate", c, e.beside(c))
}

// beside returns an offset that puts a copy clear of its original.
func (e *Editor) beside(c Clipboard) geom.Pt {
	sideways := len(c.structures) > 0 || c.bounds.W() <= c.bounds.H()
	if len(e.selection) == 1 && e.selection[0].Kind == Opening { // along its wall
		r := e.selection[0]
		out := e.state.Survey.Structure(r.ID).Floor(r.Layer).Openings[r.Index].Seat.Out
		sideways = math.Abs(out.Y) > math.Abs(out.X)
	}
	if sideways {
		return geom.XY(roundTo(c.bounds.W(), e.Grid)+e.Grid, 0)
	}
	return geom.XY(0, roundTo(c.bounds.H(), e.Grid)+e.Grid)
}

// addCopies adds moved copies of structures. They keep their order among
// themselves, since it decides which cuts which, and so the price.
func (x *edit) addCopies(originals []*model.Structure, m motion) {
	var copies []*model.Structure
	for _, s := range originals {
		s = s.Clone()
		m.structure(s)
		x.add(s)
		copies = append(copies, s)
	}
	isCopy := idsOf(copies)
	for i, s := range x.Structures {
		if isCopy[s.ID] {
			x.Structures[i] = copies[0]
			copies = copies[1:]
		}
	}
}

func (e *Editor) paste(label string, c Clipboard, by geom.Pt) {
	e.SetTool(Tools[0])
	e.run(label, func(x *edit) error {
		if !c.full {
			return errors.New("there is nothing to copy from")
		}
		x.selection = nil
		if err := e.drop(x, moving(by).contents(c.items), false); err != nil {
			return err
		}
		x.addCopies(c.structures, moving(by))
		for _, f := range moving(by).contents(model.Contents{Fixtures: c.grounds}).Fixtures {
			x.selection = append(x.selection, Ref{Kind: Fixture, Index: len(x.Fixtures)})
			x.Fixtures = append(x.Fixtures, f)
		}
		return nil
	})
	if window, box := e.View.Window(), e.bounds(e.movable()); !box.Empty() && !window.Holds(box) {
		e.View.Fit(box.Join(window.Grow(-fitMargin / 2 / e.View.Scale)))
	}
}
