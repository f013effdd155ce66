package editor

import (
	"errors"
	"math"
	"slices"

	"keepwright/internal/geom"
	"keepwright/model"
)

// Clipboard holds copied structures and items.
type Clipboard struct {
	structures []*model.Structure
	items      model.Contents
	bounds     geom.Box
	level      model.Length
	full       bool
}

func (e *Editor) copied() Clipboard {
	return Clipboard{e.travellers(), gather(e.state.Design, e.loose()), e.bounds(e.movable()), e.level, len(e.selection) > 0}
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
			x.remove(e.loose())
			gone := e.travellers()
			x.Structures = slices.DeleteFunc(x.Structures, func(s *model.Structure) bool {
				return slices.ContainsFunc(gone, func(g *model.Structure) bool { return g.ID == s.ID })
			})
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
	if len(c.structures) == 0 && c.level != e.level {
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
		for _, s := range c.structures {
			s = s.Clone()
			moving(by).structure(s)
			x.add(s)
		}
		return nil
	})
	if window, box := e.View.Window(), e.bounds(e.movable()); !box.Empty() && !window.Holds(box) {
		e.View.Fit(box.Join(window.Grow(-fitMargin / 2 / e.View.Scale)))
	}
}
