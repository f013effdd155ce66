package defaults

import (
	"cmp"
	"strings"

	"keepwright/model"
)

const (
	tracingSize    = 100 * model.Foot
	tracingOpacity = 50
)

// Tracing fills in what a tracing leaves out. It lies under the ground floor, half faded, with a longer side of 100'.
func Tracing(t model.Tracing) model.Tracing {
	t.Name = cmp.Or(strings.TrimSpace(t.Name), "Tracing")
	t.Story = cmp.Or(t.Story, 1)
	t.Opacity = cmp.Or(t.Opacity, tracingOpacity)
	if t.Width == 0 && t.Image != nil {
		size := t.Image.Size()
		t.Width = max(tracingSize*model.Length(size.X)/model.Length(max(size.X, size.Y, 1)), model.Foot)
	}
	return t
}

// filledTracings returns a new list, so that FilledCopy need not copy the old one.
func filledTracings(tracings []model.Tracing) (filled []model.Tracing) {
	for _, t := range tracings {
		filled = append(filled, Tracing(t))
	}
	return filled
}
