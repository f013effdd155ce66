package directions_test

import (
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/edit/directions"
	"keepwright/internal/edit/editor"
	"keepwright/internal/edit/edittest"
	"keepwright/model/keepfile"
)

// The house has three rooms in a row. A door leads into the first and on into the second, and none into the third.
const house = `{"keepwright": 2, "structures": [{"type": "building", "name": "House",
	"outline": {"rect": [0, 0, 60, 20]}, "roof": {"type": "flat"},
	"stories": [{"material": "wood", "thickness": 1,
		"openings": [{"type": "door", "at": [0, 10]}, {"type": "door", "at": [20, 10]}],
		"partitions": [{"path": [[20, 0], [20, 20]]}, {"path": [[40, 0], [40, 20]]}],
		"rooms": [{"at": [30, 10], "name": "Study"}, {"at": [50, 10], "name": "Vault"}]}]}]}`

func wayTo(t *testing.T, p geom.Pt) *directions.Directions {
	t.Helper()
	d, err := keepfile.Decode([]byte(house))
	if err != nil {
		t.Fatal(err)
	}
	state := editor.New(d, edittest.Book).State()
	room, found := directions.RoomAt(state, p, 0)
	if !found {
		t.Fatalf("there is no room at %v", p)
	}
	return directions.To(state, room)
}

func TestTheWayListsEachDoorInTurn(t *testing.T) {
	way := wayTo(t, geom.XY(30, 10))
	if !way.Found || len(way.Steps) != 2 || !strings.HasSuffix(way.Summary, "through 2 doors.") {
		t.Fatalf("%s: %v", way.Summary, way.Steps)
	}
	if last := way.Steps[1].Text; !strings.HasPrefix(last, "2. ") || !strings.HasSuffix(last, "Study") {
		t.Errorf("the last step is %q", last)
	}
}

func TestADoorlessRoomHasNoWay(t *testing.T) {
	way := wayTo(t, geom.XY(50, 10))
	if way.Found || !strings.HasPrefix(way.Summary, "There is no way from outside to the Vault") {
		t.Errorf("got %q", way.Summary)
	}
}
