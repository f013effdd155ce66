package stock

import (
	"cmp"
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/furnish"
)

// findBeds turns the largest rooms that can be spared into quarters, until the followers seem to have beds. How many
// really fit is known only once the rooms are furnished.
func (h *house) findBeds() {
	name := "Dormitory"
	if h.design.Kind == "castle" {
		name = "Barracks"
	}
	for h.likelyBeds() < h.wantedBeds {
		taken := h.take(name, func(r *room) float64 {
			isBusy := r.isUsedAs("entry", "passage", "laboratory", "observatory", "smithy") || r.namesItsBuilding()
			if isBusy || r.isCramped() || r.sqFt < leastSqFt || r.space.Level < 0 || catalogue.UseOf(r.Use).Sleeps > 2 {
				return unfit
			}
			return math.Sqrt(r.sqFt) + bonus(r.space.Level > 0, nearFeet/10)
		})
		if taken == nil {
			return
		}
	}
}

func (h *house) likelyBeds() int {
	beds := 0
	for _, r := range h.rooms {
		beds += likelyBeds(r)
	}
	return beds
}

func likelyBeds(r *room) int {
	const sqFtEach = 45
	use := catalogue.UseOf(r.Use)
	if r.isCramped() {
		return 0
	}
	if use.Sleeps > 2 {
		return cmp.Or(int(r.sqFt/sqFtEach), 1)
	}
	return min(use.Sleeps, 1)
}

// ensureBed furnishes a bedroom again, bed first, if no bed found a place. A room in which none will go is called
// something else.
func (h *house) ensureBed(r *room) {
	if catalogue.UseOf(r.Use).Sleeps == 0 || r.countBeds() > 0 {
		return
	}
	furnish.Arrangement{Space: r.space}.Apply(r.contents)
	if !r.squeezeIn("cot") && !r.fixed && !r.isHidden() && r.Use != "lords-chamber" {
		r.become("Box room")
	}
	h.arrange(map[*access.Space][]catalogue.Want{r.space: catalogue.UseOf(r.Use).Furniture})
}

// addBeds counts the beds. If the followers would go short, it packs with bunks the quarters that came bare, and then
// finds places for bunks in other rooms.
func (h *house) addBeds(bare []*room) {
	lacking := h.wantedBeds
	recount := func(r *room) {
		lacking += r.beds
		r.beds = r.countBeds()
		lacking -= r.beds
	}
	rooms := func(uses ...string) []*room { return slices.DeleteFunc(h.usedAs(uses...), (*room).isHidden) }
	for _, r := range h.rooms {
		if !catalogue.UseOf(r.Use).SpareBeds && !r.isHidden() {
			recount(r)
		}
	}
	for _, r := range rooms("dormitory", "servants-quarters") {
		if lacking > 0 && slices.Contains(bare, r) {
			bunks := exactly((r.beds+lacking+1)/2, catalogue.InRow, "bunk")
			wants := slices.Concat([]catalogue.Want{bunks}, catalogue.UseOf(r.Use).Furniture)
			h.arrange(map[*access.Space][]catalogue.Want{r.space: wants})
			recount(r)
		}
	}
	for _, r := range rooms(
		"barracks", "dormitory", "servants-quarters", "guardroom", "lookout", "guest-room", "training-room",
		"mess", "dining-room", "solar", "armory", "storeroom", "workshop", "hall",
	) {
		if lacking > 0 {
			h.add(r, catalogue.InRow, (lacking+1)/2, "bunk")
			recount(r)
		}
	}
	// As a last resort the guards give up their tables and racks.
	for _, r := range rooms("barracks", "lookout", "guardroom") {
		if lacking > 0 && r.beds <= 1 && slices.Contains(bare, r) {
			furnish.Arrangement{Space: r.space}.Apply(r.contents)
			r.squeezeIn("bunk")
			h.arrange(map[*access.Space][]catalogue.Want{r.space: catalogue.UseOf(r.Use).Furniture})
			recount(r)
		}
	}
}

func (r *room) countBeds() int {
	people := 0
	for _, piece := range r.pieces() {
		people += catalogue.PieceOf(piece.Item).Sleeps
	}
	return people
}
