// Package mapstyle holds the colours of every drawing and of the window.
package mapstyle

import (
	"hash/crc32"
	"image/color"

	"keepwright/internal/drawing/draw"
	"keepwright/model"
)

// Palette is one colour scheme.
type Palette struct {
	Dark bool

	Paper, Panel, Rule, Field        color.NRGBA
	Ink, Faint                       color.NRGBA
	Accent, Selection, Good, Warning color.NRGBA
	GridMinor, GridMajor             color.NRGBA
	Floor, Yard, Water, Earth        color.NRGBA
	// Poche is solid masonry cut through in plan.
	Poche color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// The schemes. Print must read in black and white.
var (
	Light = &Palette{
		Paper: rgb(0xfcfbf5), Panel: rgb(0xf2efe8), Rule: rgb(0xdcd7ca), Field: rgb(0xffffff),
		Ink: rgb(0x2b2a28), Faint: rgb(0x6f6b62),
		Accent: rgb(0x9e3b2e), Selection: rgb(0x2f6db5), Good: rgb(0x43783f), Warning: rgb(0x96610e),
		GridMinor: Alpha(rgb(0x6f6b50), 0.09), GridMajor: Alpha(rgb(0x6f6b50), 0.19),
		Floor: rgb(0xffffff), Yard: rgb(0xf7f0df), Water: rgb(0xc5dbe8), Earth: rgb(0xdfd3bb), Poche: rgb(0x56524b),
	}
	Dark = &Palette{
		Dark:  true,
		Paper: rgb(0x1e1f21), Panel: rgb(0x292a2c), Rule: rgb(0x434446), Field: rgb(0x343538),
		Ink: rgb(0xe9e5db), Faint: rgb(0xa5a196),
		Accent: rgb(0xe08a78), Selection: rgb(0x6aa7ec), Good: rgb(0x86bd7f), Warning: rgb(0xe0b05c),
		GridMinor: Alpha(rgb(0xffffff), 0.04), GridMajor: Alpha(rgb(0xffffff), 0.09),
		Floor: rgb(0x303134), Yard: rgb(0x2b2923), Water: rgb(0x2a4558), Earth: rgb(0x433b2d), Poche: rgb(0xa39e92),
	}
	Print = func() *Palette {
		p := *Light
		p.Paper, p.Ink, p.Faint, p.Yard = rgb(0xffffff), rgb(0x1a1a1a), rgb(0x5a5750), rgb(0xfaf6ec)
		return &p
	}()
)

// Alpha returns a colour at some opacity.
func Alpha(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 255)
	return c
}

// Mix returns the colour a fraction t of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Shade darkens a colour by a fraction.
func Shade(c color.NRGBA, t float64) color.NRGBA { return Mix(c, rgb(0x14161f), t) }

// Masonry is how a material looks. The hatching tells materials apart without colour.
type Masonry struct {
	// Cut fills a wall in plan, and Face colours it seen from outside.
	Cut, Face color.NRGBA
	// Hatches is 0 for none, 1 for diagonal lines and 2 for crossed ones.
	Hatches int
}

// Masonry returns a material's look.
func (p *Palette) Masonry(material string) Masonry {
	switch material {
	case "wood":
		return Masonry{Cut: p.tone(0xd9b382), Face: p.tone(0xc9a06d)}
	case "brick":
		return Masonry{Cut: p.tone(0xdcab98), Face: p.tone(0xcb8b74), Hatches: 2}
	case "soft-stone":
		return Masonry{Cut: p.tone(0xd2c8b2), Face: p.tone(0xe6dabd), Hatches: 1}
	case "hard-stone", "":
		return Masonry{Cut: p.Poche, Face: p.tone(0xcfcdc6)}
	}
	// A house rule's material takes one of a few tints, by its name.
	tints := []uint32{0x9fb4c7, 0xa9bfa0, 0xbba7c4, 0x8fb9b6, 0xc9a3a8}
	tint := p.tone(tints[crc32.ChecksumIEEE([]byte(material))%uint32(len(tints))])
	return Masonry{Cut: Shade(tint, 0.2), Face: tint, Hatches: 2}
}

// Roof returns a roof's colour.
func (p *Palette) Roof(roofType string) color.NRGBA {
	switch roofType {
	case "thatch":
		return p.tone(0xe2cc8f)
	case "wood-shingle":
		return p.tone(0xc29a78)
	case "slate":
		return p.tone(0x9ba7b5)
	}
	return p.tone(0xe8e3d6)
}

// Dug returns the colour of an excavation.
func (p *Palette) Dug(use model.Use) color.NRGBA {
	switch use {
	case model.Moat:
		return p.Water
	case model.Ditch:
		return p.Earth
	default:
		return p.Floor
	}
}

// tone dims a material's colour in the dark scheme, so that light ink shows on it.
func (p *Palette) tone(hex uint32) color.NRGBA {
	if p.Dark {
		return Mix(rgb(hex), p.Paper, 0.48)
	}
	return rgb(hex)
}

// Type returns dark text in a font and size.
func (p *Palette) Type(font draw.Font, size float64) draw.Type {
	return draw.Type{Font: font, Size: size, Colour: p.Ink}
}

// Note returns the quiet type of dimensions and captions.
func (p *Palette) Note(size float64) draw.Type {
	return draw.Type{Font: draw.Sans, Size: size, Colour: p.Faint}
}
