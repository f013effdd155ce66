package sample_test

import (
	"testing"

	"keepwright/internal/design/check"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/standard"
	"keepwright/model"
)

// A benchmark of a design that no file could hold, or that had shrunk, would flatter the program.
func TestEverySampleIsSoundAndOfItsStatedSize(t *testing.T) {
	for d, structures := range map[*model.Design]int{
		sample.Castle():               40,
		sample.City():                 400,
		sample.Towers(30, 7):          30,
		sample.FoldedWall(40, 900, 3): 1,
	} {
		if len(d.Structures) != structures {
			t.Errorf("%s has %d structures, want %d", d.Name, len(d.Structures), structures)
		}
		if err := check.Design(d, standard.Book()); err != nil {
			t.Errorf("%s: %v", d.Name, err)
		}
	}
}

func TestTheLargeOfEachPairIsTenTimesTheSmall(t *testing.T) {
	size := func(d *model.Design) int { return len(d.Structures) * max(len(d.Structures[0].Path)-1, 1) }
	for _, pair := range sample.Pairs() {
		if size(pair.Large) != 10*size(pair.Small) {
			t.Errorf("%s: the sizes are %d and %d", pair.Name, size(pair.Small), size(pair.Large))
		}
	}
}
