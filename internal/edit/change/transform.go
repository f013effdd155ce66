package change

import (
	"errors"
	"math"
	"reflect"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/figure"
	"keepwright/internal/edit/selection"
	"keepwright/internal/edit/snap"
	"keepwright/model"
)

var errNoSelection = errors.New("select something first")

// Transform moves, turns or mirrors the selection.
func Transform(x *document.Edit, motion figure.Motion, landing Landing) error {
	if len(x.Before.Refs) == 0 {
		return errNoSelection
	}
	cargo := x.Before.Cargo()
	x.Selection = x.Before.Movable()
	items := motion.Contents(selection.Gather(x.Design, cargo.Loose...))
	RemoveItems(x, cargo.Loose)
	landing.leaving = selection.IDs(cargo.Structures)
	if err := landing.Drop(x, items); err != nil {
		return err
	}
	for _, s := range cargo.Structures {
		motion.Structure(x.Touch(s.ID))
	}
	if len(cargo.InOpen) > 0 {
		for _, c := range selection.Collections {
			c.Move(x.Design, cargo.InOpen, motion)
		}
		x.Select(cargo.InOpen...)
	}
	return nil
}

// Rotate turns the selection clockwise about its centre.
func Rotate(x *document.Edit, degrees float64, snapper snap.Snapper) error {
	about := x.Before.Bounds().Centre()
	// A quarter turn about a grid point or the middle of a square keeps corners on the grid.
	hasCorners := len(x.Before.Structures())+len(x.Before.Features()) > 0
	if math.Mod(degrees, 90) == 0 && snapper.Snap && hasCorners {
		half := geom.XY(snapper.Grid/2, snapper.Grid/2)
		if middle := snapper.OnGrid(about.Sub(half)).Add(half); !figure.Same(about, middle) {
			about = snapper.OnGrid(about)
		}
	}
	return Transform(x, figure.Turning(about, degrees), Landing{Snapper: snapper})
}

// Mirror flips the selection left to right, or else top to bottom.
func Mirror(x *document.Edit, leftToRight bool, snapper snap.Snapper) error {
	return Transform(x, figure.Mirroring(x.Before.Bounds().Centre(), leftToRight), Landing{Snapper: snapper})
}

// BringToFront makes the selected structures cut all others.
func BringToFront(x *document.Edit) error { return restack(x, true) }

// SendToBack lets all other structures cut the selected ones.
func SendToBack(x *document.Edit) error { return restack(x, false) }

func restack(x *document.Edit, toFront bool) error {
	moved := x.Before.Cargo().Structures
	if len(moved) == 0 {
		return errors.New("select a structure first")
	}
	isMoved := selection.IDs(moved)
	rest := slices.DeleteFunc(x.Structures, func(s *model.Structure) bool { return isMoved[s.ID] })
	if toFront {
		x.Structures = slices.Concat(rest, moved)
	} else {
		x.Structures = slices.Concat(moved, rest)
	}
	x.Selection = x.Before.Movable()
	return nil
}

// Resize gives the one selected thing a width and depth, as Figure.Resized takes them.
func Resize(x *document.Edit, still figure.Anchor, sizes ...float64) error {
	f, ok := x.Before.SoleFigure()
	if !ok {
		return errors.New("to type a size, start drawing or select one structure")
	}
	SetFigure(x, still.Hold(f, f.Resized(sizes...)))
	return nil
}

// SetFigure reshapes the one selected thing. A story that is stepped back changes together with the others of its
// shape.
func SetFigure(x *document.Edit, f figure.Figure) {
	r := x.Before.Refs[0]
	if r.InOpen() {
		selection.CollectionOf(r).SetFigure(x.Design, r, f)
		return
	}
	if r.Kind == selection.Partition {
		x.Partition(r).Path = shape.Points(f.Path)
		return
	}
	s := x.Reshape(r.ID)
	shown := x.Before.Story(s)
	switch {
	case f.Outline == nil:
		s.Path = shape.Points(f.Path)
		s.Bends = f.Bends
	case s.Type == model.Excavation || s.Stories[shown].Outline == nil:
		s.Outline = f.Outline
	default:
		old := s.Stories[shown].Outline
		for i := range s.Stories {
			if reflect.DeepEqual(s.Stories[i].Outline, old) {
				s.Stories[i].Outline = f.Outline
			}
		}
	}
}
