package furnish

import (
	"iter"
	"math"
	"slices"

	"keepwright/internal/design/geom"
)

const (
	// A person's middle stays this many feet from a wall, and from furniture.
	wallClearance      = 0.99
	furnitureClearance = 1.25
	// mostCells bounds the work on a vast room, whose cells are made larger than a foot.
	mostCells = 40_000
	// farthestStep is how far from a door or a stair, in feet, the nearest open floor may be.
	farthestStep = 4
)

// walkways is a grid over a room. It keeps the ways in joined to one another, and the furniture within reach of them.
type walkways struct {
	origin        geom.Pt
	cell          float64
	columns, rows int
	// obstacles counts the things that keep a person out of each cell.
	obstacles []uint8
	// entrances holds the cells of the ways in, grouped by those that were joined in the bare room.
	entrances [][]int
	// stations holds, for each thing that must be reached, the cells from which it can be.
	stations [][]int

	// reached holds for each cell the number of the last search that came to it.
	reached  []int32
	searches int32
	queue    []int32
}

func newWalkways(r *room) *walkways {
	// The grid has a rim of cells outside the room, so that a search need not look out for its edge.
	box := r.bounds()
	w := &walkways{cell: max(1, math.Sqrt(box.W()*box.H()/mostCells))}
	box = box.Grow(w.cell)
	// One cell lies on the middle of the room, where an aisle would run.
	toMiddle := r.open.centre.Sub(box.Min).Mul(1 / w.cell)
	w.origin = r.open.centre.Sub(geom.XY(math.Ceil(toMiddle.X), math.Ceil(toMiddle.Y)).Mul(w.cell))
	w.columns = int((box.Max.X-w.origin.X)/w.cell) + 2
	w.rows = int((box.Max.Y-w.origin.Y)/w.cell) + 2
	w.obstacles = slices.Repeat([]uint8{1}, w.columns*w.rows)
	w.reached = make([]int32, len(w.obstacles))
	w.openRegion(r.space.Region)
	for _, b := range slices.Concat(r.edges, r.solids) {
		for cell := range w.cellsNear(b, wallClearance) {
			w.obstacles[cell] = 1
		}
	}
	w.groupEntrances(r.ways)
	return w
}

func (w *walkways) openRegion(region geom.Region) {
	for row := range w.rows {
		first := row * w.columns
		for _, stretch := range region.Inside(geom.Seg{A: w.point(first), B: w.point(first + w.columns - 1)}) {
			from := int(math.Ceil((stretch.A.X - w.origin.X) / w.cell))
			to := int((stretch.B.X - w.origin.X) / w.cell)
			clear(w.obstacles[first+from : first+max(to+1, from)])
		}
	}
}

func (w *walkways) groupEntrances(ways []geom.Pt) {
	for _, way := range ways {
		nearest := -1
		for cell := range w.cellsNear(block{centre: way, right: geom.XY(1, 0)}, farthestStep*w.cell) {
			if w.obstacles[cell] == 0 && (nearest < 0 || w.point(cell).Dist(way) < w.point(nearest).Dist(way)) {
				nearest = cell
			}
		}
		if nearest < 0 {
			continue
		}
		if w.reached[nearest] == 0 {
			w.search(nearest)
			w.entrances = append(w.entrances, nil)
		}
		group := w.reached[nearest] - 1
		w.entrances[group] = append(w.entrances[group], nearest)
	}
}

func (w *walkways) point(cell int) geom.Pt {
	return w.origin.Add(geom.XY(float64(cell%w.columns), float64(cell/w.columns)).Mul(w.cell))
}

func (w *walkways) cellsNear(b block, distance float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		box := b.bounds().Grow(distance)
		from := box.Min.Sub(w.origin).Mul(1 / w.cell)
		to := box.Max.Sub(w.origin).Mul(1 / w.cell)
		for row := max(int(from.Y), 0); row <= min(int(to.Y), w.rows-1); row++ {
			for column := max(int(from.X), 0); column <= min(int(to.X), w.columns-1); column++ {
				p := w.origin.Add(geom.XY(float64(column), float64(row)).Mul(w.cell))
				if b.isWithin(p, distance) && !yield(row*w.columns+column) {
					return
				}
			}
		}
	}
}

// search marks every cell that can be walked to from one.
func (w *walkways) search(start int) {
	w.searches++
	if w.obstacles[start] > 0 {
		return
	}
	w.reached[start] = w.searches
	queue := w.queue[:0]
	queue = append(queue, int32(start))
	down := int32(w.columns)
	for i := 0; i < len(queue); i++ {
		cell := queue[i]
		for _, next := range [4]int32{cell - 1, cell + 1, cell - down, cell + down} {
			if w.obstacles[next] == 0 && w.reached[next] != w.searches {
				w.reached[next] = w.searches
				queue = append(queue, next)
			}
		}
	}
	w.queue = queue
}

// admit adds furniture to the grid, unless it would cut off a way in, itself or another piece. It is used from an
// apron, which is nil if it need not be reached.
func (w *walkways) admit(b block, apron *block) bool {
	covered := w.cellsNear(b, furnitureClearance*w.cell)
	for cell := range covered {
		w.obstacles[cell]++
	}
	before := len(w.stations)
	if apron != nil {
		w.stations = append(w.stations, slices.Collect(w.cellsNear(*apron, w.cell)))
	}
	if w.isPassable() {
		return true
	}
	w.stations = w.stations[:before]
	for cell := range covered {
		w.obstacles[cell]--
	}
	return false
}

func (w *walkways) isPassable() bool {
	if len(w.entrances) == 0 {
		return true
	}
	earlier := w.searches
	for _, group := range w.entrances {
		w.search(group[0])
		if slices.ContainsFunc(group, func(cell int) bool { return w.reached[cell] != w.searches }) {
			return false
		}
	}
	for _, station := range w.stations {
		if !slices.ContainsFunc(station, func(cell int) bool { return w.reached[cell] > earlier }) {
			return false
		}
	}
	return true
}
