package view3d

import (
	"image/color"
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/landscape"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/model"
)

// mostTrees is the most squares of woodland in one view. A larger wood is drawn with fewer and larger trees.
const mostTrees = 2500

// terrain adds the hills and trees on a site, which is a box in feet.
func (b *builder) terrain(survey *takeoff.Survey, site geom.Box) {
	var woods []geom.Region
	wooded := geom.NoBox()
	for _, f := range survey.Ground.Features {
		switch {
		case !f.Bounds.Touches(site):
		case f.Source.Type.Raised():
			hillside{builder: b, Feature: f, surface: survey.Ground, site: site}.build()
		case f.Source.Type == model.Woods:
			woods = append(woods, f.Top)
			wooded = wooded.Join(landscape.Overlap(f.Bounds, site))
		}
	}
	if len(woods) == 0 {
		return
	}
	spacing := landscape.TreeSpacing
	for wooded.W()*wooded.H() > mostTrees*spacing*spacing {
		spacing *= 2
	}
	built := b.onGround(geom.Region{survey.Bounds().Ring()}).Bounds()
	middle := lift(survey.Bounds().Centre(), 0)
	clearings := landscape.Clearings(survey, wooded.Grow(2*spacing))
	for _, tree := range landscape.Trees(geom.Union(woods...), wooded.Grow(spacing), spacing, clearings) {
		foot := lift(tree.At, survey.Ground.At(tree.At))
		// An elevation leaves out the trees that would hide what is built.
		across := b.project(foot).X
		inTheWay := b.eye.z == 0 && foot.sub(middle).dot(b.toward) > 0 &&
			across > built.Min.X-tree.Radius && across < built.Max.X+tree.Radius
		if site.Has(tree.At) && !inTheWay {
			b.tree(tree, foot)
		}
	}
}

// tree adds a tree as a flat cut-out that faces the viewer.
func (b *builder) tree(tree landscape.Tree, foot vec) {
	const (
		lobes, pointsEach = 9, 3
		// These are in radii of the crown.
		crownHeight, trunkWidth = 1.7, 0.1
	)
	cutOut := func(ring geom.Ring, edge stroke) []corner {
		corners := make([]corner, len(ring))
		for i, p := range ring {
			p = p.Mul(tree.Radius)
			// The height is stretched by as much as the camera's tilt shortens it, so that crowns stay round.
			corners[i] = cornerAt(foot.plan().Add(b.right.plan().Mul(p.X)), foot.z+p.Y/b.down.z, edge)
		}
		return corners
	}
	trunk := geom.Rect(-trunkWidth, -crownHeight, 2*trunkWidth, crownHeight).Ring()
	crown := landscape.Crown(geom.XY(0, -crownHeight), 1, tree.Turn, lobes, pointsEach)
	sunlit := landscape.Crown(geom.XY(-0.15, -crownHeight-0.2), 0.55, tree.Turn, lobes-3, pointsEach)
	bark := mapstyle.Shade(b.palette.Timber().Face, 0.4)
	b.faces = append(b.faces,
		&face{corners: cutOut(trunk, unseen), normal: b.toward, fill: bark},
		&face{
			corners: cutOut(crown, outline),
			normal:  b.toward,
			fill:    b.land.Leaves,
			edge:    b.land.TreeEdge,
			marks:   []mark{{corners: cutOut(sunlit, unseen), fill: b.land.SunlitLeaves}},
		})
}

// slabDepth is the thickness, in feet, of the block of ground that a design with terrain is shown on.
func slabDepth(site geom.Box) float64 { return math.Max(site.W(), site.H()) / 70 }

// slabSides returns the sides of that block that a camera sees.
func slabSides(c camera, site geom.Box, earth color.NRGBA) []*face {
	b := &builder{camera: c}
	for _, border := range geom.Segments(site.Ring(), true) {
		if side := uprightFace(border, -slabDepth(site), 0, 0, earth); b.sees(side.normal) {
			b.add(side)
		}
	}
	return b.faces
}
