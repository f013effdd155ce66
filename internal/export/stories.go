package export

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/drawing/draw"
)

// Paths returns the files that Write would write. Where each story has its own, its number follows the name.
func (j Job) Paths(path string) []string {
	extension := filepath.Ext(path)
	isMap := hasExtension(path, ".dd2vtt")
	if !isMap && !j.picturesEveryStory(extension) {
		return []string{path}
	}
	var paths []string
	levels, _ := j.masked().levels() // Write reports a wrong story.
	for _, level := range levels {
		stem := strings.TrimSuffix(path, extension)
		if j.Story == AllStories && level.Story < 0 {
			stem += "-dungeon" + strconv.Itoa(level.Story)
		} else if j.Story == AllStories {
			stem += "-" + strconv.Itoa(level.Story)
		}
		paths = append(paths, stem+extension)
		if isMap {
			paths = append(paths, stem+".png")
		}
	}
	return paths
}

// picturesEveryStory reports whether the job makes a PNG or an SVG for each story. Only a plan has stories.
func (j Job) picturesEveryStory(extension string) bool {
	isPicture := strings.EqualFold(extension, ".png") || strings.EqualFold(extension, ".svg")
	return isPicture && j.Story == AllStories && (j.View == Plan || j.View == "")
}

// storyPictures draws the plan of every story, for a job that is masked already.
func (j Job) storyPictures() ([]draw.Page, error) {
	levels, err := j.levels()
	if err != nil {
		return nil, err
	}
	var pages []draw.Page
	for _, level := range levels {
		j.Story = level.Story
		page, err := j.picture()
		if err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, nil
}

// renderStories returns a picture file for each story, in the order of Paths.
func (j Job) renderStories(ctx context.Context, extension string) (contents [][]byte, warnings []string, err error) {
	levels, err := j.masked().levels()
	if err != nil {
		return nil, nil, err
	}
	if len(levels) == 0 {
		return nil, nil, errNothingToDraw
	}
	for i, level := range levels {
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		j.Story = level.Story
		data, more, err := j.render(ctx, extension)
		if err != nil {
			return nil, nil, err
		}
		contents = append(contents, data)
		warnings = append(warnings, more...)
		j.progress(0, 1)(float64(i+1) / float64(len(levels)))
	}
	slices.Sort(warnings)
	return contents, slices.Compact(warnings), nil
}
