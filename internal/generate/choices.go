package generate

import (
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"
)

// variant settles every choice that is left to chance.
type variant uint64

const (
	// plain takes the first option of every choice, which is the simplest.
	plain variant = 0
	// variantsPerSeed is how many variants of its own a seed may try.
	variantsPerSeed = 8
)

// variantsOf returns the variants that a seed tries in turn. The last is plain, which meets every budget down to the
// least.
func variantsOf(seed int64) []variant {
	const clearOfPlain = 1 << 63
	var variants []variant
	for n := range uint64(variantsPerSeed) {
		variants = append(variants, variant(uint64(seed)*variantsPerSeed+n+clearOfPlain))
	}
	return append(variants, plain)
}

// pick makes a named choice. It depends on the name and not on what was picked before, so that a plan keeps its
// character while its size is sought. Renaming a choice therefore changes what every seed gives. An option that is
// listed twice is twice as likely.
func pick[T any](s *sketch, choice string, options ...T) T {
	if s.variant == plain {
		return options[0]
	}
	hash := fnv.New64a()
	hash.Write(binary.LittleEndian.AppendUint64([]byte(choice), uint64(s.variant)))
	return options[rand.NewPCG(hash.Sum64(), uint64(s.variant)).Uint64()%uint64(len(options))]
}

// inTurn is pick for the choice that shows most. It takes the options in order from one seed to the next, so that
// asking for another design gives one that looks different.
func inTurn[T any](s *sketch, options ...T) T {
	return options[(s.variant/variantsPerSeed+s.variant%variantsPerSeed)%variant(len(options))]
}

// maybe says yes half of the time, seldom a third of the time, and often two thirds.
func (s *sketch) maybe(choice string) bool  { return pick(s, choice, false, true) }
func (s *sketch) seldom(choice string) bool { return pick(s, choice, false, false, true) }
func (s *sketch) often(choice string) bool  { return pick(s, choice, false, true, true) }

// hand returns 1 or -1, to mirror a plan from east to west.
func (s *sketch) hand() float64 { return pick(s, "hand", 1.0, -1) }

// roofing returns the covering of the design's pitched roofs.
func (s *sketch) roofing() string {
	if s.Main.Walls.Thickness < sturdyWall {
		return pick(s, "roofing", "thatch", "wood-shingle")
	}
	return pick(s, "roofing", "wood-shingle", "slate", "slate")
}

var (
	nameStarts = []string{
		"Black", "Raven", "Thorn", "Grey", "Wolf", "Ash", "High", "Cold",
		"Stone", "Hart", "Elder", "Storm", "Red", "Fen", "Wyvern", "Oaken",
	}
	nameEnds = []string{"mere", "moor", "hold", "crag", "ford", "wick", "dale", "fell", "mark", "holm", "wood", "gard"}
)

// name returns a name such as "Ravenmoor Keep".
func (s *sketch) name(titles []string) string {
	return pick(s, "first name", nameStarts...) + pick(s, "last name", nameEnds...) + " " + pick(s, "title", titles...)
}
