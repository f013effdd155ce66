package linework

import (
	"slices"

	"keepwright/internal/design/check"
	"keepwright/internal/design/geom"
)

// chain joins lines that meet end to end into paths. A closed path ends with its first point.
func chain(lines []geom.Seg) (paths [][]geom.Pt) {
	// exits gives the far end of each line that leaves a point and is not yet in a path.
	exits := map[geom.Pt][]geom.Pt{}
	lines = welded(lines)
	for _, line := range lines {
		if !slices.Contains(exits[line.A], line.B) {
			exits[line.A] = append(exits[line.A], line.B)
			exits[line.B] = append(exits[line.B], line.A)
		}
	}
	for _, line := range lines {
		if !slices.Contains(exits[line.A], line.B) {
			continue
		}
		path := follow(exits, []geom.Pt{line.B}, line.A)
		if last := len(path) - 1; path[0] != path[last] {
			slices.Reverse(path)
			if next, found := straightest(exits, path); found {
				path = follow(exits, path, next)
			}
		}
		paths = append(paths, geom.Simplify(path, sliver))
	}
	return paths
}

// follow carries a path on through next for as long as there is a way, and uses up the lines that it takes.
func follow(exits map[geom.Pt][]geom.Pt, path []geom.Pt, next geom.Pt) []geom.Pt {
	for found := true; found; {
		last := path[len(path)-1]
		exits[last] = slices.DeleteFunc(exits[last], func(p geom.Pt) bool { return p == next })
		exits[next] = slices.DeleteFunc(exits[next], func(p geom.Pt) bool { return p == last })
		path = append(path, next)
		if next == path[0] {
			break
		}
		next, found = straightest(exits, path)
	}
	return path
}

// straightest returns the way on from a path's end that turns least.
func straightest(exits map[geom.Pt][]geom.Pt, path []geom.Pt) (next geom.Pt, found bool) {
	best := -0.9 // the cosine of the sharpest turn that one wall may take
	last := path[len(path)-1]
	heading := last.Sub(path[len(path)-2]).Unit()
	for _, p := range exits[last] {
		if straightness := p.Sub(last).Unit().Dot(heading); straightness > best {
			best = straightness
			next = p
			found = true
		}
	}
	return next, found
}

// welded moves each end of a line onto an earlier line's end, if it nearly meets one.
func welded(lines []geom.Seg) (kept []geom.Seg) {
	const reach = 0.4
	var ends []geom.Pt
	var boxes []geom.Box
	for _, line := range lines {
		ends = append(ends, line.A, line.B)
		boxes = append(boxes, geom.BoxOf(line.A), geom.BoxOf(line.B))
	}
	index := geom.NewIndex(boxes)
	for i, end := range ends {
		for _, j := range slices.Sorted(index.Touching(boxes[i].Grow(reach))) {
			if j < i && ends[j].Dist(end) <= reach {
				ends[i] = ends[j]
				break
			}
		}
	}
	for pair := range slices.Chunk(ends, 2) {
		if pair[0] != pair[1] {
			kept = append(kept, geom.Seg{A: pair[0], B: pair[1]})
		}
	}
	return kept
}

// wallPaths chains lines into paths that a design can hold. It splits those with too many points, and drops the stubs
// that are left where a line overshoots the wall that it meets.
func wallPaths(lines []geom.Seg) (paths [][]geom.Pt) {
	const stub = 1.25
	for _, path := range chain(lines) {
		if geom.TotalLength(geom.Segments(path, false)) < stub {
			continue
		}
		for len(path) > check.MaxPoints {
			paths = append(paths, path[:check.MaxPoints])
			path = path[check.MaxPoints-1:]
		}
		paths = append(paths, path)
	}
	return paths
}

func isClosed(path []geom.Pt) bool { return len(path) > 3 && path[0].Dist(path[len(path)-1]) < sliver }

// simplifiedRing starts from the point farthest from the middle, which is sure to be a corner.
func simplifiedRing(ring geom.Ring, tolerance float64) geom.Ring {
	middle := geom.BoxOf(ring...).Centre()
	start := 0
	for i, p := range ring {
		if p.Dist(middle) > ring[start].Dist(middle) {
			start = i
		}
	}
	path := geom.Simplify(slices.Concat(ring[start:], ring[:start+1]), tolerance)
	return path[:len(path)-1]
}
