package manual

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	tables "github.com/yuin/goldmark/extension/ast"
)

// column holds the widths between which a table's column can be set, with its padding.
type column struct {
	// least fits the column's longest word, and most fits its longest cell on one line.
	least, most float32
}

func (t *typesetter) table(table *tables.Table, left, width float32) {
	rows := t.cells(table)
	widths := columnWidths(measureColumns(rows), width)
	var total float32
	for _, w := range widths {
		total += w
	}
	for i, row := range rows {
		top := t.y
		shade := canvas.NewRectangle(theme.Color(theme.ColorNameHover))
		if i == 0 {
			t.add(shade, fyne.NewPos(left, top), fyne.Size{})
		}
		x := left
		for j, cell := range row {
			bottom := t.flow(cell, tableSize, fyne.NewPos(x+padding, top+itemGap), widths[j]-2*padding)
			t.y = max(t.y, bottom+itemGap)
			x += widths[j]
		}
		shade.Resize(fyne.NewSize(total, t.y-top))
		rule := canvas.NewRectangle(theme.Color(theme.ColorNameSeparator))
		t.add(rule, fyne.NewPos(left, t.y), fyne.NewSize(total, 1))
	}
	t.y += itemGap
}

// cells returns the text of a table by row and column. The parser gives every row as many cells as the header.
func (t *typesetter) cells(table *tables.Table) [][][]span {
	var rows [][][]span
	for i, row := range children(table) {
		var cells [][]span
		for _, cell := range children(row) {
			cells = append(cells, t.page.spans(cell, span{style: fyne.TextStyle{Bold: i == 0}}))
		}
		rows = append(rows, cells)
	}
	return rows
}

func measureColumns(rows [][][]span) []column {
	columns := make([]column, len(rows[0]))
	for _, row := range rows {
		for j, cell := range row {
			var line float32
			for _, w := range splitWords(cell) {
				width := w.width(tableSize)
				line += width
				columns[j].least = max(columns[j].least, width+2*padding)
			}
			columns[j].most = max(columns[j].most, line+2*padding)
		}
	}
	return columns
}

// columnWidths gives each column its least width, and shares the rest of the room among those that would wrap.
// A column's part goes by the square root of what it lacks, so that one long cell does not starve its neighbours.
func columnWidths(columns []column, room float32) []float32 {
	widths := make([]float32, len(columns))
	for j, c := range columns {
		widths[j] = c.least
		room -= c.least
	}
	// A round either uses up the room or fills a column, which leaves the remainder to the others.
	for range columns {
		weights := make([]float32, len(columns))
		var sum float32
		for j, c := range columns {
			weights[j] = float32(math.Sqrt(float64(max(0, c.most-widths[j]))))
			sum += weights[j]
		}
		if sum == 0 || room <= 0 {
			break
		}
		perWeight := room / sum
		for j, c := range columns {
			given := min(weights[j]*perWeight, c.most-widths[j])
			widths[j] += given
			room -= given
		}
	}
	return widths
}
