package stock

import (
	"slices"
	"strings"

	"keepwright/internal/design/access"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// hideRoom puts one of the owner's secrets behind a secret door, if there is a small room to spare. A design that has
// a secret room already gets no other.
func (h *house) hideRoom() {
	if hidden := h.hiddenRoom(); hidden != nil {
		for _, secret := range h.owner.Hideaways {
			if secret.Use == hidden.Use {
				hidden.addSecret("Secret: " + secret.Note)
			}
		}
		return
	}
	r := h.best(h.asHideaway)
	if r == nil {
		return
	}
	secret := pick(h, h.owner.Hideaways)
	r.Name = secret.Name
	r.Use = secret.Use
	r.Secret = true
	r.addSecret("Secret: " + secret.Note)
	door := r.links[0].Item
	shape.Contents(h.design.Structure(door.Structure.ID), door.Layer).Openings[door.Index].Type = model.SecretDoor
	for _, outer := range h.rooms {
		if outer.space == h.beyond(r, r.links[0]) {
			outer.addSecret("A secret door leads to the " + strings.ToLower(secret.Name) + ".")
		}
	}
}

func (h *house) hiddenRoom() *room {
	at := slices.IndexFunc(h.rooms, func(r *room) bool { return r.isHidden() && r.Use != "passage" })
	if at < 0 {
		return nil
	}
	return h.rooms[at]
}

func (h *house) asHideaway(r *room) float64 {
	const mostSqFt = 450
	isNeeded := likelyBeds(r) > 1 || r.isUsedAs("guardroom", "privy", "well-room")
	isSpare := !r.settled && !r.namesItsBuilding() && !isNeeded
	if !isSpare || !r.isDeadEnd() || r.sqFt < leastSqFt || r.sqFt > mostSqFt {
		return unfit
	}
	outer := h.beyond(r, r.links[0])
	if outer == nil || outer.Kind != access.Room || h.graph.Opening(r.links[0].Item).Type != model.Door {
		return unfit
	}
	score := h.dice.Float64() * nearFeet / 2
	for _, chamber := range h.usedAs("lords-chamber") {
		score -= walk(r, chamber)
	}
	return score
}

// hideCache marks a chest as secret, in the first room that has a place for one, and says what it holds. A design that
// has a secret piece of furniture already gets no other.
func (h *house) hideCache() {
	for piece := range shape.Furniture(h.design) {
		if piece.Secret {
			return
		}
	}
	likely := h.usedAs("lords-chamber", "study", "chapel", "shrine", "cellar", "library", "hall")
	h.dice.Shuffle(len(likely), func(i, j int) { likely[i], likely[j] = likely[j], likely[i] })
	for _, r := range slices.Concat(likely, h.rooms) {
		if r.isHidden() || r.given.Note != "" || r.isUsedAs("gate-passage", "privy") {
			continue
		}
		if len(h.add(r, catalogue.InCorner, 1, "strongbox")) > 0 || r.squeezeIn("strongbox") {
			r.contents.Fixtures[len(r.contents.Fixtures)-1].Secret = true
			r.addSecret("Secret: A box under the floor holds " + pick(h, h.owner.Caches) + ".")
			return
		}
	}
}

// addSecret keeps a sentence for the end of the room's note, so that nothing which is common knowledge follows it.
func (r *room) addSecret(text string) { r.secrets = append(r.secrets, text) }
