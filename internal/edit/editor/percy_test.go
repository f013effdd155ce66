package editor

import "testing"

func TestDrawingSirPercysKeepGivesTheBooksFigure(t *testing.T) {
	h := newHand(t)
	h.keys("r")
	h.drag(0.4, -0.7, 49.1, 50.8)
	h.set("Thickness", "10'", "Story 1 height", "20 ft")
	h.keys("d")
	h.click(25.6, 46)
	h.set("Height", "20")
	h.wantTotal(9768) // (7,800 of wall + 90 of floor + 250 of flat roof) + 20%

	h.keys("i")
	h.drag(10, 35, 40, 35)
	h.set("Height", "10")

	h.AddStory()
	h.drag(10, 25, 40, 25)
	h.drag(20, 10, 20, 40)
	h.drag(30, 10, 30, 40)

	h.AddStory()
	h.set("Thickness", "5'")
	rooms := func() {
		h.drag(5, 20, 45, 20)
		h.drag(5, 30, 45, 30)
		for _, x := range []float64{15, 25, 35} {
			h.drag(x, 5, x, 20)
			h.drag(x, 30, x, 45)
		}
	}
	rooms()
	h.drag(15, 10, 45, 10)
	h.drag(5, 40, 25, 40)
	h.CopyStoryUp()

	h.set("Roof", "Slate", "Attic", "true")
	h.StepLevel(1)
	rooms()
	h.drag(5, 10, 45, 10)
	h.wantTotal(28208)

	h.Deselect()
	h.set("Interior walls", "Book's example")
	h.wantTotal(39296)
	if e := h.State().Estimate; e.WorkingDays != 198 || e.Residents != 25 || e.SHP != 5120 {
		t.Errorf("got %d days, %d residents and %d shp, want 198, 25 and 5120", e.WorkingDays, e.Residents, e.SHP)
	}
}
