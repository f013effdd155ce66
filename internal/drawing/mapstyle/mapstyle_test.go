package mapstyle

import (
	"image/color"
	"math"
	"testing"
)

// contrast returns the ratio that the web accessibility guidelines define.
func contrast(a, b color.NRGBA) float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	light := func(c color.NRGBA) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) }
	return (max(light(a), light(b)) + 0.05) / (min(light(a), light(b)) + 0.05)
}

func TestTextReadsOnPaperAndFloorsInEveryScheme(t *testing.T) {
	for scheme, p := range map[string]*Palette{"light": Light, "dark": Dark, "print": Print} {
		for name, ink := range map[string]color.NRGBA{"ink": p.Ink, "faint": p.Faint, "accent": p.Accent} {
			if ratio := min(contrast(ink, p.Paper), contrast(ink, p.Floor)); ratio < 4.5 {
				t.Errorf("%s in the %s scheme has a contrast of %.1f, want 4.5", name, scheme, ratio)
			}
		}
	}
}

func TestMixingColours(t *testing.T) {
	got := Mix(color.NRGBA{R: 100, A: 255}, color.NRGBA{R: 200, G: 40, A: 255}, 0.25)
	if want := (color.NRGBA{R: 125, G: 10, A: 255}); got != want {
		t.Errorf("a quarter of the way is %v, want %v", got, want)
	}
	if faded := Alpha(got, 0.2); faded.A != 51 || faded.R != 125 {
		t.Errorf("at a fifth of its opacity it is %v", faded)
	}
}

func TestPaleMaterialsAreToldApartByTheirHatching(t *testing.T) {
	for material, want := range map[string]int{"wood": 0, "soft-stone": 1, "brick": 2, "obsidian": 2} {
		if got := Print.Masonry(material).Hatches; got != want {
			t.Errorf("%s is hatched in %d directions, want %d", material, got, want)
		}
	}
}

func TestLineWeightFollowsTheScaleWithinLimits(t *testing.T) {
	for scale, want := range map[float64]float64{0.1: 0.9, 3: 1.5, 4: 2, 100: 2.5} {
		if got := Weight(2, scale); got != want {
			t.Errorf("at a scale of %v a line of 2 points is %v wide, want %v", scale, got, want)
		}
	}
}
