package landscape

import (
	"math"
	"math/rand/v2"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/ground"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// TreeSpacing is the side, in feet, of the square of woodland that holds one tree.
const TreeSpacing = 15.0

// Tree is one tree of a wood.
type Tree struct {
	At     geom.Pt
	Radius float64
	// Turn is an angle that varies from tree to tree, so that no two crowns look alike.
	Turn float64
	// Layer is from 0 to TreeLayers-1. The crowns of one layer never overlap.
	Layer int
}

// TreeLayers is how many layers the trees are shared among.
const TreeLayers = 4

// Dice returns random numbers that are always the same for one place.
func Dice(column, row int) *rand.Rand {
	const oddWithMixedBits = 0x9E3779B97F4A7C15
	return rand.New(rand.NewPCG(uint64(column)*oddWithMixedBits, uint64(row)*oddWithMixedBits))
}

// Clearing is something that trees keep off. It is comparable, so a drawing can tell when its clearings change.
type Clearing struct {
	structure *takeoff.Structure
	feature   *ground.Plan
}

// Clearings lists what trees keep off near a box: structures above ground, moats, roads and water.
func Clearings(survey *takeoff.Survey, box geom.Box) []Clearing {
	var found []Clearing
	for _, m := range survey.Structures {
		if m.Bounds.Touches(box) && (m.Source.Type != model.Excavation || m.OpenToSky()) {
			found = append(found, Clearing{structure: m})
		}
	}
	for _, f := range survey.Ground.Features {
		if (f.Source.Type == model.Water || f.Source.Type == model.Road) && f.Bounds.Touches(box) {
			found = append(found, Clearing{feature: f.Plan})
		}
	}
	return found
}

func (c Clearing) reaches(tree Tree) bool {
	if c.feature != nil {
		return c.feature.Bounds.Grow(tree.Radius).Has(tree.At) && c.feature.Top.Near(tree.At, tree.Radius)
	}
	const drip = 2 // feet between a crown and a wall
	reach := tree.Radius + drip
	return c.structure.Bounds.Grow(reach).Has(tree.At) &&
		slices.ContainsFunc(c.structure.Tiers, func(t shape.Tier) bool { return t.Occupied.Near(tree.At, reach) })
}

// Trees returns the trees of a wood whose squares start in a box, with one to each square of some spacing. A tree
// depends only on its square, so it stays where it is when the wood is reshaped.
func Trees(wood geom.Region, box geom.Box, spacing float64, clearings []Clearing) []Tree {
	const (
		// These are shares of the spacing.
		stray, leastRadius, radiusRange = 0.7, 0.38, 0.26
		gladeChance                     = 0.12
	)
	var trees []Tree
	for row := int(math.Ceil(box.Min.Y / spacing)); float64(row)*spacing < box.Max.Y; row++ {
		for column := int(math.Ceil(box.Min.X / spacing)); float64(column)*spacing < box.Max.X; column++ {
			dice := Dice(column, row)
			offset := geom.XY(dice.Float64()-0.5, dice.Float64()-0.5).Mul(stray)
			tree := Tree{
				At:     geom.XY(float64(column), float64(row)).Add(offset).Mul(spacing),
				Radius: spacing * (leastRadius + radiusRange*dice.Float64()),
				Turn:   2 * math.Pi * dice.Float64(),
				Layer:  column&1 + 2*(row&1),
			}
			if dice.Float64() < gladeChance || !wood.Has(tree.At) {
				continue
			}
			if !slices.ContainsFunc(clearings, func(c Clearing) bool { return c.reaches(tree) }) {
				trees = append(trees, tree)
			}
		}
	}
	return trees
}

// Crown returns a leafy outline of some lobes, with a number of points to each.
func Crown(centre geom.Pt, radius, turn float64, lobes, pointsEach int) geom.Ring {
	const lobeDepth, lopsided = 0.17, 0.06 // shares of the radius
	ring := make(geom.Ring, lobes*pointsEach)
	for i := range ring {
		angle := 2 * math.Pi * float64(i) / float64(len(ring))
		bulge := math.Sin(math.Pi * float64(i%pointsEach) / float64(pointsEach))
		reach := 1 - lobeDepth*(1-bulge) - lopsided*(1+math.Sin(3*angle+5*turn))/2
		ring[i] = centre.Add(geom.Polar(radius*reach, angle+turn))
	}
	return ring
}
