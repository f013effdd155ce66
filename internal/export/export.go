// Package export writes a design to the files that people take away.
package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image/png"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/secrets"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/paper"
	"keepwright/internal/export/vtt"
	"keepwright/internal/render/pdf"
	"keepwright/internal/render/raster"
	"keepwright/internal/render/svg"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// Extensions are those of the formats.
var Extensions = []string{".pdf", ".png", ".svg", ".csv", ".dd2vtt", ".keep"}

// AllStories asks for a map or a plan of every story.
const AllStories = 0

// Job is one export. Each format reads the fields that concern it.
type Job struct {
	Survey   *takeoff.Survey
	Estimate *costing.Estimate
	// Players leaves out secrets, notes and prices.
	Players bool

	Paper    paper.Size
	Sections []paper.Section
	// Story is counted as takeoff.Level.Story, or is AllStories.
	Story int
	View  View
	// From is the side or corner of an outside view, in quarter turns.
	From  int
	Table Table
	// Progress, if set, is told the fraction done, on the exporting goroutine.
	Progress func(float64)
}

func (j Job) progress(from, to float64) func(float64) {
	return func(fraction float64) {
		if j.Progress != nil {
			j.Progress(from + (to-from)*fraction)
		}
	}
}

// masked returns the job with a design that is fit for its readers.
func (j Job) masked() Job {
	if !j.Players {
		return j
	}
	players := secrets.ForPlayers(j.Survey)
	j.Survey = takeoff.Measure(players.Design)
	j.Estimate = costing.PriceSurvey(j.Survey, j.Estimate.Book(), nil)
	// Living space counts the floor under interior walls, and so would count the masonry that fills hidden rooms.
	j.Estimate.LivingSqFt -= model.Decimal(math.Round(players.FilledSqFt * float64(model.One)))
	j.Estimate.LivingSqFt = max(j.Estimate.LivingSqFt, 0)
	j.Estimate.Residents = int64(j.Estimate.LivingSqFt/model.One) / j.Estimate.Book().Figures.ResidentSqFt
	return j
}

// levels returns the stories asked for.
func (j Job) levels() ([]takeoff.Level, error) {
	if j.Story == AllStories {
		return slices.DeleteFunc(j.Survey.Levels(), func(l takeoff.Level) bool { return l.Story == 0 }), nil
	}
	level, err := j.Survey.Story(j.Story)
	return []takeoff.Level{level}, err
}

// Pages returns what a format would show, for a preview.
func (j Job) Pages(ctx context.Context, extension string) ([]draw.Page, error) {
	j = j.masked()
	switch extension {
	case ".pdf":
		levels, err := j.levels()
		if err != nil {
			return nil, err
		}
		return paper.Sheet(ctx, paper.Request{
			Survey: j.Survey, Estimate: j.Estimate, Players: j.Players, Size: j.Paper, Sections: j.Sections, MapLevels: levels,
		}, j.progress(0, 0.6))
	case ".csv":
		return j.tablePreview()
	case ".dd2vtt":
		j.View, j.Story = Plan, cmp.Or(j.Story, 1)
	}
	if j.picturesEveryStory(extension) {
		return j.storyPictures()
	}
	page, err := j.picture()
	return []draw.Page{page}, err
}

// Write exports to a path, in the format that its extension names. It returns
// warnings for the user. If it fails or is cancelled, files that were there are untouched.
func (j Job) Write(ctx context.Context, path string) (warnings []string, err error) {
	contents, warnings, err := j.encode(ctx, path)
	if err = cmp.Or(err, ctx.Err()); err == nil {
		err = replaceAll(j.Paths(path), contents)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if j.Players {
		warnings = append(warnings, secrets.ForPlayers(j.Survey).Warnings...)
	}
	return warnings, nil
}

// encode returns the contents of each of Paths.
func (j Job) encode(ctx context.Context, path string) (contents [][]byte, warnings []string, err error) {
	var data []byte
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".keep":
		data, err = keepfile.Encode(j.masked().Survey.Design)
	case ".csv":
		data, err = j.csv()
	case ".dd2vtt":
		if strings.Count(filepath.Base(path), ".") > 1 {
			warnings = []string{"Foundry cuts a file's name at its first dot, so give the map a name with only one."}
		}
		contents, err = j.masked().maps(ctx)
		return contents, warnings, err
	case ".pdf", ".png", ".svg":
		if j.picturesEveryStory(extension) {
			return j.renderStories(ctx, extension)
		}
		data, warnings, err = j.render(ctx, extension)
	default:
		err = fmt.Errorf("cannot export to %q files; end the name in %s", extension, humanize.List(Extensions, "or"))
	}
	return [][]byte{data}, warnings, err
}

func (j Job) render(ctx context.Context, extension string) (data []byte, warnings []string, err error) {
	const mostPixels = 8192
	pages, err := j.Pages(ctx, extension)
	if err != nil {
		return nil, nil, err
	}
	var out bytes.Buffer
	switch page, name := pages[0], j.Survey.Design.Name; extension {
	case ".svg":
		return svg.Encode(name, page), nil, nil
	case ".png":
		err = png.Encode(&out, raster.Image(page.Items, geom.Rect(0, 0, page.Width, page.Height), min(2, mostPixels/max(page.Width, page.Height))))
	default:
		err = pdf.Write(ctx, &out, name, pages, j.progress(0.6, 1))
	}
	return out.Bytes(), missingCharacters(pages), err
}

func (j Job) maps(ctx context.Context) (contents [][]byte, err error) {
	levels, err := j.levels()
	for i := 0; i < len(levels) && err == nil && ctx.Err() == nil; i++ {
		var data, picture []byte
		data, picture, err = vtt.Encode(j.Survey, levels[i].Z)
		contents = append(contents, data, picture)
		j.progress(0, 1)(float64(i+1) / float64(len(levels)))
	}
	return contents, err
}

func missingCharacters(pages []draw.Page) []string {
	const mostNamed = 12
	var missing []string
	for _, page := range pages {
		for _, item := range page.Items {
			if item.Text == "" {
				continue
			}
			_, runes := item.Type.Font.Printable(item.Text)
			for _, r := range runes {
				if name := fmt.Sprintf("%c (%U)", r, r); len(missing) < mostNamed && !slices.Contains(missing, name) {
					missing = append(missing, name)
				}
			}
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The font lacks %s, so %c is printed instead.", humanize.List(missing, "and"), draw.StandIn)}
}
