package tools

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/edit/change"
	"keepwright/internal/edit/document"
	"keepwright/model"
)

var tower = &Tool{
	Name: "Round tower",
	Icon: "tower",
	Key:  'C',
	Variants: []Variant{
		towerVariant("Round", roundHint, circleOutline),
		towerVariant("D-shaped", "Drag from the centre towards the round side.", dOutline),
		towerVariant("Octagonal", roundHint, regularOutline(8)),
		towerVariant("Hexagonal", roundHint, regularOutline(6)),
		towerVariant("Pentagonal", roundHint, regularOutline(5)),
		towerVariant("Square", roundHint, regularOutline(4)),
	},
}

func towerVariant(name, hint string, outline outliner) Variant {
	return Variant{
		Name:     name,
		hint:     hint,
		settings: patternSettings(change.Tower),
		start:    spanning(span{label: "Draw a tower", outline: outline, build: addTower}),
	}
}

func addTower(t *Toolbox, x *document.Edit, outline *model.Outline) error {
	change.AddBuilding(x, t.prefs, change.Tower, outline)
	return nil
}

// dOutline has its round side towards the pointer.
func dOutline(t *Toolbox, centre, _ geom.Pt, sizes []float64) *model.Outline {
	diameter := t.diameter(centre, sizes)
	if diameter == 0 {
		return nil
	}
	return shape.DShape(centre, t.towardsPointer(centre, -diameter/2), diameter)
}

// regularOutline has a flat side to the south, and is sized across its flats.
func regularOutline(sides int) outliner {
	return func(t *Toolbox, centre, _ geom.Pt, sizes []float64) *model.Outline {
		across := t.diameter(centre, sizes)
		switch {
		case across == 0:
			return nil
		case sides == 4:
			return shape.Rect(geom.BoxOf(centre).Grow(across / 2))
		}
		halfSide := math.Pi / float64(sides) // radians
		first := math.Pi/2 + halfSide
		corners := geom.Arc(centre, across/2/math.Cos(halfSide), first, first+2*math.Pi, sides)[1:]
		return &model.Outline{Polygon: shape.Points(corners)}
	}
}
