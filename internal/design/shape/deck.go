package shape

import (
	"slices"

	"keepwright/model"
)

// DeckUses lists the uses that make a building a deck, in the order shown to users.
var DeckUses = []model.Use{model.Bridge, model.Balcony, model.Hoarding}

// IsDeck reports whether a structure is a bridge, a balcony or a hoarding. A deck is a raised building of one story
// with no walls. It hangs from its neighbours, and its parapet stands on its floor.
func IsDeck(s *model.Structure) bool {
	return s.Use != "" && s.Type == model.Building && slices.Contains(DeckUses, s.Use)
}
