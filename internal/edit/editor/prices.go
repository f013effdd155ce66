package editor

import (
	"fmt"
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// Reprice returns the action that gives the design a price book, or with nil
// the standard one. Its label ends with the change of price.
func (e *Editor) Reprice(book *model.Book) (Action, error) {
	do := func(x *edit) error {
		x.Prices = book
		x.Defense.Walls = slices.DeleteFunc(slices.Clone(x.Defense.Walls), func(t model.WallType) bool {
			return !slices.Contains(x.Book(e.standard).MaterialIDs(), t.Material)
		})
		if err := check.Design(x.Design, e.standard); err != nil {
			return fmt.Errorf("the design uses something that this book lacks: %w", err)
		}
		return nil
	}
	trial, err := e.try("", do)
	if err != nil {
		return Action{}, err
	}
	was, now := e.state.Estimate, trial.Estimate
	label := fmt.Sprintf("Reprice from %s to %s", was.Money(was.Total), now.Money(now.Total))
	if !now.Complete {
		label += ", incomplete"
	}
	return Action{label, func() { e.run("Reprice", do) }}, nil
}

// AddExtra puts a free line on the bill.
func (e *Editor) AddExtra(name, price string) error {
	return e.apply("Add a cost", func(x *edit) error {
		gp, err := humanize.ParseCount(price)
		x.Extras = append(slices.Clip(x.Extras), model.Extra{Name: name, GP: gp})
		return err
	})
}

// RemoveExtra takes a free line off the bill.
func (e *Editor) RemoveExtra(i int) {
	e.run("Remove a cost", func(x *edit) error {
		x.Extras = slices.Delete(slices.Clone(x.Extras), i, i+1)
		return nil
	})
}

// Restore replaces the design with another version of it, as one undo step.
func (e *Editor) Restore(label string, d *model.Design) {
	e.run(label, func(x *edit) error {
		name := x.Name
		*x.Design = *d
		x.Name, x.selection = name, nil
		return nil
	})
}
