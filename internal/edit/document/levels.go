package document

import (
	"cmp"
	"slices"
	"strconv"

	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/selection"
	"keepwright/model"
)

// Level returns the height of the level shown.
func (d *Document) Level() model.Length { return d.level }

// Levels lists the design's levels, lowest first, with the one shown even if it is still empty.
func (d *Document) Levels() []takeoff.Level {
	levels := d.state.Survey.Levels()
	at, found := findLevel(levels, d.level)
	if found {
		return levels
	}
	ground, _ := findLevel(levels, 0)
	empty := takeoff.Level{Z: d.level, Height: d.level, Name: "Dungeon " + strconv.Itoa(ground-at+1)}
	return slices.Insert(levels, at, empty)
}

func findLevel(levels []takeoff.Level, z model.Length) (at int, found bool) {
	return slices.BinarySearchFunc(levels, z, func(l takeoff.Level, z model.Length) int { return cmp.Compare(l.Z, z) })
}

// LevelNote says which story of the selected structure starts on a level, since structures with taller or lower
// stories do not all meet the same levels. It also marks the level of a selected dungeon.
func (d *Document) LevelNote(level takeoff.Level) string {
	r, ok := d.Selected().Sole()
	if !ok || r.InOpen() {
		return ""
	}
	m := d.state.Survey.Structure(r.ID)
	tier := m.TierAt(level.Z)
	switch {
	case tier < 0 || m.OpenToSky():
		return ""
	case len(m.Stories) == 0:
		return "selected"
	case m.Tiers[tier].Base < level.Z:
		return "in story " + strconv.Itoa(tier+1)
	default:
		return "story " + strconv.Itoa(tier+1)
	}
}

// SetLevel shows another level. Structures stay selected, and with them things in the open. What is on a floor
// does not.
func (d *Document) SetLevel(z model.Length) {
	d.Interrupt()
	if z == d.level {
		return
	}
	d.level = z
	withStructures := slices.ContainsFunc(d.selected, selection.Ref.IsWhole)
	d.selected = slices.DeleteFunc(slices.Clone(d.selected), func(r selection.Ref) bool {
		stays := r.IsWhole() || withStructures && r.InOpen()
		return !stays
	})
}

// StepLevel goes up or down the levels.
func (d *Document) StepLevel(by int) {
	levels := d.Levels()
	at, _ := findLevel(levels, d.level)
	d.SetLevel(levels[min(max(at+by, 0), len(levels)-1)].Z)
}

// TracedLevel returns the level that shows faintly for tracing: the one below, or underground the one above.
func (d *Document) TracedLevel() (model.Length, bool) {
	levels := d.Levels()
	at, _ := findLevel(levels, d.level)
	switch {
	case d.level < 0:
		return levels[at+1].Z, true
	case at == 0 || d.level == takeoff.Sky:
		return 0, false
	}
	return levels[at-1].Z, true
}

// settleLevel moves off an upper level that an edit has taken away.
func (d *Document) settleLevel() {
	if d.level < 0 {
		return
	}
	for _, level := range slices.Backward(d.state.Survey.Levels()) {
		if level.Z <= d.level {
			d.level = level.Z
			return
		}
	}
}
