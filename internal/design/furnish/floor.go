package furnish

import (
	"math"

	"keepwright/internal/design/geom"
)

// These distances are in feet.
const (
	// aisle is the way between ranks, and between things on the open floor.
	aisle = 3
	// legRoom lies between one rank and the next.
	legRoom = 2
)

// floorBeforeHead returns the open floor, less what stands at the head of the room.
func (r *room) floorBeforeHead() block {
	floor := r.open
	if r.head == nil {
		return floor
	}
	facing := r.head.front()
	taken := r.head.halfLength + elbowRoom/2
	switch {
	case math.Abs(facing.Dot(floor.right)) > 1-geom.Eps:
		floor.halfWidth -= taken
	case math.Abs(facing.Dot(floor.front())) > 1-geom.Eps:
		floor.halfLength -= taken
	default:
		return floor
	}
	floor.centre = floor.centre.Add(facing.Mul(taken))
	return floor
}

// fillMiddle spaces a suite evenly over the open floor, lengthwise, and returns how many it placed.
func (r *room) fillMiddle(s *suite, count int) int {
	floor := r.floorBeforeHead()
	right := floor.right
	if s.extent.H() > s.extent.W() {
		right = floor.front()
	}
	size := s.standing(floor.centre, right)
	columns := howManyFit(floor.halfWidth, size.reach(floor.right))
	rows := howManyFit(floor.halfLength, size.reach(floor.front()))
	for columns*rows > count {
		if floor.halfWidth/float64(columns) < floor.halfLength/float64(rows) && columns > 1 || rows == 1 {
			columns--
		} else {
			rows--
		}
	}
	placed := 0
	for row := range rows {
		for column := range columns {
			x := spread(column, columns, floor.halfWidth, size.reach(floor.right))
			y := spread(row, rows, floor.halfLength, size.reach(floor.front()))
			placed += r.placeNear(s, s.standing(floor.at(x, y), right), elbowRoom)
		}
	}
	// Those that were crowded out of their places go wherever there is room.
	for placed < columns*rows && r.placeNear(s, size, r.open.halfWidth) > 0 {
		placed++
	}
	if placed == 0 && len(s.members) > 1 {
		placed = r.placeNear(s, s.standing(floor.centre, right.Perp()), r.open.halfWidth)
	}
	return placed
}

// howManyFit returns how many things go along a floor with aisles around them, and at least one. It takes half sizes.
func howManyFit(floor, thing float64) int { return max(1, int((2*floor-aisle)/(2*thing+aisle))) }

// spread returns how far from the middle of a floor one of some evenly spaced things is. It takes half sizes.
func spread(i, count int, floor, thing float64) float64 {
	gap := 2 * (floor - float64(count)*thing) / float64(count+1)
	return (float64(i) - float64(count-1)/2) * (2*thing + gap)
}

// placeNear places a suite on a spot, or as near to it as it fits, and returns how many it placed.
func (r *room) placeNear(s *suite, ideal block, within float64) int {
	const mostSteps = 6
	if r.place(s, ideal) {
		return 1
	}
	steps := min(int(within), mostSteps)
	step := within / float64(max(steps, 1))
	var spots []spot
	for i := -steps; i <= steps; i++ {
		for j := -steps; j <= steps; j++ {
			b := ideal
			b.centre = ideal.at(float64(i)*step, float64(j)*step)
			if r.isFree(s, b) {
				spots = append(spots, spot{block: b, rank: b.centre.Dist(ideal.centre) + r.dice.Float64()/2})
			}
		}
	}
	return r.placeAt(s, inOrder(spots), 1)
}

// fillRanks sets out seats that face the head of the room on both sides of an aisle, and reports whether it placed any.
func (r *room) fillRanks(s *suite, count int) bool {
	const mostAbreast = 3
	// The chancel is the floor before the head, which the seats leave free.
	chancel := block{centre: r.open.at(-r.open.halfWidth, 0), right: r.open.right.Perp().Mul(-1)}
	if r.head != nil {
		chancel = *r.head
	}
	width := s.extent.W()
	length := s.extent.H()
	abreast := min(int((r.open.reach(chancel.right)-aisle/2.0+touching)/width), mostAbreast)
	var places []float64
	for i := range abreast {
		x := aisle/2.0 + (float64(i)+0.5)*width
		places = append(places, -x, x)
	}
	isSmallest := s.want.Try[len(s.want.Try)-1] == s.keyword
	if abreast == 0 && isSmallest {
		places = []float64{r.open.reach(chancel.right) - width/2}
	}
	var spots []block
	farWall := 2*r.open.reach(chancel.front()) - chancel.halfLength
	for y := chancel.halfLength + aisle + length/2; y < farWall-aisle; y += length + legRoom {
		for _, x := range places {
			spots = append(spots, s.standing(chancel.at(x, y), chancel.right).turnedRound())
		}
	}
	// The last rank is filled, so that the two sides match.
	if len(places) > 0 {
		count += (len(places) - count%len(places)) % len(places)
	}
	return r.placeAt(s, spots, count) > 0
}
