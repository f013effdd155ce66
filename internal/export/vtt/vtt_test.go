package vtt

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"keepwright/internal/design/takeoff"
	"keepwright/model/keepfile"
)

// hall is 30' by 20', with a 5' door in the middle of its north wall and a window in its south wall.
const hall = `{"type": "building", "outline": {"rect": [0, 0, 30, 20]}, "roof": {"type": "flat"},
	"stories": [{"material": "hard-stone", "thickness": 5, "openings": [
		{"type": "door", "at": [15, 0], "width": 5}, {"type": "window", "at": [15, 20]}]}]}`

func surveyOf(t *testing.T, structures string) *takeoff.Survey {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright": 1, "name": "Map", "structures": [` + structures + `]}`))
	if err != nil {
		t.Fatal(err)
	}
	return takeoff.Measure(d)
}

func ignoreProgress(float64) {}

func TestAMapIsMeasuredInSquaresFromItsCorner(t *testing.T) {
	data, picture, err := Encode(t.Context(), surveyOf(t, hall), 0, ignoreProgress)
	if err != nil {
		t.Fatal(err)
	}
	var f file
	if err := json.Unmarshal(data, &f); err != nil {
		t.Fatal(err)
	}
	// The hall is six squares long, and has two more on each side.
	config, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil || f.Resolution.Size != (point{X: 10, Y: 10}) || config.Width != 700 || config.Height != 700 {
		t.Errorf("the map is %+v, and its picture %+v (%v)", f.Resolution, config, err)
	}
	if len(f.Portals) != 2 {
		t.Fatalf("the portals are %+v", f.Portals)
	}
	door, window := f.Portals[0], f.Portals[1]
	if !door.Closed || door.Position != (point{X: 5, Y: 2.5}) || window.Closed || window.Position.Y != 5.5 {
		t.Errorf("the door is %+v, and the window %+v", door, window)
	}
	corners := slices.Concat(f.Sight...)
	for _, want := range []point{{X: 2, Y: 2}, {X: 8, Y: 6}, {X: 3, Y: 3}, {X: 7, Y: 5}} {
		if !slices.Contains(corners, want) {
			t.Errorf("no wall has a corner at %v: %v", want, f.Sight)
		}
	}
}

func TestWhatCannotBeMappedIsRefused(t *testing.T) {
	const farWall = `{"type": "wall", "path": [[11000, 0], [11010, 0]],
		"stories": [{"material": "wood", "thickness": 1}]}`
	for want, structures := range map[string]string{"nothing to map": "", "10,240' across": hall + "," + farWall} {
		_, _, err := Encode(t.Context(), surveyOf(t, structures), 0, ignoreProgress)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestACancelledMapIsNotPainted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err := Encode(ctx, surveyOf(t, hall), 0, func(float64) { t.Error("painting began") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
