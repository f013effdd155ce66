package change_test

import (
	"slices"
	"testing"

	"keepwright/internal/edit/edittest"
	"keepwright/model"
)

func TestACopiedUpperStoryLeavesOutItsWaysIn(t *testing.T) {
	h := edittest.Written(t, `"structures":[{"type":"building","name":"Keep",
		"outline":{"rect":[0,0,40,40]},"stories":[`+
		edittest.StoneStory+`,{"height":10,"material":"hard-stone","thickness":1,
		"partitions":[{"path":[[1,20],[39,20]]}],"openings":[
			{"type":"entrance","at":[20,0],"width":5,"height":8},{"type":"door","at":[10,40]},
			{"type":"window","at":[0,10]},{"type":"door","at":[20,20]}]}]}]`)
	h.StepLevel(1)
	h.CopyStoryUp()
	stories := h.Structure(0).Stories
	if got, want := stories[2].Openings, stories[1].Openings[2:]; !slices.Equal(got, want) {
		t.Errorf("the copy has %+v, want the window and the inner door", got)
	}
}

func TestAStoryStepsBack(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	h.AddStory()
	h.Set("Stepped back", "true", "West to east", "20")
	// Below: 1,620 + 160 and a ledge of 80. Above, 20' x 40': 900 + 30 + 80. Then + 20%.
	h.WantTotal(3444)
}

func TestOneSideCanHaveAnotherWallOrNone(t *testing.T) {
	h := edittest.New(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 50)
	h.Pick(12, 2)
	h.Click(12, 2)
	h.Set("Thickness", "10'")
	// 50' x 260 + (40' + 40' + 40') x 90, a floor of 40' x 35' and the roof, + 10%.
	h.WantTotal(3047)
	h.Set("No wall", "true")
	// (50' + 50' + 40') x 90, a floor of 40' x 45' and the roof, + 10%.
	h.WantTotal(1859)
}

func TestRoomsAreFoundNamedAndNumbered(t *testing.T) {
	h := edittest.Hall(t)
	h.Click(25, 28)
	if shown := h.Inspector(); shown.Detail != "780 sq ft" { // 40' x 19.5'
		t.Errorf("the room has %s, want 780 sq ft", shown.Detail)
	}
	h.Set("Name", "Hall", "Note", "Cold", "Secret", "true", "Number", "1")
	h.NumberRooms()
	rooms := h.Structure(0).Stories[0].Rooms
	want := model.Room{At: rooms[0].At, Name: "Hall", Number: "1", Note: "Cold", Secret: true}
	if len(rooms) != 2 || rooms[0] != want || rooms[1].Number != "2" {
		t.Errorf("the rooms are %+v", rooms)
	}
}
