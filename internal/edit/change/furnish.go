package change

import (
	"errors"
	"fmt"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/furnish"
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/internal/pricing"
)

// Furnishing counts what Furnish did.
type Furnishing struct {
	Rooms, Pieces int
	// Kept counts the pieces that were placed by hand, and Unused the rooms that were passed over for having no use.
	Kept, Unused int
}

// Furnish fills each chosen room that has a use, in place of what an earlier Furnish put there.
func Furnish(x *document.Edit, seed uint64, chosen func(*access.Space) bool) (Furnishing, error) {
	var done Furnishing
	graph := pricing.AccessOf(x.Estimate)
	for _, space := range graph.Spaces {
		if space.Kind == access.Room && space.IsWanted() && space.Description.Use == "" && chosen(space) {
			done.Unused++
		}
	}
	prices := map[string]int64{}
	for _, a := range furnish.Arrange(x.Before.Survey, graph, seed, chosen) {
		for i, piece := range a.Pieces {
			if _, known := prices[piece.Item]; !known {
				prices[piece.Item] = PriceOfItem(x.Before.Survey.Design, piece.Item)
			}
			a.Pieces[i].Price = prices[piece.Item]
		}
		done.Pieces += a.Apply(x.Contents(selection.Ref{ID: a.Space.Structure.Source.ID, Layer: a.Space.Layer}))
		done.Kept += a.Kept
		done.Rooms++
	}
	if done.Rooms == 0 {
		return done, errors.New("a room is furnished by its use, so first click it with the Room tool and pick one")
	}
	// The fixtures have been renumbered.
	x.Selection = slices.DeleteFunc(x.Selection, func(r selection.Ref) bool { return r.Kind == selection.Fixture })
	return done, nil
}

// String reports the work for the status line.
func (f Furnishing) String() string {
	text := fmt.Sprintf("Put %s in %s", humanize.Count(f.Pieces, "piece"), humanize.Count(f.Rooms, "room"))
	if f.Kept > 0 {
		text += ", and kept " + humanize.Int(int64(f.Kept)) + " of yours"
	}
	if f.Unused > 0 {
		text += ". Passed over " + humanize.Count(f.Unused, "room") + " with no use"
	}
	return text + ". Furnish again for another arrangement."
}
