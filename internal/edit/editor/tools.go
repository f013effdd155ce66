package editor

import (
	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// Tool is one entry in the tool list. Pressing its key again picks its next variant.
type Tool struct {
	Name string
	// Icon names a file in assets/icons.
	Icon     string
	Key      rune
	Variants []Variant
}

// Variant is one thing that a tool can draw.
type Variant struct {
	Name string
	// FocusInspector asks the window to put the cursor in the inspector after placing, for text to be typed.
	FocusInspector bool
	hint           string
	start          func() gesture
}

const (
	chainHint = "Click each corner; double-click or Enter ends. Type a length, or hold Shift for 15° steps."
	ringHint  = "Drag a rectangle, or click each corner: the first closes it, double-click or Enter ends."
	roundHint = "Drag from the centre outwards, or click the centre and type the size across."
	boxHint   = "Drag from corner to corner, or click a corner and type a size such as 50x30."
)

// Tools lists the tools; the first selects.
var Tools []*Tool

var digTool *Tool

// The tools are listed in init because their gestures refer back to Tools.
func init() {
	digTool = &Tool{"Dig", "dig", 'G', []Variant{
		{Name: "Room", hint: boxHint, start: spanning(boxOutline, "Dig a room", digRoom)},
		{Name: "Round room", hint: roundHint, start: spanning(circleOutline, "Dig a room", digRoom)},
		{Name: "Corridor", hint: "Drag a straight corridor, or click each corner and press Enter.", start: chaining(chain{label: "Dig a corridor", build: digPath(model.Dungeon), dragEnds: true})},
		{Name: "Moat", hint: ringHint, start: chaining(chain{label: "Dig a moat", build: digPath(model.Moat), dragsBox: true})},
		{Name: "Ditch", hint: ringHint, start: chaining(chain{label: "Dig a ditch", build: digPath(model.Ditch), dragsBox: true})},
	}}
	Tools = []*Tool{
		{"Select", "select", 'V', []Variant{{start: func() gesture { return &selecting{} }}}},
		{"Building", "building", 'R', []Variant{{Name: "", hint: boxHint, start: spanning(boxOutline, "Draw a building", drawBuilding)}}},
		{"Round tower", "tower", 'C', []Variant{
			{Name: "Round", hint: roundHint, start: spanning(circleOutline, "Draw a tower", drawTower)},
			{Name: "D-shaped", hint: "Drag from the centre towards the round side.", start: spanning(dOutline, "Draw a tower", drawTower)},
			{Name: "Octagonal", hint: roundHint, start: spanning(regularOutline(8), "Draw a tower", drawTower)},
			{Name: "Hexagonal", hint: roundHint, start: spanning(regularOutline(6), "Draw a tower", drawTower)},
			{Name: "Pentagonal", hint: roundHint, start: spanning(regularOutline(5), "Draw a tower", drawTower)},
			{Name: "Square", hint: roundHint, start: spanning(regularOutline(4), "Draw a tower", drawTower)},
		}},
		{"Polygon", "polygon", 'P', []Variant{{Name: "", hint: chainHint, start: chaining(chain{label: "Draw a building", build: drawPolygon})}}},
		{"Curtain wall", "wall", 'W', []Variant{{Name: "", hint: ringHint, start: chaining(chain{label: "Draw a wall", build: drawWall, dragsBox: true})}}},
		{"Interior wall", "partition", 'I', []Variant{{Name: "", hint: "Drag a wall across a floor, or click each corner and press Enter.",
			start: chaining(chain{label: "Draw an interior wall", build: drawPartition, dragEnds: true})}}},
		{"Door, slit, gate", "door", 'D', variants(check.Openings, "Click a wall. Press D for the next kind; only an entrance changes the price.", placingOpening)},
		{"Stairs, label", "stairs", 'T', variants(check.Fixtures, "Click to place, or drag to point it. Press T for the next kind.", placingFixture)},
		digTool,
		{"Measure", "measure", 'M', []Variant{{Name: "", hint: "Drag between two points.", start: func() gesture { return &measuring{} }}}},
	}
}

func variants[T ~string](types []T, hint string, start func(T) gesture) []Variant {
	all := make([]Variant, len(types))
	for i, t := range types {
		all[i] = Variant{Name: typeName(t), hint: hint, start: func() gesture { return start(t) }}
		all[i].FocusInspector = string(t) == string(model.Label)
	}
	return all
}

func typeName[T ~string](t T) string {
	if string(t) == string(model.Slit) {
		return "Arrow slit"
	}
	return humanize.Title(string(t))
}

// Tool returns the tool in hand.
func (e *Editor) Tool() *Tool { return e.tool }

// Variant returns what the tool in hand draws.
func (e *Editor) Variant() Variant { return e.tool.Variants[e.variant[e.tool]] }

// SetTool takes up a tool.
func (e *Editor) SetTool(t *Tool) {
	e.tool = t
	e.SetVariant(e.variant[t])
}

// SetVariant chooses what the tool in hand draws.
// A chain of corners that is under way ends, and is kept.
func (e *Editor) SetVariant(i int) {
	if path, ok := e.gesture.(*chain); ok && path.busy() {
		path.enter(e, nil)
	}
	e.variant[e.tool] = i
	e.abandon()
	if e.hovering {
		e.gesture.move(e)
	}
}
