package editor

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/view3d"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// fiddle does one thing that a user might, sensible or not.
func fiddle(t *rapid.T, h *hand) {
	place := func() float64 { return float64(rapid.IntRange(0, 24).Draw(t, "place")) * 2.5 }
	commands := []func(){
		h.AddStory, h.CopyStoryUp, h.RemoveStory, h.Duplicate, h.Copy, h.Cut, h.Paste, h.Delete, h.Enter, h.Escape, h.Backspace,
		h.SelectAll, h.BringToFront, h.SendToBack, h.TowersOnCorners, h.NumberRooms, h.AddDungeonLevel, h.Undo, h.Redo, h.Leave,
		func() { h.Rotate(90) }, func() { h.Rotate(15) }, func() { h.Mirror(true) }, func() { h.Nudge(geom.XY(1, 0), true) },
		func() { h.StepLevel(1) }, func() { h.StepLevel(-1) }, func() { h.keys("22x17\n") }, func() { h.shift = !h.shift },
	}
	switch rapid.IntRange(0, 11).Draw(t, "kind") {
	case 0, 1, 2:
		h.SetTool(rapid.SampledFrom(Tools).Draw(t, "tool"))
		h.SetVariant(rapid.IntRange(0, len(h.Tool().Variants)-1).Draw(t, "variant"))
		h.drag(place(), place(), place(), place())
	case 3:
		h.keys("v")
		h.drag(place(), place(), place(), place())
	case 4:
		h.doubleClick(place(), place())
	case 5:
		h.click(place(), place())
	case 6, 7:
		f := rapid.SampledFrom(slices.Concat(h.Inspector().Fields, h.Inspector().Fields, h.PhaseForm(0).Fields, h.CalendarForm().Fields[4:])).Draw(t, "field")
		_ = f.Set(rapid.SampledFrom(append(f.Choices, "true", "false", "3", "25", "")).Draw(t, "value")) // may be refused
	case 8:
		actions := h.ActionsAt(h.point(place(), place()))
		for _, c := range h.Concerns() {
			if mend, ok := h.Mend(c); ok {
				actions = append(actions, mend, Action{Run: func() { h.Reveal(c.Parts) }})
			}
		}
		for _, line := range h.SelectedLines() {
			actions = append(actions, Action{Run: func() { h.Reveal(line.Parts) }})
		}
		if len(actions) > 0 {
			rapid.SampledFrom(actions).Draw(t, "action").Run()
		}
	case 9:
		h.pull(place(), place(), place(), place()) // and the next thing interrupts it
	default:
		rapid.SampledFrom(commands).Draw(t, "command")()
	}
	h.Scene(mapstyle.Light, 0)
}

func encode(t *rapid.T, d *model.Design) []byte {
	data, err := keepfile.EncodeCompact(d)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func figures(t *rapid.T, e *costing.Estimate) string {
	data, err := json.Marshal(e)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRandomEditsSurviveUndoRedoSaveAndLoad(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		h := newHand(t)
		versions := map[int][]byte{0: encode(rt, h.State().Design)} // by depth of undo
		h.OnCommit = func(s State) { versions[len(h.undo)] = encode(rt, s.Design) }
		for range rapid.IntRange(10, 40).Draw(rt, "edits") {
			fiddle(rt, h)
			saved := encode(rt, h.State().Design)
			loaded, err := keepfile.Decode(saved)
			if err != nil {
				rt.Fatalf("the editor made a design that cannot be read: %v", err)
			}
			if again := encode(rt, loaded); !bytes.Equal(again, saved) {
				rt.Fatalf("saved %s\nloaded %s", saved, again)
			}
			if kept, fresh := figures(rt, h.State().Estimate), figures(rt, costing.Price(loaded, book)); kept != fresh {
				rt.Fatalf("priced edit by edit: %s\nfrom scratch: %s", kept, fresh)
			}
		}
		plan, err := h.Plan()
		if err != nil {
			rt.Fatal(err)
		}
		for _, day := range []int64{plan.WorkingDays / 3, plan.WorkingDays} {
			view3d.Isometric(plan.On(day).Survey, 0, mapstyle.Light)
		}
		h.OnCommit = nil
		h.abandon()
		depth := len(h.undo)
		for step := range 2 * depth {
			if step < depth {
				h.Undo()
			} else {
				h.Redo()
			}
			if got, want := encode(rt, h.State().Design), versions[len(h.undo)]; !bytes.Equal(got, want) {
				rt.Fatalf("%d steps from the start: %s\nwant %s", len(h.undo), got, want)
			}
		}
	})
}
