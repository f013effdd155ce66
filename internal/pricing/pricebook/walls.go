package pricebook

import (
	"cmp"
	"errors"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// AddWall prices a thickness of a material, either of which may be new. A new
// material starts as hard as the hardest, and a new thickness with the height
// limit that it would have had anyway.
func AddWall(b *model.Book, material, thickness, price string) error {
	id := humanize.Keyword(material)
	if id == "" {
		return errors.New("type the material's name")
	}
	t, badThickness := humanize.ParseLength(thickness)
	gp, badPrice := humanize.ParseDecimal(price)
	if err := cmp.Or(badThickness, badPrice); err != nil {
		return err
	}
	if !slices.Contains(b.MaterialIDs(), id) {
		hardest := slices.MaxFunc(b.Materials, func(x, y model.Material) int { return cmp.Compare(x.Hardness, y.Hardness) })
		b.Materials = append(b.Materials, model.Material{ID: id, Hardness: hardest.Hardness})
	}
	m := &b.Materials[slices.Index(b.MaterialIDs(), id)]
	m.Walls = append(slices.DeleteFunc(m.Walls, func(w model.WallPrice) bool { return w.Thickness == t }), model.WallPrice{Thickness: t, GP: gp})
	slices.SortFunc(m.Walls, func(x, y model.WallPrice) int { return cmp.Compare(x.Thickness, y.Thickness) })
	if !slices.ContainsFunc(b.HeightLimits, func(h model.HeightLimit) bool { return h.Thickness == t }) {
		b.HeightLimits = append(b.HeightLimits, model.HeightLimit{Thickness: t, Height: b.GreatestHeight(t)})
		slices.SortFunc(b.HeightLimits, func(x, y model.HeightLimit) int { return cmp.Compare(x.Thickness, y.Thickness) })
	}
	return nil
}

// Wall is a material in one thickness.
type Wall struct {
	Material  string
	Thickness model.Length
}

func (w Wall) String() string { return humanize.Length(w.Thickness) + " " + humanize.Plain(w.Material) }

// Added lists the walls that a book prices and the standard one does not.
func Added(standard, own *model.Book) (walls []Wall) {
	for _, m := range own.Materials {
		for _, w := range m.Walls {
			if _, ok := standard.WallPrice(m.ID, w.Thickness); !ok {
				walls = append(walls, Wall{m.ID, w.Thickness})
			}
		}
	}
	return walls
}

// Remove takes the wall out of a book, with its material and its height limit if nothing else uses them.
func (w Wall) Remove(b *model.Book) {
	thick := func(p model.WallPrice) bool { return p.Thickness == w.Thickness }
	if at := slices.Index(b.MaterialIDs(), w.Material); at >= 0 {
		b.Materials[at].Walls = slices.DeleteFunc(b.Materials[at].Walls, thick)
	}
	b.Materials = slices.DeleteFunc(b.Materials, func(m model.Material) bool { return len(m.Walls) == 0 })
	if !slices.ContainsFunc(b.Materials, func(m model.Material) bool { return slices.ContainsFunc(m.Walls, thick) }) {
		b.HeightLimits = slices.DeleteFunc(b.HeightLimits, func(h model.HeightLimit) bool { return h.Thickness == w.Thickness })
	}
}
