// Package editor is the open design with its selection, tools and undo. It
// takes plain coordinates and keys and knows no toolkit, so tests draw with
// the same gestures as the window.
package editor

import (
	"cmp"
	"slices"
	"strconv"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/plan"
	"keepwright/model"
)

// State is one version of the design, measured and priced. It is never changed.
type State struct {
	Design   *model.Design
	Survey   *takeoff.Survey
	Estimate *costing.Estimate
}

// Editor edits one design. It is not safe for concurrent use.
type Editor struct {
	View View
	// Snap turns snapping on, and Grid is its step in feet.
	Snap bool
	Grid float64
	// OnCommit is told of each new version of the design, undone ones too.
	OnCommit func(State)
	// Clipboard may be shared between editors.
	Clipboard *Clipboard

	standard   *model.Book
	state      State
	draft      *draft
	undo, redo []step
	level      model.Length
	selection  []Ref
	lit        []costing.Part
	drawer     plan.Drawer

	tool    *Tool
	variant map[*Tool]int
	gesture gesture
	pointer Pointer
	// hovering is set while the pointer is over the plan.
	hovering bool
	snapped  snapped
	typed    string
	notice   string

	brushes map[model.StructureType]brush
	// oneStory limits wall changes to the story shown.
	oneStory bool
}

// New opens a design, which must have passed its checks.
func New(d *model.Design, book *model.Book) *Editor {
	e := &Editor{
		View: View{Scale: usualScale}, Snap: true, Grid: 5, Clipboard: &Clipboard{},
		standard: book, variant: map[*Tool]int{}, brushes: usualBrushes(),
	}
	e.state = e.price(d)
	e.SetTool(Tools[0])
	return e
}

func (e *Editor) price(d *model.Design) State {
	earlier := e.Shown()
	survey := takeoff.Remeasure(d, earlier.Survey)
	return State{d, survey, costing.PriceSurvey(survey, e.standard, earlier.Estimate)}
}

func (e *Editor) book() *model.Book { return e.state.Estimate.Book() }

// State returns the design as of the last finished edit.
func (e *Editor) State() State { return e.state }

// Shown returns the design as it would be if the gesture under way ended now.
func (e *Editor) Shown() State {
	if e.draft != nil {
		return e.draft.State
	}
	return e.state
}

// SetName follows the library's name for the design. It is not an edit.
func (e *Editor) SetName(name string) {
	d := *e.state.Design
	d.Name = name
	e.state = e.price(&d)
}

// Status returns what to tell the user, and whether it is a complaint.
func (e *Editor) Status() (text string, complaint bool) {
	switch {
	case e.notice != "":
		return e.notice, true
	case e.typed != "":
		return "Enter applies the size. Esc cancels.", false
	case e.tool == Tools[0]:
		return e.selectHint(), false
	}
	return e.Variant().hint, false
}

// DropComplaint takes the last refusal off the status, once the user has moved on.
func (e *Editor) DropComplaint() { e.notice = "" }

func (e *Editor) complain(err error) {
	e.notice = ""
	if err != nil {
		e.notice = humanize.Capital(err.Error()) + "."
	}
}

// Level returns the height of the level shown.
func (e *Editor) Level() model.Length { return e.level }

// Levels lists the design's levels, lowest first, with the one shown even if it is still empty.
func (e *Editor) Levels() []takeoff.Level {
	levels := e.state.Survey.Levels()
	at, found := slices.BinarySearchFunc(levels, e.level, func(l takeoff.Level, z model.Length) int { return cmp.Compare(l.Z, z) })
	if !found {
		depth := slices.IndexFunc(levels, func(l takeoff.Level) bool { return l.Z == 0 }) - at + 1
		levels = slices.Insert(levels, at, takeoff.Level{Z: e.level, Height: e.level, Name: "Dungeon " + strconv.Itoa(depth)})
	}
	return levels
}

// LevelNote says which story of the selected structure starts on a level, since
// structures with taller or lower stories do not all meet the same levels.
func (e *Editor) LevelNote(l takeoff.Level) string {
	if len(e.selection) != 1 || e.selection[0].ID == "" {
		return ""
	}
	m := e.state.Survey.Structure(e.selection[0].ID)
	switch tier := m.TierAt(l.Z); {
	case tier < 0 || len(m.Stories) == 0:
		return ""
	case m.Tiers[tier].Base < l.Z:
		return "in story " + strconv.Itoa(tier+1)
	default:
		return "story " + strconv.Itoa(tier+1)
	}
}

// SetLevel shows another level. Structures stay selected, and with them
// fixtures in the open; what is on a floor does not.
func (e *Editor) SetLevel(z model.Length) {
	e.abandon()
	if z != e.level {
		e.level = z
		withStructures := slices.ContainsFunc(e.selection, func(r Ref) bool { return r.Kind == Whole })
		e.selection = slices.DeleteFunc(slices.Clone(e.selection), func(r Ref) bool {
			stays := r.Kind == Whole || withStructures && r.ID == ""
			return !stays
		})
	}
}

// StepLevel goes up or down the levels.
func (e *Editor) StepLevel(by int) {
	levels := e.Levels()
	at := slices.IndexFunc(levels, func(l takeoff.Level) bool { return l.Z == e.level })
	e.SetLevel(levels[min(max(at+by, 0), len(levels)-1)].Z)
}

// AddDungeonLevel shows an empty level under the deepest, ready to dig.
func (e *Editor) AddDungeonLevel() {
	e.SetLevel(e.state.Survey.Levels()[0].Z - shape.StoryHeight)
	e.selection = nil
	e.variant[digTool] = 0
	e.SetTool(digTool)
}

// ghost returns the level to trace: the one below, or underground the one above.
func (e *Editor) ghost() (model.Length, bool) {
	levels := e.Levels()
	at := slices.IndexFunc(levels, func(l takeoff.Level) bool { return l.Z == e.level })
	switch {
	case e.level < 0:
		return levels[at+1].Z, true
	case at == 0 || e.level == takeoff.Sky:
		return 0, false
	}
	return levels[at-1].Z, true
}

// settleLevel moves off an upper level that an edit has taken away.
func (e *Editor) settleLevel() {
	if e.level < 0 {
		return
	}
	for _, level := range slices.Backward(e.state.Survey.Levels()) {
		if level.Z <= e.level {
			e.level = level.Z
			return
		}
	}
}
