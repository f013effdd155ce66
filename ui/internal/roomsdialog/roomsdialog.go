// Package roomsdialog shows the Rooms table, and what the household lacks.
package roomsdialog

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/rooms"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// These sizes are in points.
const (
	rowHeight = 24
	gutter    = 8
	// tableWidth leaves room for the scroll bar.
	tableWidth = host.WideDialogWidth - 12
)

// Show opens the dialog. A click on a room closes it and selects that room on the plan.
func Show(s *host.Session) {
	p := s.Palette
	e := s.Editor
	all := e.Rooms()
	if len(all) == 0 {
		s.Panel("Rooms", s.Prose("There are no rooms yet. Draw a building or dig a dungeon first."), "Close")
		return
	}
	columns := rooms.Columns(e.Units())
	list := widget.NewList(
		func() int { return len(all) },
		func() fyne.CanvasObject { return newRow(columns) },
		func(i widget.ListItemID, row fyne.CanvasObject) { fill(row, columns, all[i].Cells(columns), p.Ink) },
	)
	head := newRow(columns)
	fill(head, columns, rooms.Titles(columns), p.Faint)
	summary := rooms.Summary(all, e.Units()) + " Click a room to find it on the plan."
	foot := kit.Column(3, kit.Rule(p), kit.Text(summary, kit.TextSize, p.Ink))
	for _, advice := range e.HouseholdAdvice() {
		foot.Add(kit.Text(advice.Message, kit.TextSize, p.Warning))
	}
	table := container.NewBorder(kit.Column(0, head, kit.Rule(p)), foot, nil, nil, list)
	panel := s.Panel("Rooms", kit.Sized(host.WideDialogWidth, s.Tall(), table), "Close")
	list.OnSelected = func(i widget.ListItemID) {
		panel.Hide()
		s.Tab = host.PlanTab
		s.Do(func() { e.RevealRoom(all[i]) })()
	}
}

func newRow(columns []rooms.Column) *fyne.Container {
	cells := make([]fyne.CanvasObject, len(columns))
	for i, column := range columns {
		cell := kit.Text("", kit.TextSize, color.Transparent)
		if column.Figure {
			cell = kit.Trailing(cell)
		}
		cells[i] = cell
	}
	return kit.Arrange(tableWidth, rowHeight, func(fyne.Size) {
		left := float32(gutter)
		for i, column := range columns {
			width := cellWidth(column)
			if column.Figure {
				width -= gutter // A figure ends at its right, close to the words of the next column.
			}
			kit.Place(cells[i], left, 0, width, rowHeight)
			left += cellWidth(column) + gutter
		}
	}, cells...)
}

func cellWidth(column rooms.Column) float32 { return float32(column.Share)*tableWidth - gutter }

// fill writes texts into a row that newRow made.
func fill(row fyne.CanvasObject, columns []rooms.Column, texts []string, ink color.Color) {
	for i, cell := range row.(*fyne.Container).Objects {
		kit.SetShortened(cell.(*canvas.Text), humanize.OneLine(texts[i]), cellWidth(columns[i]), ink)
	}
}
