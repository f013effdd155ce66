package standard_test

import (
	"testing"

	"keepwright/internal/design/standard"
	"keepwright/model"
)

func TestEachBookIsACopyOfItsOwn(t *testing.T) {
	standard.Book().Material("hard-stone").Walls[0].GP = 0
	if gp, _ := standard.Book().WallPrice("hard-stone", model.Foot); gp != 40*model.One {
		t.Errorf("a 1' section of hard stone costs %v gp, want 40", gp.Float())
	}
}

func TestANewDesignMakesTheFirstChoiceOfEveryRuling(t *testing.T) {
	for _, ruling := range standard.Rulings() {
		if chosen := ruling.Chosen(model.New("Keep").Rulings); chosen != ruling.Choices[0] {
			t.Errorf("%s is %q, want %q", ruling.Key, chosen.ID, ruling.Choices[0].ID)
		}
		if chosen := ruling.Chosen(model.Rulings{}); chosen.ID != "" {
			t.Errorf("%s is %q with no choice made", ruling.Key, chosen.ID)
		}
	}
}
