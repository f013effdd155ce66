package paper

import (
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
)

func TestAMetricScaleIsTheLargestRoundRatioThatFits(t *testing.T) {
	space := geom.XY(100*millimetre, 100*millimetre)
	for metres, want := range map[float64]string{
		3:    "1:50, or 1 cm to 0.5 m",
		19.9: "1:200, or 1 cm to 2 m",
		20.1: "1:250, or 1 cm to 2.5 m",
		90:   "1:1,000, or 1 cm to 10 m",
	} {
		feet := feetPerInch(geom.XY(metres/0.3, 1), space, humanize.Metric)
		if got := describeScale(feet, humanize.Metric); got != want {
			t.Errorf("%v m in 100 mm is at %q, want %q", metres, got, want)
		}
	}
}
