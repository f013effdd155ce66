package rooms

import (
	"cmp"
	"fmt"
	"strings"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/humanize"
)

// Column is one column of the Rooms table, which the window, the sheet and the command lay out alike.
type Column struct {
	Title string
	// Share is of the table's width.
	Share float64
	// Figure is set for a column of numbers.
	Figure bool
	// Private is set if the players are not to see the column.
	Private bool
	Cell    func(Room) string
}

// Columns returns the columns of the Rooms table.
func Columns(units humanize.Units) []Column {
	area := func(r Room) string { return units.RoughAreaFigure(r.SqFt) }
	return []Column{
		{Title: "In", Share: 0.15, Cell: func(r Room) string { return r.Structure }},
		{Title: "Floor", Share: 0.13, Cell: func(r Room) string { return r.Floor }},
		{Title: "Room", Share: 0.21, Cell: Room.Title},
		{Title: "Use", Share: 0.15, Cell: func(r Room) string { return catalogue.UseOf(r.Use).Name }},
		{Title: units.AreaUnit(), Share: 0.07, Figure: true, Cell: area},
		{Title: "Beds", Share: 0.06, Figure: true, Cell: Room.bedsText},
		{Title: "Occupants", Share: 0.23, Private: true, Cell: func(r Room) string { return r.Occupants }},
	}
}

// Title returns the room's number and name, and says if it is secret or cannot be reached. A room with neither a name
// nor a use is called after where it lies.
func (r Room) Title() string {
	name := cmp.Or(catalogue.RoomName(r.Space.Description), humanize.Capital(access.Bearing(r.Space))+" room")
	title := strings.TrimSpace(r.Number + " " + name)
	if r.Secret {
		title += " (secret)"
	}
	if !r.Reachable {
		title += " (no way in)"
	}
	return title
}

func (r Room) bedsText() string {
	if r.Beds == 0 {
		return ""
	}
	return humanize.Int(int64(r.Beds))
}

// Summary adds up some rooms in a sentence.
func Summary(rooms []Room, units humanize.Units) string {
	sqFt := 0.0
	for _, room := range rooms {
		sqFt += room.SqFt
	}
	return fmt.Sprintf("%s of %s in all, with beds for %s.",
		humanize.Count(len(rooms), "room"), units.RoughArea(sqFt), humanize.Int(int64(Beds(rooms))))
}

// Titles returns the heading of each column.
func Titles(columns []Column) []string {
	titles := make([]string, len(columns))
	for i, column := range columns {
		titles[i] = column.Title
	}
	return titles
}

// Cells returns the room's row of a table.
func (r Room) Cells(columns []Column) []string {
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = column.Cell(r)
	}
	return cells
}
