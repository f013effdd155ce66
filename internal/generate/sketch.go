package generate

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"

	"keepwright/internal/design/geom"
	"keepwright/internal/generate/fitout"
	"keepwright/model"
)

// variant settles every choice that is left to chance.
type variant uint64

// plain takes the first of every choice, which is the simplest.
const plain variant = 0

// variants is how many a seed may try.
const variants = 8

// sketch is one variant of a style, at one grade and scale.
type sketch struct {
	*fitout.Site
	grade
	variant     variant
	rank        int
	scale, step float64
}

func (s *search) sketch(v variant, rank int, scale, step float64) *sketch {
	site := &fitout.Site{Design: new(*s.blank), Book: s.book, Material: s.Material, Ceiling: map[model.Foundation]model.Length{
		model.Soil: s.book.Figures.SoilHeight, model.Solid: s.book.Figures.SolidHeight,
	}[s.Foundation].Feet()}
	k := &sketch{site, s.style.grades[rank], v, rank, scale, step}
	k.Design.Name = pick(k, "first name", forenames...) + pick(k, "last name", surnames...) + " " + pick(k, "title", s.style.titles...)
	s.style.draw(k)
	return k
}

var (
	forenames = []string{"Black", "Raven", "Thorn", "Grey", "Wolf", "Ash", "High", "Cold", "Stone", "Hart", "Elder", "Storm", "Red", "Fen", "Wyvern", "Oaken"}
	surnames  = []string{"mere", "moor", "hold", "crag", "ford", "wick", "dale", "fell", "mark", "holm", "wood", "gard"}
)

// pick makes a named choice. It depends on the name and not on what was picked
// before, so that a plan keeps its character while its size is sought.
func pick[T any](k *sketch, choice string, options ...T) T {
	if k.variant == plain {
		return options[0]
	}
	h := fnv.New64a()
	h.Write(binary.LittleEndian.AppendUint64([]byte(choice), uint64(k.variant)))
	return options[rand.NewPCG(h.Sum64(), uint64(k.variant)).Uint64()%uint64(len(options))]
}

// rotate is pick for the choice that shows most: one seed and the next never make it alike.
func rotate[T any](k *sketch, options ...T) T {
	return options[(k.variant/variants+k.variant%variants)%variant(len(options))]
}

func (k *sketch) maybe(choice string) bool { return pick(k, choice, false, true) }

func (k *sketch) snap(feet float64) float64 { return math.Round(feet/k.step) * k.step }

// full scales a size, and modest scales that of something secondary by less.
func (k *sketch) full(feet float64) float64 { return k.snap(feet * k.scale) }
func (k *sketch) modest(feet float64) float64 {
	return k.snap(feet * math.Sqrt(k.scale))
}

func door(near geom.Pt) []fitout.Door { return []fitout.Door{{Near: near, Type: model.Door}} }

func portal(near geom.Pt) []fitout.Door { return []fitout.Door{{Near: near, Type: model.DoubleDoor}} }

// roofing is the covering of the design's pitched roofs.
func (k *sketch) roofing() string {
	if k.walls.Thickness < 5 {
		return pick(k, "roofing", "thatch", "wood-shingle")
	}
	return pick(k, "roofing", "wood-shingle", "slate", "slate")
}
