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
func AddWall(b *model.Book, material, thicknessText, priceText string, units humanize.Units) error {
	id := humanize.Keyword(material)
	if id == "" {
		return errors.New("type the material's name")
	}
	thickness, err := units.Parse(thicknessText)
	if err != nil {
		return err
	}
	price, err := humanize.ParseDecimal(priceText)
	if err != nil {
		return err
	}
	setWallPrice(findOrAddMaterial(b, id), model.WallPrice{Thickness: thickness, GP: price})
	addHeightLimit(b, thickness)
	return nil
}

func findOrAddMaterial(b *model.Book, id string) *model.Material {
	if at := slices.Index(b.MaterialIDs(), id); at >= 0 {
		return &b.Materials[at]
	}
	hardest := slices.MaxFunc(b.Materials, func(x, y model.Material) int { return cmp.Compare(x.Hardness, y.Hardness) })
	b.Materials = append(b.Materials, model.Material{ID: id, Hardness: hardest.Hardness})
	return &b.Materials[len(b.Materials)-1]
}

// setWallPrice adds or replaces the price of one thickness, and keeps the thinnest first.
func setWallPrice(material *model.Material, price model.WallPrice) {
	walls := slices.DeleteFunc(material.Walls, func(w model.WallPrice) bool { return w.Thickness == price.Thickness })
	walls = append(walls, price)
	slices.SortFunc(walls, func(x, y model.WallPrice) int { return cmp.Compare(x.Thickness, y.Thickness) })
	material.Walls = walls
}

// addHeightLimit gives a thickness a row of its own among the height limits, unless it has one.
func addHeightLimit(b *model.Book, thickness model.Length) {
	if slices.ContainsFunc(b.HeightLimits, func(h model.HeightLimit) bool { return h.Thickness == thickness }) {
		return
	}
	limit := model.HeightLimit{Thickness: thickness, Height: b.GreatestHeight(thickness)}
	b.HeightLimits = append(b.HeightLimits, limit)
	slices.SortFunc(b.HeightLimits, func(x, y model.HeightLimit) int { return cmp.Compare(x.Thickness, y.Thickness) })
}

// Wall is a material in one thickness.
type Wall struct {
	Material  string
	Thickness model.Length
}

// Describe names the wall, such as "5' hard stone".
func (w Wall) Describe(units humanize.Units) string {
	return units.Length(w.Thickness) + " " + humanize.Plain(w.Material)
}

// Added lists the walls that a book prices and the standard one does not.
func Added(standard, own *model.Book) (walls []Wall) {
	for _, m := range own.Materials {
		for _, w := range m.Walls {
			if _, ok := standard.WallPrice(m.ID, w.Thickness); !ok {
				walls = append(walls, Wall{Material: m.ID, Thickness: w.Thickness})
			}
		}
	}
	return walls
}

// Remove takes the wall out of a book, with its material and its height limit if nothing else uses them.
func (w Wall) Remove(b *model.Book) {
	sameThickness := func(p model.WallPrice) bool { return p.Thickness == w.Thickness }
	if at := slices.Index(b.MaterialIDs(), w.Material); at >= 0 {
		b.Materials[at].Walls = slices.DeleteFunc(b.Materials[at].Walls, sameThickness)
	}
	b.Materials = slices.DeleteFunc(b.Materials, func(m model.Material) bool { return len(m.Walls) == 0 })
	usesThickness := func(m model.Material) bool { return slices.ContainsFunc(m.Walls, sameThickness) }
	if !slices.ContainsFunc(b.Materials, usesThickness) {
		isItsLimit := func(h model.HeightLimit) bool { return h.Thickness == w.Thickness }
		b.HeightLimits = slices.DeleteFunc(b.HeightLimits, isItsLimit)
	}
}
