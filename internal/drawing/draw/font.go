package draw

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"keepwright/assets"
	"keepwright/internal/design/geom"
)

// Font is one of the built-in typefaces.
type Font int

// The fonts.
const (
	Serif Font = iota
	SerifBold
	Sans
)

// StandIn is printed for a character that a font lacks.
const StandIn = '\uFFFD'

var fontFiles = [...]string{"NotoSerif-Regular", "NotoSerif-Bold", "NotoSans-Regular"}

// TTF returns the font's file.
func (f Font) TTF() []byte { return assets.Read("fonts/" + fontFiles[f] + ".ttf") }

// Glyph is a character's outline and advance at size 1.
type Glyph struct {
	Outline geom.Region
	Advance float64
	missing bool
}

type face struct {
	sync.Mutex
	font   *sfnt.Font
	buffer sfnt.Buffer
	glyphs map[rune]*Glyph
}

var faces [len(fontFiles)]face

// Glyph returns a character's glyph, or the stand-in's.
func (f Font) Glyph(r rune) *Glyph {
	face := &faces[f]
	face.Lock()
	defer face.Unlock()
	if face.font == nil {
		parsed, err := sfnt.Parse(f.TTF())
		if err != nil {
			panic(err) // built in, and read by every test
		}
		face.font, face.glyphs = parsed, map[rune]*Glyph{}
	}
	if face.glyphs[r] == nil {
		face.glyphs[r] = face.load(r)
	}
	return face.glyphs[r]
}

func (f *face) load(r rune) *Glyph {
	const em = 1000
	// The lookups fail only for a damaged font, which then draws nothing.
	index, _ := f.font.GlyphIndex(&f.buffer, r)
	// PDF text is limited to 16-bit characters.
	g := &Glyph{missing: index == 0 || r > 0xFFFF}
	if g.missing {
		index, _ = f.font.GlyphIndex(&f.buffer, StandIn)
	}
	advance, _ := f.font.GlyphAdvance(&f.buffer, index, fixed.I(em), font.HintingNone)
	g.Advance = float64(advance) / 64 / em
	segments, _ := f.font.LoadGlyph(&f.buffer, index, fixed.I(em), nil)
	pt := func(p fixed.Point26_6) geom.Pt { return geom.XY(float64(p.X), float64(p.Y)).Mul(1.0 / 64 / em) }
	for _, s := range segments {
		if s.Op == sfnt.SegmentOpMoveTo {
			g.Outline = append(g.Outline, nil)
		}
		ring := &g.Outline[len(g.Outline)-1]
		if s.Op != sfnt.SegmentOpQuadTo {
			*ring = append(*ring, pt(s.Args[0]))
			continue
		}
		from, via, to := (*ring)[len(*ring)-1], pt(s.Args[0]), pt(s.Args[1])
		for _, t := range []float64{1.0 / 3, 2.0 / 3, 1} {
			*ring = append(*ring, from.Lerp(via, t).Lerp(via.Lerp(to, t), t))
		}
	}
	return g
}

// Printable returns text as the font sets it, and the characters that it had
// to replace with the stand-in.
func (f Font) Printable(text string) (string, []rune) {
	var missing []rune
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case f.Glyph(r).missing:
			missing = append(missing, r)
			return StandIn
		}
		return r
	}, norm.NFC.String(text)), missing
}

// Width returns the width of one line, in points.
func (t Type) Width(text string) float64 {
	text, _ = t.Font.Printable(text)
	width := 0.0
	for _, r := range text {
		width += t.Font.Glyph(r).Advance
	}
	return width * t.Size
}

// fitting returns how many of the runes fit in a width.
func (t Type) fitting(runes []rune, width float64) int {
	return slices.IndexFunc(append(runes, 0), func(r rune) bool {
		width -= t.Font.Glyph(r).Advance * t.Size
		return width < 0 || r == 0
	})
}

// Shorten cuts text to a width, ending it with an ellipsis.
func (t Type) Shorten(text string, width float64) string {
	if t.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	return strings.TrimSpace(string(runes[:t.fitting(runes, width-t.Width("…"))])) + "…"
}

// Wrap breaks text into lines no wider than width, inside a word if it must.
func (t Type) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && t.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for line = word; t.Width(line) > width; {
				runes := []rune(line)
				n := max(t.fitting(runes, width), 1)
				lines, line = append(lines, string(runes[:n])), string(runes[n:])
			}
		}
		lines = append(lines, line)
	}
	return lines
}
