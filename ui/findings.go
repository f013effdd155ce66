package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/costing"
)

// findingsPanel lists what is wrong, each with its mend.
type findingsPanel struct {
	w       *workspace
	content *container.Scroll
	list    *fyne.Container
	shown   *costing.Estimate
}

func newFindingsPanel(w *workspace) *findingsPanel {
	s := &findingsPanel{w: w, list: column(3)}
	s.content = container.NewVScroll(padded(9, inset-6, s.list))
	return s
}

// refresh reports whether the list changed.
func (s *findingsPanel) refresh() bool {
	// Each mend is priced by trying it, so only the first few are listed here.
	const most, width = 6, panelWidth - 2*inset
	w, p, estimate := s.w, s.w.palette, s.w.editor.State().Estimate
	if estimate == s.shown {
		return false
	}
	s.shown = estimate
	findings := w.editor.Concerns()
	title := "Findings"
	if len(findings) > 0 {
		title = fmt.Sprintf("Findings (%d)", len(estimate.Findings))
	}
	head, mends := padded(0, 6, heading(title, p)), 0
	rows := []fyne.CanvasObject{head}
	if len(findings) == 0 {
		rows = append(rows, padded(2, 6, text("Every wall is within its height limit.", textSize, p.Good)))
	}
	for _, f := range findings[:min(len(findings), most)] {
		colour := p.Accent
		if f.Advice {
			colour = p.Warning
		}
		row := column(0, newTap(p, padded(1, 6, paragraph(f.String(), 12, width, colour)), w.do(func() {
			w.current = 0
			w.editor.Reveal(f.Parts)
		})))
		if mend, ok := w.editor.Mend(f); ok {
			row.Add(newTap(p, padded(2, 6, paragraph("» "+mend.Label, 12, width, p.Selection)), w.do(mend.Run)))
			mends++
		}
		rows = append(rows, row)
	}
	if mends > 1 {
		rows[0] = container.NewBorder(nil, nil, head, link(p, "Mend all", w.do(w.editor.MendAll)))
	}
	if len(findings) > most {
		rows = append(rows, link(p, "The rest are at the end of the bill", w.do(func() { w.showView("Bill") })))
	}
	s.list.Objects = rows
	s.content.Refresh()
	return true
}
