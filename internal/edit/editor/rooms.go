package editor

import (
	"errors"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/rooms"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/internal/edit/tools"
	"keepwright/internal/pricing"
)

// Rooms returns the rows of the Rooms table.
func (e *Editor) Rooms() []rooms.Room {
	return rooms.List(e.State().Survey, pricing.AccessOf(e.State().Estimate))
}

// HouseholdAdvice says what the design's rooms lack.
func (e *Editor) HouseholdAdvice() []rooms.Advice {
	return rooms.Advise(e.State().Design, e.Rooms(), e.State().Estimate.Book())
}

// RevealRoom shows a room's floor and selects the room, with the Room tool in hand.
func (e *Editor) RevealRoom(room rooms.Room) {
	space := room.Space
	e.SetTool(tools.Room)
	e.SetLevel(space.Level)
	e.Select(selection.Ref{ID: room.StructureID, Kind: selection.Room, Layer: space.Layer, At: space.Heart()})
	if bounds := space.Region.Bounds(); e.View.Size.X > 0 && !e.View.Window().Holds(bounds) {
		e.View.Include(bounds)
	}
}

// FurnishSelection furnishes the selected room, or the rooms that this story has of the selected structures. Like the
// other ways to furnish, it returns a report for the status line, which is empty if nothing could be done.
func (e *Editor) FurnishSelection() string {
	refs := e.Selection()
	if len(refs) == 0 {
		e.Complain(errors.New("click a room with the Room tool first"))
		return ""
	}
	return e.furnish("Furnish a room", func(space *access.Space) bool {
		return slices.ContainsFunc(refs, func(r selection.Ref) bool {
			if r.ID != space.Structure.Source.ID {
				return false
			}
			if r.Kind == selection.Room {
				return r.Layer == space.Layer && space.Region.Has(r.At)
			}
			return r.IsWhole() && e.isShown(space)
		})
	})
}

// FurnishStory furnishes every room of the story shown.
func (e *Editor) FurnishStory() string { return e.furnish("Furnish a story", e.isShown) }

// FurnishDesign furnishes every room.
func (e *Editor) FurnishDesign() string {
	return e.furnish("Furnish every room", func(*access.Space) bool { return true })
}

func (e *Editor) isShown(space *access.Space) bool { return space.Level == e.Level() }

func (e *Editor) furnish(label string, chosen func(*access.Space) bool) string {
	// The furniture is counted into the seed, so that a design that is opened again does not repeat its arrangement.
	e.furnishings++
	seed := e.furnishings
	for range shape.Furniture(e.State().Design) {
		seed += 1 << 32
	}
	var done change.Furnishing
	refusal := e.Apply(label, func(x *document.Edit) (err error) {
		done, err = change.Furnish(x, seed, chosen)
		return err
	})
	if refusal != nil {
		return "" // Apply has put the reason on the status line.
	}
	return done.String()
}
