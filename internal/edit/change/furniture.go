package change

import (
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// PriceOfItem returns the price that every piece of one item in a design has, or 0 if they differ or there is none.
// A new piece takes that price, so that it need be typed only once.
func PriceOfItem(d *model.Design, item string) int64 {
	var price int64
	for f := range shape.Furniture(d) {
		if f.Item != item {
			continue
		}
		if f.Price == 0 || price != 0 && f.Price != price {
			return 0
		}
		price = f.Price
	}
	return price
}

// SwapItem makes a piece of furniture another item, of that item's usual size. If the new item stands against walls,
// its back stays where the old one's was.
func SwapItem(f *model.Fixture, item string) {
	piece := catalogue.PieceOf(item)
	if piece.AgainstWall {
		f.At = shape.Point(shape.Frame(*f)(0, (piece.Length-f.Length).Feet()/2))
	}
	f.Item = item
	f.Width = piece.Width
	f.Length = piece.Length
}
