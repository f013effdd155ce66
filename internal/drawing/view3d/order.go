package view3d

import (
	"math"
	"slices"
)

// backToFront appends faces in painting order. It parts them with a plane, cutting
// those that cross it, and paints the far side first. This is exact even
// where a roof runs into a tower. Faces in one plane keep their order.
// It overwrites the list of faces.
func backToFront(ordered, faces []*face, eye vec) []*face {
	for len(faces) > 1 {
		p, source := divider(faces)
		if p.normal.dot(eye) < 0 {
			p = p.flipped()
		}
		// The near faces take the places of those already read, which saves a list at every step.
		var far, level []*face
		near := faces[:0]
		for _, f := range faces {
			switch front, back := p.sides(f.corners); {
			case f == source:
				// A piece of ground may be a hair out of its own plane, and would then be picked again for ever.
				level = append(level, f)
			case front && back:
				far = append(far, f.part(p.flipped()))
				near = append(near, f.part(p))
			case front:
				near = append(near, f)
			case back:
				far = append(far, f)
			default:
				level = append(level, f)
			}
		}
		ordered = append(backToFront(ordered, far, eye), level...)
		faces = near
	}
	return append(ordered, faces...)
}

// divider picks, from a sample of the faces' own planes, one that cuts few
// faces and parts the rest evenly. In a crowd it tries upright planes too.
// It also returns the face whose plane it picked, if there is one.
func divider(faces []*face) (plane, *face) {
	const (
		tries   = 7   // faces whose planes are tried
		sample  = 48  // faces that each plane is tried on
		crowd   = 120 // faces
		cutCost = 6   // faces of imbalance that one cut is as bad as
	)
	type candidate struct {
		plane
		source *face
	}
	var candidates []candidate
	for i := 0; i < len(faces); i += len(faces)/tries + 1 {
		candidates = append(candidates, candidate{plane: faces[i].plane(), source: faces[i]})
	}
	stride := len(faces)/sample + 1
	if len(faces) > crowd {
		for _, axis := range []vec{{x: 1}, {y: 1}} {
			var offsets []float64
			for i := 0; i < len(faces); i += stride {
				offsets = append(offsets, axis.dot(faces[i].corners[0].vec))
			}
			slices.Sort(offsets)
			// One that leaves a side empty would be picked again for ever.
			if middle := offsets[len(offsets)/2]; middle-offsets[0] > 1 && offsets[len(offsets)-1]-middle > 1 {
				candidates = append(candidates, candidate{plane: plane{normal: axis, offset: middle}})
			}
		}
	}
	best := candidates[0]
	least := math.MaxInt
	for _, p := range candidates {
		cuts, balance := 0, 0
		for i := 0; i < len(faces); i += stride {
			switch front, back := p.sides(faces[i].corners); {
			case front && back:
				cuts++
			case front:
				balance++
			case back:
				balance--
			}
		}
		if cost := cutCost*cuts + max(balance, -balance); cost < least {
			best = p
			least = cost
		}
	}
	return best.plane, best.source
}
