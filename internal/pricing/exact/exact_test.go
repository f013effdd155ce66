package exact_test

import (
	"testing"

	"keepwright/internal/pricing/exact"
	"keepwright/model"
)

func TestHalvesRoundUp(t *testing.T) {
	for halves, want := range map[int64]int64{1: 1, 5: 3, 4: 2, -1: 0} {
		if got := exact.Fraction(halves, 2).Round(); got != want {
			t.Errorf("%d halves round to %d, want %d", halves, got, want)
		}
	}
}

func TestMeasuredFiguresLoseTheirFloatingPointError(t *testing.T) {
	tenth := 0.1
	if sum := exact.Measured(tenth + tenth + tenth); !sum.Times(exact.Whole(10)).Is(3) {
		t.Errorf("three tenths are %v", sum)
	}
	if inch := exact.Measured(1.0 / 12); inch.Minus(exact.Feet(model.Foot/12)).Sign() != 0 {
		t.Errorf("an inch is %v", inch)
	}
}

func TestTheZeroValueIsZero(t *testing.T) {
	var zero exact.Number
	if got := zero.Plus(exact.Whole(2500)).Per(2).String(); got != "1,250" {
		t.Errorf("got %s, want 1,250", got)
	}
}
