package check

import (
	"errors"
	"fmt"
	"strings"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// furniture checks the fields that only furniture has.
func furniture(f model.Fixture) error {
	if f.Type != model.Furniture {
		if f.Item != "" || f.Price != 0 {
			return errors.New(`only a fixture of type "furniture" has an item or a price_gp`)
		}
		if f.Arranged {
			return errors.New(`only a fixture of type "furniture" can be arranged`)
		}
		return nil
	}
	if catalogue.PieceOf(f.Item).Item == "" {
		return unknownItem(f.Item)
	}
	return between("the price", f.Price, 0, maxExtra)
}

// unknownItem names the items that may have been meant or, if none is near, all of them.
func unknownItem(item string) error {
	if item == "" {
		return fmt.Errorf("furniture needs an item; use %s", itemList(catalogue.Pieces()))
	}
	return fmt.Errorf("the item %.40q is unknown; use %s", item, itemList(nearItems(item)))
}

// nearItems searches for each word of an item, and then for how it starts, which finds most misspellings.
func nearItems(item string) []catalogue.Piece {
	const shortest = 3 // letters
	words := strings.Split(fmt.Sprintf("%.40s", item), "-")
	for _, word := range append(words, fmt.Sprintf("%.*s", shortest, item)) {
		if near := catalogue.Search(word); len(word) >= shortest && len(near) > 0 {
			return near
		}
	}
	return catalogue.Pieces()
}

func itemList(pieces []catalogue.Piece) string {
	items := make([]string, len(pieces))
	for i, piece := range pieces {
		items[i] = piece.Item
	}
	return humanize.List(items, "or")
}
