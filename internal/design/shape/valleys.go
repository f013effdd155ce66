package shape

import "keepwright/internal/design/geom"

// Patch is a part of a pane that stands above a pane of another roof.
type Patch struct {
	Pane Pane
	Plan geom.Region
	// Creases are the pane's sharp edges and the valley where the two panes meet. They may run on beyond Plan.
	Creases []geom.Seg
}

// Above returns the patches of a roof that cover another, whose walls are some feet lower.
func (r Roof) Above(other Roof, step float64) []Patch {
	boxes := make([]geom.Box, len(other.Panes))
	for i, under := range other.Panes {
		boxes[i] = geom.BoxOf(under.Plan...)
	}
	var patches []Patch
	for _, pane := range r.Panes {
		box := geom.BoxOf(pane.Plan...)
		for i, under := range other.Panes {
			if !box.Touches(boxes[i]) {
				continue
			}
			if patch := pane.above(under, step); len(patch.Plan) > 0 {
				patches = append(patches, patch)
			}
		}
	}
	return patches
}

func (p Pane) above(under Pane, step float64) Patch {
	clearance := func(at geom.Pt) float64 { return step + p.HeightAt(at) - under.HeightAt(at) }
	higher := p.Plan
	start := p.Plan[0]
	if gain := p.Uphill.Sub(under.Uphill); gain.Len() > geom.Eps {
		onValley := start.Sub(gain.Mul(clearance(start) / gain.Dot(gain)))
		higher = simplify(p.Plan.Keep(onValley, gain), near)
	} else if clearance(start) < near {
		higher = nil
	}
	if len(higher) == 0 {
		return Patch{}
	}
	patch := Patch{Pane: p, Plan: geom.Region{higher}.Within(geom.Region{under.Plan})}
	for edge := range patch.Plan.Edges {
		if max(clearance(edge.A), clearance(edge.B)) < near {
			patch.Creases = append(patch.Creases, edge)
		}
	}
	for i, edge := range geom.Segments(p.Plan, true) {
		if p.Edges[i].Sharp {
			patch.Creases = append(patch.Creases, edge)
		}
	}
	return patch
}
