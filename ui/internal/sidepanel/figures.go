package sidepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// Figure reads one headline figure from an estimate.
type Figure func(*costing.Estimate) (name, value string)

// WorkerDays is the labour that the design takes.
func WorkerDays(e *costing.Estimate) (name, value string) {
	return "Worker-days", humanize.Int(e.WorkerDays)
}

// BuildingTime is how long the crew takes.
func BuildingTime(e *costing.Estimate) (name, value string) {
	return "With " + humanize.Count(e.Crew, "worker"), humanize.Count(e.WorkingDays, "working day")
}

// WallSections is how much wall there is.
func WallSections(e *costing.Estimate) (name, value string) {
	return "Wall sections", humanize.Rounded(e.WallSections.Float(), 1)
}

// Surcharge is what height adds to the price.
func Surcharge(e *costing.Estimate) (name, value string) {
	return "Height surcharge", humanize.Rounded(e.Surcharge.Float(), 0) + " " + e.Coin
}

// Residents is how many can live there.
func Residents(e *costing.Estimate) (name, value string) {
	return "Residents", humanize.Int(e.Residents)
}

// StructuralPoints is the design's strength in ACKS.
func StructuralPoints(e *costing.Estimate) (name, value string) {
	return "Structural points (ACKS)", humanize.Int(e.SHP) + " shp"
}

// UnitCapacity is how many units can defend it in ACKS.
func UnitCapacity(e *costing.Estimate) (name, value string) {
	return "Unit capacity (ACKS)", humanize.Number(e.UnitCapacity.Float())
}

// Panel is a view's side panel: the figures that matter to the view, over a body of its own.
type Panel struct {
	Content *fyne.Container
	session *host.Session
	rows    []figureRow
}

type figureRow struct {
	figure      Figure
	name, value *canvas.Text
}

// New returns a side panel.
func New(s *host.Session, body fyne.CanvasObject, figures ...Figure) *Panel {
	const rowHeight = 21
	p := s.Palette
	panel := &Panel{session: s}
	line := kit.Rule(p)
	objects := []fyne.CanvasObject{body, line}
	for _, figure := range figures {
		row := figureRow{
			figure: figure,
			name:   kit.Text("", kit.TextSize, p.Faint),
			value:  kit.Trailing(kit.Text("", kit.TextSize, p.Ink)),
		}
		panel.rows = append(panel.rows, row)
		objects = append(objects, row.name, row.value)
	}
	panel.Content = kit.Arrange(0, 0, func(size fyne.Size) {
		for i, row := range panel.rows {
			kit.Place(row.name, Inset, rowHeight*float32(i), InnerWidth, rowHeight)
			kit.Place(row.value, Inset, rowHeight*float32(i), InnerWidth, rowHeight)
		}
		top := rowHeight*float32(len(figures)) + 6
		kit.Place(line, 0, top, size.Width, 1)
		kit.Place(body, 0, top+1, size.Width, size.Height-top-1)
	}, objects...)
	return panel
}

// Refresh brings the figures up to date.
func (panel *Panel) Refresh() {
	p := panel.session.Palette
	for _, row := range panel.rows {
		name, value := row.figure(panel.session.Editor.Shown().Estimate)
		kit.SetText(row.name, name, p.Faint)
		kit.SetText(row.value, value, p.Ink)
	}
}
