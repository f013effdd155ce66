package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/paper"
	"keepwright/internal/export"
)

var formatNames = map[string]string{
	".pdf": "Build sheet (PDF)", ".png": "Picture (PNG)", ".svg": "Drawing (SVG)", ".csv": "Table (CSV)", ".dd2vtt": "Universal VTT map",
}

// exportDialog chooses a format and its options, beside a preview.
type exportDialog struct {
	w       *workspace
	job     export.Job
	to      *destination
	options *fyne.Container
	preview *preview
}

func newExportDialog(w *workspace, job export.Job, extension string) {
	d := &exportDialog{w: w, job: job, options: column(3), preview: newPreview(w.shell)}
	d.to = w.newDestination(job.Survey.Design.Name, extension)
	d.changed()
	height := min(w.window.Canvas().Size().Height-190, 560)
	options := container.NewVScroll(d.options)
	body := arrange(860, height, func(size fyne.Size) {
		place(options, 0, 0, 270, size.Height)
		place(d.preview.content, 286, 0, size.Width-286, size.Height)
	}, options, d.preview.content)
	w.askWhere("Export", column(8, body, d.to.content), d.to, func() export.Job { return d.job })
}

// option adds a labelled choice among values.
func option[T any](d *exportDialog, label string, values []T, chosen int, name func(T) string, set func(T)) {
	choice := widget.NewSelect(nil, nil)
	for _, v := range values {
		choice.Options = append(choice.Options, name(v))
	}
	if choice.PlaceHolder = "Custom"; chosen >= 0 {
		choice.Selected = choice.Options[chosen]
	}
	choice.OnChanged = func(string) {
		set(values[choice.SelectedIndex()])
		d.changed()
	}
	d.options.Add(container.NewBorder(nil, nil, sized(60, 28, text(label, textSize, d.w.palette.Faint)), nil, choice))
}

func (d *exportDialog) check(label string, on, enabled bool, set func(bool)) {
	check := &widget.Check{Text: label, Checked: on && enabled, OnChanged: func(on bool) {
		set(on)
		d.changed()
	}}
	enable(check, enabled)
	d.options.Add(check)
}

func title[S ~string](keyword S) string { return humanize.Title(string(keyword)) }

// changed lays out the options that the format has, and previews the result.
func (d *exportDialog) changed() {
	j, extension := &d.job, d.to.extension
	d.w.window.Canvas().Unfocus()
	d.options.RemoveAll()
	formats := slices.DeleteFunc(slices.Clone(export.Extensions), func(e string) bool { return formatNames[e] == "" })
	option(d, "Format", formats, slices.Index(formats, extension), func(e string) string { return formatNames[e] }, d.to.setExtension)
	priced := false
	switch extension {
	case ".pdf":
		d.sheetOptions()
	case ".csv":
		option(d, "Table", export.Tables, slices.Index(export.Tables, j.Table), title, func(t export.Table) { j.Table = t })
		priced = true
	case ".dd2vtt":
		d.storyOption()
	default:
		option(d, "View", export.Views, slices.Index(export.Views, j.View), title, func(v export.View) { j.View = v })
		if places := j.View.Viewpoints(); places != nil {
			option(d, "From", places, j.From, humanize.Capital, func(place string) { j.From = slices.Index(places, place) })
		} else if j.View == export.Plan {
			d.storyOption()
		}
		priced = j.View == export.Chart
	}
	j.Players = j.Players && !priced
	d.check("For players: no secrets or prices", j.Players, !priced, func(on bool) { j.Players = on })
	d.preview.load(*j, extension)
}

func (d *exportDialog) sheetOptions() {
	j := &d.job
	preset := slices.IndexFunc(paper.Presets, func(p paper.Preset) bool { return p.Players == j.Players && slices.Equal(p.Sections, j.Sections) })
	option(d, "Preset", paper.Presets, preset, func(p paper.Preset) string { return p.Name }, func(p paper.Preset) { j.Sections, j.Players = p.Sections, p.Players })
	option(d, "Paper", paper.Sizes, slices.Index(paper.Sizes, j.Paper), func(s paper.Size) string { return s.Name }, func(s paper.Size) {
		j.Paper = s
		d.w.library.SetSetting(paperSetting, s.Name)
	})
	for _, section := range paper.Sections {
		d.check(title(section), slices.Contains(j.Sections, section), !j.Players || !section.Priced(), func(on bool) {
			was := j.Sections
			j.Sections = slices.DeleteFunc(slices.Clone(paper.Sections), func(s paper.Section) bool {
				return s == section && !on || s != section && !slices.Contains(was, s)
			})
		})
	}
	if slices.Contains(j.Sections, paper.BattleMaps) {
		d.storyOption()
	}
}

func (d *exportDialog) storyOption() {
	j := &d.job
	levels := slices.DeleteFunc(j.Survey.Levels(), func(l takeoff.Level) bool { return l.Story == 0 })
	levels = append(levels, takeoff.Level{Name: "Every story", Story: export.AllStories})
	name := func(l takeoff.Level) string {
		if l.Story == export.AllStories || l.Z == takeoff.Sky {
			return l.Name
		}
		return l.Name + ", " + humanize.Length(l.Z)
	}
	option(d, "Story", levels, slices.IndexFunc(levels, func(l takeoff.Level) bool { return l.Story == j.Story }), name, func(l takeoff.Level) { j.Story = l.Story })
}
