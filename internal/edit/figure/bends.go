package figure

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
)

// Line returns the sides of a figure that is not round, with their bends.
func (f Figure) Line() shape.Line { return shape.NewLine(f.Corners(), f.Bends, f.Closed) }

// WithLine returns the path along another line.
func (f Figure) WithLine(line shape.Line) Figure {
	return Figure{Path: line.Corners(f.Closed), Bends: line.Bends(), Closed: f.Closed}
}

// Bent returns the path with another bend in one stretch.
func (f Figure) Bent(stretch int, bend float64) Figure {
	line := f.Line()
	line[stretch].Bend = bend
	return f.WithLine(line)
}

// curvedThrough returns the path through as many other corners. Each stretch turns through the angle that it did.
func (f Figure) curvedThrough(corners []geom.Pt) Figure {
	line := f.Line()
	for i, chord := range geom.Segments(corners, f.Closed) {
		line[i] = shape.Swept(chord, line[i].Sweep())
	}
	return f.WithLine(line)
}

// WithCornerAt returns the figure with a corner added at a side's handle. A curve keeps its shape.
func (f Figure) WithCornerAt(h Handle) Figure {
	if len(f.Bends) == 0 {
		return f.WithCorners(slices.Insert(f.Corners(), h.Index+1, h.At))
	}
	line := f.Line()
	return f.WithLine(line.Divided(h.Index, line[h.Index].Fraction(h.At)))
}

// WithoutCorner returns the figure with one corner fewer.
func (f Figure) WithoutCorner(corner int) Figure {
	line := f.Line()
	switch {
	case len(f.Bends) == 0 || len(line) == 1:
		return f.WithCorners(slices.Delete(f.Corners(), corner, corner+1))
	case !f.Closed && corner == 0:
		return f.WithLine(line[1:])
	case !f.Closed && corner == len(line):
		return f.WithLine(line[:corner-1])
	}
	return f.WithLine(line.Merged((corner + len(line) - 1) % len(line)))
}
