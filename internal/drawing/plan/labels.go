package plan

import (
	"math"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/drawing/draw"
	"keepwright/model"
)

// labelLeading is the distance between a label's lines, in letter heights.
const labelLeading = 1.15

// textBlock is lines of text about a centre. Its lengths and its type's size are in feet.
type textBlock struct {
	lines  []string
	face   draw.Type
	centre geom.Pt
}

// label draws a label that the user typed.
func (a *artist) label(f model.Fixture) {
	block := textBlock{
		lines:  []string{f.Text},
		centre: shape.Pt(f.At),
		face: draw.Type{
			Font:   draw.Serif,
			Size:   f.Length.Feet(),
			Colour: a.Faint,
			Align:  draw.Centre,
			Angle:  f.Angle.Float() * math.Pi / 180,
		},
	}
	if f.Secret {
		block.face.Colour = a.Accent
	}
	if room := a.LabelRoom; room.W() > 0 && room.H() > 0 {
		if !room.Touches(block.bounds()) {
			return // It names something that this map does not show.
		}
		block = block.fitted(f.Text, room)
	}
	face := block.face
	face.Size *= a.Scale
	step := geom.Polar(labelLeading*block.face.Size, face.Angle).Perp()
	for i, line := range block.lines {
		fromMiddle := float64(i) - float64(len(block.lines)-1)/2
		a.pen(textPass).Label(block.centre.Add(step.Mul(fromMiddle)), line, face)
	}
}

func (b textBlock) height() float64 {
	return b.face.Size * (1 + labelLeading*float64(len(b.lines)-1))
}

func (b textBlock) bounds() geom.Box {
	width := 0.0
	for _, line := range b.lines {
		width = max(width, b.face.Width(line))
	}
	sin, cos := math.Sincos(b.face.Angle)
	half := geom.XY(
		math.Abs(width*cos)+math.Abs(b.height()*sin),
		math.Abs(width*sin)+math.Abs(b.height()*cos),
	).Mul(0.5)
	return geom.Box{Min: b.centre.Sub(half), Max: b.centre.Add(half)}
}

// fitted returns the block moved inside a box. Text that is too long for the box is wrapped and made smaller, until it
// covers little more than the strip that room names keep clear for it.
func (b textBlock) fitted(text string, room geom.Box) textBlock {
	tallest := 1.5 * b.face.Size
	sin, cos := math.Sincos(b.face.Angle)
	lineLength := 0.9 * min(room.W()/math.Abs(cos), room.H()/math.Abs(sin))
	box := b.bounds()
	for box.W() > room.W()+geom.Eps || box.H() > room.H()+geom.Eps || b.height() > tallest {
		b.face.Size *= 0.92
		b.lines = b.face.Wrap(humanize.OneLine(text), lineLength)
		box = b.bounds()
	}
	b.centre.X += max(room.Min.X-box.Min.X, 0) + min(room.Max.X-box.Max.X, 0)
	b.centre.Y += max(room.Min.Y-box.Min.Y, 0) + min(room.Max.Y-box.Max.Y, 0)
	return b
}
