package cli_test

import (
	"os"
	"testing"
)

func TestAMapIsImportedOnceAndPriced(t *testing.T) {
	desk(t)
	// The picture is one pixel. The wall is 20' long, so it costs 2 sections x 40 gp + 10% = 88 gp.
	const fence = `{"resolution": {"map_size": {"x": 4, "y": 4}},
		"line_of_sight": [[{"x": 0, "y": 1}, {"x": 3, "y": 1}]],
		"portals": [{"bounds": [{"x": 3, "y": 1}, {"x": 4, "y": 1}], "closed": true}],
		"image": "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABAQAAAAA3bvkkAAAACklEQVQI12NoAAAAggCB3UNq9AAAAABJRU5ErkJggg=="}`
	if err := os.WriteFile("Fence.DD2VTT", []byte(fence), 0o600); err != nil {
		t.Fatal(err)
	}
	says(t, output(t, "import", "Fence.DD2VTT"), `Imported "Fence"`, "Made 1 free-standing wall and 1 door.")
	says(t, output(t, "import", "Fence.DD2VTT"), "already has")
	says(t, output(t, "cost", "fence"), "Fence: 88 gp")
	says(t, output(t, "cost", "Fence.DD2VTT"), "Fence: 88 gp")
	says(t, output(t, "Fence.DD2VTT"), "window on [Fence.DD2VTT]")
}
