package export

import (
	"strings"
	"testing"

	"keepwright/internal/drawing/paper"
	st "keepwright/internal/siege/siegetest"
)

func TestTheGMSheetGivesTheTroopsToManTheWalls(t *testing.T) {
	// The keep's 200' of wall take 120 troops for each 60'. The cottage takes none.
	cottage := `{"type": "building", "outline": {"rect": [100, 0, 30, 30]}, ` + st.Stories(1, "wood", 1) + `}`
	j := jobFor(st.Works(t, st.Keep(50, st.Stories(2, "hard-stone", 10)), cottage).Survey.Design)
	j.Sections = []paper.Section{paper.Briefing}
	path, _ := write(t, j, "gm.pdf")
	if text := pdfText(t, path); !strings.Contains(text, "400 troops") {
		t.Errorf("the sheet says:\n%s", text)
	}
}
