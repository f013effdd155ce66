package export

import (
	"path/filepath"
	"testing"

	"keepwright/internal/generate/templates"
)

func TestAPlayersCopyMayReplaceAnEarlierOneButNotTheWholeDesign(t *testing.T) {
	path := filepath.Join(t.TempDir(), "own.keep")
	for _, template := range templates.All() {
		d, err := template.Design()
		if err != nil {
			t.Fatal(err)
		}
		d.Budget = 5000
		players := jobFor(d)
		players.Players = true
		for _, oldIsForPlayers := range []bool{false, true} {
			old := jobFor(d)
			old.Players = oldIsForPlayers
			_, err := old.Write(t.Context(), path)
			if err != nil || players.WouldLoseSecrets(path) == oldIsForPlayers {
				t.Errorf("%s, for players %v, is judged wrongly; the error is %v", d.Name, oldIsForPlayers, err)
			}
		}
	}
}
