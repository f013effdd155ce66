package sample_test

import (
	"slices"
	"testing"

	"keepwright/internal/design/check"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/standard"
)

func TestTheFurnishedCastleIsSoundAndHasFiveThousandPieces(t *testing.T) {
	d := sample.FurnishedCastle()
	if err := check.Design(d, standard.Book()); err != nil {
		t.Error(err)
	}
	if got := len(slices.Collect(shape.Furniture(d))); got != 5000 {
		t.Errorf("it has %d pieces", got)
	}
}
