package stock

import (
	"math"
	"slices"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// This file picks a room for each thing that a household needs. A room's score is roughly in feet of walking.

const (
	// nearFeet is the longest walk between two rooms that are near each other.
	nearFeet = 90
	// suggested is the score for a room whose name already says what is wanted.
	suggested = 1000
	// leastSqFt is the smallest room in which people can work or sleep.
	leastSqFt = 60
)

// meetNeeds goes from the greatest need to the least, since a small place runs out of rooms.
func (h *house) meetNeeds() {
	for _, passage := range h.usedAs("gate-passage") {
		for _, r := range h.usedAs("guardroom") {
			r.settled = r.settled || r.contents == passage.contents
		}
	}
	isTemple := h.design.Kind == templeKind
	if isTemple {
		// A temple gathers in its nave, so it needs a kitchen before it needs a hall.
		h.kitchen = h.need("Kitchen", h.asKitchen)
		h.need("High priest's room", h.asLordsChamber)
		h.hall = h.need("Refectory", h.asHall)
	} else {
		h.hall = h.need("Great hall", h.asHall)
		h.kitchen = h.need("Kitchen", h.asKitchen)
		h.need("Lord's chamber", h.asLordsChamber)
	}
	h.need("Stores", h.asStores)
	h.guardGates()
	h.need("Stable", h.asStable)
	if !isTemple {
		h.need("Chapel", asChapel)
	}
	h.placePrivies()
}

// need returns the room that has a name's use. If none is settled in that use, it takes the best of the others.
func (h *house) need(name string, score func(*room) float64) *room {
	for _, r := range h.usedAs(useOfName(name)) {
		if r.settled {
			return r
		}
	}
	return h.take(name, score)
}

// take settles the unsettled room with the best score in a name's use. It returns nil if none will do.
func (h *house) take(name string, score func(*room) float64) *room {
	r := h.best(func(r *room) float64 {
		if r.settled {
			return unfit
		}
		return score(r)
	})
	if r == nil {
		return nil
	}
	if r.Use != useOfName(name) {
		r.become(name)
	}
	r.settled = true
	return r
}

func (h *house) asHall(r *room) float64 {
	const (
		overStores  = 5
		perFootHigh = 0.3
	)
	if r.space.Level < 0 && !h.isAllUnderground() || r.sqFt < leastSqFt {
		return unfit
	}
	if r.Use == "hall" {
		return suggested + bonus(r.namesItsBuilding(), suggested) + math.Sqrt(r.sqFt) - r.space.Level.Feet()
	}
	if h.design.Kind == templeKind {
		return unfit
	}
	hallStory := min(1, len(r.structure.Stories)-1)
	return math.Sqrt(r.sqFt) + bonus(r.space.Layer == hallStory, overStores) - perFootHigh*r.space.Level.Feet()
}

func (h *house) isAllUnderground() bool {
	return !slices.ContainsFunc(h.rooms, func(r *room) bool { return r.space.Level >= 0 })
}

func (h *house) asKitchen(r *room) float64 {
	const (
		roomySqFt = 150
		cramped   = 30
		overHall  = 45
	)
	if r.sqFt < leastSqFt || h.hall == nil && r.Use == "entry" {
		return unfit
	}
	if h.hall == nil {
		return bonus(r.Use == "kitchen", suggested) - math.Abs(r.space.Level.Feet())
	}
	feet := walk(r, h.hall)
	isHandy := r.structure == h.hall.structure || r.space.Level == 0
	isMeant := r.Use == "kitchen" && isHandy && feet <= nearFeet
	return bonus(isMeant, suggested+bonus(r.namesItsBuilding(), suggested)) - feet -
		bonus(r.sqFt < roomySqFt, cramped) - bonus(r.space.Level > h.hall.space.Level, overHall)
}

func (h *house) asLordsChamber(r *room) float64 {
	const (
		perFootHigh = 0.5
		private     = 10
		leastFine   = 120 // square feet
	)
	if r.sqFt < leastSqFt || r.space.Level < 0 && !h.isAllUnderground() || r.isUsedAs("entry", "passage") {
		return unfit
	}
	isAbove := r.space.Level > 0 && (h.hall == nil || r.space.Level >= h.hall.space.Level)
	isMeant := r.isUsedAs("lords-chamber", "solar", "bedroom") && r.sqFt >= leastFine
	return bonus(isAbove, 2*suggested) + bonus(isMeant, suggested) + bonus(r.Use == "lords-chamber", 2*private) +
		bonus(r.isDeadEnd(), private) + math.Sqrt(r.sqFt) + perFootHigh*r.space.Level.Feet()
}

func (h *house) asStores(r *room) float64 {
	if r.space.Level > 0 || r.Use == "entry" {
		return unfit
	}
	score := bonus(r.isUsedAs("storeroom"), suggested) + bonus(r.isUsedAs("cellar", "pantry", ""), suggested/2) -
		bonus(r.namesItsBuilding() && r.space.Level == 0 || r.Use == "guardroom", suggested/2)
	if h.kitchen != nil {
		score -= walk(r, h.kitchen)
	}
	return score
}

// guardGates gives each gate a guard room on the ground near it. A place with no gate has one by its front door.
func (h *house) guardGates() {
	const (
		// A portcullis and a gate this close together are the two ends of one passage.
		sameGateFeet = 40
		// guardedFeet is how far from a gate its guards may be.
		guardedFeet = 70
	)
	var guarded []geom.Pt
	for _, gate := range h.gates() {
		if slices.ContainsFunc(guarded, func(p geom.Pt) bool { return p.Dist(gate) < sameGateFeet }) {
			continue
		}
		guarded = append(guarded, gate)
		score := func(r *room) float64 {
			feet := r.centre.Dist(gate)
			servesHall := h.hall != nil && r.contents == h.hall.contents && r.Use != "guardroom"
			if r.space.Level != 0 || feet > guardedFeet || r.namesItsBuilding() || servesHall {
				return unfit
			}
			return bonus(r.Use == "guardroom", sameGateFeet) - feet
		}
		if nearest := h.best(score); nearest == nil || nearest.Use != "guardroom" || !nearest.settled {
			h.take("Guardroom", score)
		}
	}
	if len(guarded) == 0 {
		h.need("Guardroom", func(r *room) float64 {
			if r.Use != "guardroom" {
				return unfit
			}
			return bonus(h.opensOn(r, access.Country), suggested) - r.space.Level.Feet()
		})
	}
}

// gates returns where the gates and portcullises are.
func (h *house) gates() []geom.Pt {
	var gates []geom.Pt
	for _, s := range h.design.Structures {
		if len(s.Stories) == 0 {
			continue
		}
		for _, o := range s.Stories[0].Openings {
			if o.Type == model.Gate || o.Type == model.Portcullis {
				gates = append(gates, shape.Pt(o.At))
			}
		}
	}
	return gates
}

func (h *house) asStable(r *room) float64 {
	const leastStableSqFt = 75
	if r.space.Level != 0 || r.sqFt < leastStableSqFt || r.Use == "entry" || !h.opensOn(r, access.Yard) {
		return unfit
	}
	return math.Sqrt(r.sqFt) - bonus(len(r.structure.Stories) > 1, nearFeet) - float64(len(r.links))*nearFeet/10
}

// asChapel chooses among the rooms that were meant as chapels, since a household can do without one.
func asChapel(r *room) float64 {
	if r.Use != "chapel" {
		return unfit
	}
	return bonus(r.namesItsBuilding(), suggested) + math.Sqrt(r.sqFt)
}

func canBePrivy(r *room) bool {
	const mostSqFt = 130
	return r.isDeadEnd() && r.sqFt <= mostSqFt && r.space.Level >= 0
}

// placePrivies turns closets into privies, spread about the place.
func (h *house) placePrivies() {
	for range h.wantedPrivies() - len(slices.DeleteFunc(h.usedAs("privy"), func(r *room) bool { return !r.settled })) {
		h.take("Privy", func(r *room) float64 {
			if !canBePrivy(r) || r.isUsedAs("guardroom", "vestry") {
				return unfit
			}
			apart := float64(nearFeet)
			for _, other := range h.usedAs("privy") {
				if other.settled {
					apart = min(apart, walk(r, other))
				}
			}
			return bonus(r.Use == "privy", suggested) + apart - r.sqFt/2
		})
	}
}

func (h *house) wantedPrivies() int {
	const roomsEach = 14
	return 1 + len(h.rooms)/roomsEach
}
