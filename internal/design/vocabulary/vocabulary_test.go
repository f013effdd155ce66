package vocabulary_test

import (
	"slices"
	"testing"

	"keepwright/internal/design/vocabulary"
)

func TestTheListsHoldTheBooksKeywords(t *testing.T) {
	for _, c := range []struct {
		name      string
		got, want []string
	}{
		{name: "games", got: vocabulary.GameIDs(), want: []string{"bfrpg", "acks", "adnd", "pathfinder", "dnd3e"}},
		{name: "first wall rows", got: vocabulary.WallRows()[:2], want: []string{"paper", "glass"}},
		{
			name: "first whole constructions",
			got:  vocabulary.Constructions(vocabulary.Whole)[:2],
			want: []string{"barbican", "bartizan"},
		},
		{
			name: "additions and tops",
			got:  vocabulary.Constructions(vocabulary.Addition, vocabulary.Top),
			want: []string{"batter", "buttress", "pilaster", "hoarding", "battlement", "merlon", "parapet"},
		},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, c.got, c.want)
		}
	}
}

func TestAGameIsFoundByItsIDOrByDefault(t *testing.T) {
	for id, want := range map[string]string{"": "Basic Fantasy", "adnd": "AD&D", "gurps": ""} {
		game, found := vocabulary.FindGame(id)
		if game.Name != want || found != (want != "") {
			t.Errorf("%q: got %q and %v, want %q", id, game.Name, found, want)
		}
	}
}
