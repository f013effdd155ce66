package siege_test

import (
	"math"
	"strings"
	"testing"

	"keepwright/internal/siege"
	"keepwright/internal/siege/adnd"
	"keepwright/internal/siege/bfrpg"
	"keepwright/internal/siege/games"
	"keepwright/internal/siege/pathfinder"
	st "keepwright/internal/siege/siegetest"
)

func meanOf(chances []float64) (mean float64) {
	for n, p := range chances {
		mean += float64(n) * p
	}
	return mean
}

// lobbedShots is the exact mean for 5d6 against 100 SP at DC 15. Only the first hit is rolled, and may be doubled.
func lobbedShots() float64 {
	toHit := 0.0
	stillMissing := 1.0
	for misses := range 200 {
		toHit += stillMissing
		stillMissing *= float64(14-min(2*misses, 10)) / 20
	}
	critical := toHit / 20 // each roll made has one chance in 20
	sureHits := func(sp int) float64 { return meanOf(exactly(sp, 0, chances(5, 6), func(int) float64 { return 1 })) }
	shots := toHit
	for damage, p := range chances(5, 6) {
		shots += p * ((1-critical)*sureHits(100-damage) + critical*sureHits(100-2*damage))
	}
	return shots
}

func TestForecastAndTrackerAgreeWithExactCalculation(t *testing.T) {
	const forecasts, tracked = 20000, 500
	for _, c := range []struct {
		game      siege.Game
		material  string
		thickness int
		order     string
		want      float64
	}{
		// Three sections take 7 hits each. The first shot hits half the time, and the rest 7 times in 10.
		{game: adnd.Game{}, material: "hard-stone", thickness: 10, order: "trebuchet to-hit=20", want: 1 + 20.5/0.7},
		{
			game: pathfinder.Game{}, material: "hard-stone", thickness: 10, order: "trebuchet-heavy dc=15",
			want: lobbedShots(),
		},
		{
			game: bfrpg.Game{}, material: "brick", thickness: 1, order: "ballista ammunition=stones",
			want: meanOf(exactly(20, 8, chances(2, 8), fallingAC(-3))),
		},
	} {
		t.Run(c.game.ID(), func(t *testing.T) {
			b := st.NewBattle(t, c.game, st.Works(t, st.Wall(st.Stories(3, c.material, c.thickness))))
			forecast := b.Forecast(b.At(0, 2), forecasts, c.order).Shots
			variance := 0.0
			shots := 0
			for _, n := range forecast.Sorted {
				variance += (n - c.want) * (n - c.want) / forecasts
			}
			for range tracked {
				b.Field = siege.NewField(b.Works, b.Game, nil)
				shots += b.Batter(b.At(0, 2), c.order)
			}
			// Four standard errors are allowed.
			if math.Abs(forecast.Mean-c.want) > 4*math.Sqrt(variance/forecasts) {
				t.Errorf("the forecast's mean is %v, want %.2f", forecast.Mean, c.want)
			}
			if mean := float64(shots) / tracked; math.Abs(mean-c.want) > 4*math.Sqrt(variance/tracked) {
				t.Errorf("the tracker's mean is %v, want %.2f", mean, c.want)
			}
		})
	}
}

func TestRollThatCannotBeMadeIsSaidInWords(t *testing.T) {
	works := st.Works(t, st.Wall(st.Stories(2, "brick", 5)))
	b := st.NewBattle(t, pathfinder.Game{}, works)
	st.Says(t, b.Aim(b.At(0, 2), "catapult-light dc=31").Describe(), "cannot hit on any roll")
	st.Says(t, b.Aim(b.At(0, 2), "cannon-large lobbed=yes").Describe(),
		"cannot hit until it has spent 3 shots, then needs 19 on a d20, falling to 15")
	st.Says(t, b.Do(b.At(0, 2), "cannon-large lobbed=yes", 20), "Rolls 20, but no roll is high enough: it fails.")
	b = st.NewBattle(t, adnd.Game{}, works)
	st.Says(t, b.Aim(b.At(0, 2), "trebuchet to-hit=30").Describe(), "spent 1 shot, then needs 17 on a d20")
}

func TestNoGameAsksForMoreThan20(t *testing.T) {
	works := st.Works(t, st.Wall(st.Stories(1, "wood", 1)))
	for _, g := range games.All {
		for _, attacker := range g.Attackers() {
			b := st.NewBattle(t, g, works)
			order := attacker.ID + " attack-bonus=-50 strength=-5 helpers=0 to-hit=20 dc=60 level=1 days=1 damage=9" +
				" hp-per-shp=1 shots-per-hour=1"
			text := b.Aim(b.At(0, 2), order).Describe()
			if b.Try(b.At(0, 2), order) == nil {
				text += b.Steps[0].Text
			}
			if strings.Contains(text, "needs 21") || strings.Contains(text, "needing 21") {
				t.Errorf("%s: %s", g.Name(), text)
			}
		}
	}
}
