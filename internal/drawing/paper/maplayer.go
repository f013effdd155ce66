package paper

import (
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// mapLayer is a drawing from which each of many pages takes its own part without reading the rest.
type mapLayer struct {
	items draw.List
	index geom.Index
}

func newMapLayer(items draw.List) mapLayer {
	bounds := make([]geom.Box, len(items))
	for i := range items {
		bounds[i] = items[i : i+1].Bounds()
	}
	return mapLayer{items: items, index: geom.NewIndex(bounds)}
}

// cropped returns what reaches into a frame once the drawing is moved to an origin.
func (l mapLayer) cropped(origin geom.Pt, frame geom.Box) draw.List {
	var near draw.List
	for _, i := range slices.Sorted(l.index.Touching(geom.BoxOf(frame.Min.Sub(origin), frame.Max.Sub(origin)))) {
		near = append(near, l.items[i])
	}
	return near.Cropped(origin, frame)
}
