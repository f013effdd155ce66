package stock

import (
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/check"
	"keepwright/internal/design/furnish"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// furnish fills the bare rooms. What the household cannot do without goes in first, while there is room for it.
func (h *house) furnish() {
	bare := slices.DeleteFunc(slices.Clone(h.rooms), func(r *room) bool { return len(r.pieces()) > 0 })
	for _, r := range bare {
		h.addEssential(r)
	}
	h.addPrivySeats()
	h.hideCache()
	if len(h.usedAs("lords-chamber", "bedroom")) == 0 && h.hall != nil {
		h.add(h.hall, catalogue.InCorner, 1, "bed", "cot")
	}
	wants := map[*access.Space][]catalogue.Want{}
	for _, r := range bare {
		wants[r.space] = slices.Concat(catalogue.UseOf(r.Use).Furniture, h.litter())
	}
	h.arrange(wants)
	for _, r := range bare {
		h.ensureBed(r)
		if len(r.pieces()) == 0 && !r.squeezeIn("stool") {
			r.squeezeIn("torch")
		}
	}
	h.addBeds(bare)
}

// essentials gives the piece that shows what a room is for, by its use.
var essentials = map[string]string{
	"lords-chamber": "cot", "bedroom": "cot", "guest-room": "cot", "servants-quarters": "bunk", "dormitory": "bunk",
	"barracks": "bunk", "kitchen": "cauldron", "privy": "privy", "library": "bookcase", "storeroom": "barrel",
}

// addEssential squeezes one piece into a room that is too tight for it to be given the usual space.
func (h *house) addEssential(r *room) {
	if item, has := essentials[r.Use]; has && (r.isCramped() || r.Use == "privy") {
		r.squeezeIn(item)
	}
}

// litter returns what the owner has left lying about in one room.
func (h *house) litter() []catalogue.Want {
	if len(h.owner.Litter) == 0 {
		return nil
	}
	return []catalogue.Want{{Place: catalogue.InCorner, Try: []string{pick(h, h.owner.Litter)}}}
}

func (h *house) arrange(wants map[*access.Space][]catalogue.Want) {
	wanted := func(space *access.Space) []catalogue.Want { return wants[space] }
	for _, arrangement := range furnish.Supply(h.survey, h.graph, uint64(h.Seed), wanted) {
		space := arrangement.Space
		arrangement.Apply(shape.Contents(h.design.Structure(space.Structure.Source.ID), space.Layer))
	}
}

// add puts up to a number of pieces in a room, around what is there, and returns them as they lie in the design. They
// count as placed by hand, so Furnish leaves them be.
func (h *house) add(r *room, place catalogue.Place, count int, items ...string) []model.Fixture {
	want := exactly(count, place, items...)
	before := len(r.contents.Fixtures)
	for _, piece := range furnish.Add(h.survey, h.graph, r.index, uint64(h.Seed), want) {
		if len(r.contents.Fixtures) < check.MaxItems {
			piece.Arranged = false
			r.contents.Fixtures = append(r.contents.Fixtures, piece)
		}
	}
	return r.contents.Fixtures[before:]
}

func exactly(count int, place catalogue.Place, items ...string) catalogue.Want {
	return catalogue.Want{Place: place, Try: items, EverySqFt: 1, Least: count, Most: count}
}

// pieces returns the furniture that stands in the room.
func (r *room) pieces() []model.Fixture {
	var pieces []model.Fixture
	for _, f := range r.contents.Fixtures {
		if f.Type == model.Furniture && r.space.Region.Has(shape.Pt(f.At)) {
			pieces = append(pieces, f)
		}
	}
	return pieces
}

// addPrivySeats makes up for too few closets with seats in the corners of other rooms.
func (h *house) addPrivySeats() {
	lacking := h.wantedPrivies()
	for piece := range shape.Furniture(h.design) {
		if piece.Item == "privy" {
			lacking--
		}
	}
	served := map[*model.Structure]bool{}
	for _, r := range h.usedAs("privy") {
		served[r.structure] = true
	}
	likely := h.usedAs("barracks", "guardroom", "dormitory", "lords-chamber", "storeroom", "cellar", "entry", "hall")
	for _, r := range likely {
		if lacking <= 0 || served[r.structure] || r.isHidden() {
			continue
		}
		if len(h.add(r, catalogue.InCorner, 1, "privy")) > 0 || r.squeezeIn("privy") {
			r.addNote("There is a privy in the corner.")
			served[r.structure] = true
			lacking--
		}
	}
}
