package ui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/drawing/paper"
	"keepwright/internal/export"
)

// job returns an export of the design as it is now, on the level shown.
func (w *workspace) job() export.Job {
	state := w.editor.State()
	job := export.Job{
		Survey: state.Survey, Estimate: state.Estimate,
		Paper: paper.Sizes[0], Sections: paper.Presets[0].Sections, Story: 1, View: export.Plan, Table: export.Bill,
	}
	for _, size := range paper.Sizes {
		if size.Name == w.library.Setting(paperSetting) {
			job.Paper = size
		}
	}
	for _, level := range state.Survey.Levels() {
		if level.Z == w.editor.Level() && level.Story != 0 {
			job.Story = level.Story
		}
	}
	return job
}

func (w *workspace) exportSheet() { newExportDialog(w, w.job(), ".pdf") }

func (w *workspace) exportGMSheet() {
	job := w.job()
	job.Sections = []paper.Section{paper.Briefing}
	newExportDialog(w, job, ".pdf")
}

// exportView starts the dialog on what the window shows.
func (w *workspace) exportView() {
	job, view := w.job(), export.View(strings.ToLower(w.views[w.current].name))
	if !slices.Contains(export.Views, view) {
		newExportDialog(w, job, ".csv")
		return
	}
	job.View = view
	newExportDialog(w, job, ".png")
}

func (w *workspace) exportKeep() {
	job, to := w.job(), w.newDestination(w.editor.State().Design.Name, ".keep")
	about := w.prose("The library already has every change. A .keep file is for sending a design to someone, or keeping a copy.")
	if w.saveError != nil {
		about = w.prose("The file will hold the changes that the library has not taken. Choose a disk with room.")
	}
	players := widget.NewCheck("For players: leave out secrets, notes and the budget", func(on bool) {
		job.Players = on
		to.setSuffix(" for players", on)
	})
	w.askWhere("Save as .keep file", sizedToFit(520, column(8, about, players, to.content)), to, func() export.Job { return job })
}

// askWhere shows a dialog whose Save writes a job, after asking if that would replace a file.
func (w *workspace) askWhere(title string, content fyne.CanvasObject, to *destination, job func() export.Job) {
	submit := w.ask(title, content, "Save", func() bool {
		dismiss, path := w.dismiss, to.path()
		if job().WouldLoseSecrets(path) {
			w.inform("Choose another name",
				filepath.Base(path)+" holds secrets, notes or a budget, which a players' copy would wipe out.")
			return false
		}
		write := func() {
			dismiss()
			w.write(job(), path)
		}
		var taken []string
		for _, file := range job().Paths(path) {
			if _, err := os.Stat(file); err == nil {
				taken = append(taken, filepath.Base(file))
			}
		}
		if len(taken) == 0 {
			write()
		} else {
			w.confirm("Replace file", "The folder already has "+humanize.List(taken, "and")+".", "Replace", write)
		}
		return false
	})
	to.entry.OnSubmitted = func(string) { submit() }
	to.entry.focus()
}

// write exports in the background, under a progress bar that can cancel it.
func (w *workspace) write(job export.Job, path string) {
	ctx, cancel := context.WithCancel(context.Background())
	bar := widget.NewProgressBar()
	progress := dialog.NewCustom("Exporting", "  Cancel  ", sizedToFit(dialogWidth, bar), w.window)
	progress.SetOnClosed(cancel)
	w.show(progress)
	job.Progress = func(done float64) { w.onMain(func() { bar.SetValue(done) }) }
	go func() {
		warnings, err := job.Write(ctx, path)
		w.onMain(func() {
			if ctx.Err() == nil {
				progress.Hide()
			}
			if errors.Is(err, context.Canceled) || w.failed(err) {
				return
			}
			w.library.SetSetting(folderSetting, filepath.Dir(path))
			if w.news = "Wrote " + path; len(warnings) > 0 {
				w.inform("Written, with a warning", strings.Join(warnings, "\n"))
			}
			w.changed()
		})
	}()
}
