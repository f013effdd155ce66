package ui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/export"
	"keepwright/internal/sheet/paper"
)

func (w *workspace) job() export.Job {
	state := w.editor.State()
	return export.Job{Survey: state.Survey, Estimate: state.Estimate, Paper: paper.Sizes[0]}
}

func (w *workspace) exportKeep() {
	about := w.prose("The library already has every change. A .keep file is for sending a design to someone, or keeping a copy.")
	w.askWhere("Save as .keep file", ".keep", about, w.job)
}

func (w *workspace) exportSheet() {
	job := w.job()
	sizes := widget.NewRadioGroup(nil, func(name string) {
		for _, size := range paper.Sizes {
			if size.Name == name {
				job.Paper = size
				w.remember(paperSetting, name)
			}
		}
	})
	for _, size := range paper.Sizes {
		sizes.Options = append(sizes.Options, size.Name)
	}
	sizes.Horizontal, sizes.Required, sizes.Selected = true, true, job.Paper.Name
	if last := w.library.Setting(paperSetting); last != "" {
		sizes.SetSelected(last)
	}
	w.askWhere("Export build sheet", ".pdf", sizes, func() export.Job { return job })
}

func (w *workspace) askWhere(title, extension string, options fyne.CanvasObject, job func() export.Job) {
	to := w.newDestination(w.editor.State().Design.Name, extension)
	submit := w.ask(title, sizedToFit(520, column(8, options, to.content)), "Save", func() bool {
		dismiss := w.dismiss
		to.use(func(path string) {
			dismiss()
			w.write(job(), path)
		})
		return false
	})
	to.entry.OnSubmitted = func(string) { submit() }
	to.entry.focus()
}

// write exports in the background, so that the window stays alive.
func (w *workspace) write(job export.Job, path string) {
	go func() {
		warnings, err := job.Write(context.Background(), path)
		w.onMain(func() {
			if errors.Is(err, context.Canceled) || w.failed(err) {
				return
			}
			w.remember(folderSetting, filepath.Dir(path))
			if w.news = "Wrote " + path; len(warnings) > 0 {
				w.inform("Written, with a warning", strings.Join(warnings, "\n"))
			}
			w.changed()
		})
	}()
}
