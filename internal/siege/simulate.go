package siege

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"keepwright/internal/design/humanize"
)

// Limits of a simulation.
const (
	MaxTrials  = 1_000_000
	MaxEngines = 100
	// mostHits bounds one simulation's work, to some seconds.
	mostHits = 200_000_000
	// dicePerHit take about as long to roll as the rest of a hit's work.
	dicePerHit = 12
)

// Spread summarises the trials.
type Spread struct {
	Mean float64 `json:"mean"`
	P10  float64 `json:"p10"`
	P50  float64 `json:"p50"`
	P90  float64 `json:"p90"`
	// Sorted holds every trial's figure.
	Sorted []float64 `json:"-"`
}

// Forecast is how long a siege train takes to breach one target.
type Forecast struct {
	CanBreach bool   `json:"can_breach"`
	Reason    string `json:"reason,omitzero"`
	// Hole is set if the figures are for a hole, because no engine goes for a whole breach.
	Hole   bool `json:"hole,omitzero"`
	Trials int  `json:"trials"`
	// Failed counts the trials in which every gun burst first; the spreads leave them out.
	Failed int `json:"failed"`
	// Shots include misses, and are those of the whole train.
	Shots      Spread  `json:"shots"`
	Seconds    Spread  `json:"seconds"`
	Crew       int     `json:"crew"`
	TrainGP    float64 `json:"train_gp"`
	Ammunition float64 `json:"ammunition_gp"`
}

// Simulate runs a train, which has one Attack for each engine, against one target. A seed always gives the same result.
func Simulate(ctx context.Context, train []Attack, trials int, seed uint64) (Forecast, error) {
	if trials < 1 || trials > MaxTrials || len(train) < 1 || len(train) > MaxEngines {
		return Forecast{}, fmt.Errorf("use from 1 to %s trials, and from 1 to %d engines", humanize.Int(MaxTrials), MaxEngines)
	}
	f := Forecast{Trials: trials}
	var useful []*Attack
	for i := range train {
		a := &train[i]
		f.Crew, f.TrainGP = f.Crew+a.Crew, f.TrainGP+a.GP
		if reason := a.Hopeless(); reason != "" {
			f.Reason = a.Name + ": " + reason
		} else {
			useful = append(useful, a)
		}
	}
	if len(useful) == 0 {
		return f, nil
	}
	r := rand.New(rand.NewPCG(seed, 0))
	siege := newBombardment(useful)
	f.Hole = siege.onlyHoles
	var shots, seconds []float64
	for range trials {
		at, err := siege.trial(ctx, r)
		if err != nil {
			return f, err
		} else if math.IsInf(at, 1) {
			f.Failed++
			continue
		}
		fired := 0.0
		for i := range siege.guns {
			count := siege.guns[i].fired(at)
			fired += count
			f.Ammunition += count * siege.guns[i].ShotGP
		}
		shots, seconds = append(shots, fired), append(seconds, at)
	}
	if f.CanBreach = len(shots) > 0; f.CanBreach {
		f.Shots, f.Seconds, f.Ammunition = spread(shots), spread(seconds), math.Round(100*f.Ammunition/float64(len(shots)))/100
	} else if f.Failed > 0 {
		f.Reason = "every gun bursts first"
	}
	return f, nil
}

func spread(values []float64) Spread {
	slices.Sort(values)
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	at := func(percent int) float64 { return values[(len(values)*percent+99)/100-1] }
	return Spread{math.Round(100*sum/float64(len(values))) / 100, at(10), at(50), at(90), values}
}

// Summary gives a forecast in sentences.
func (f Forecast) Summary() []string {
	if !f.CanBreach {
		return []string{"Cannot breach. " + f.Reason + "."}
	}
	lines := []string{
		fmt.Sprintf("%s on average; 8 sieges in 10 take %s to %s.",
			humanize.Count(math.Round(10*f.Shots.Mean)/10, "shot"), humanize.Number(f.Shots.P10), humanize.Number(f.Shots.P90)),
		fmt.Sprintf("%s on average; 8 in 10 take %s to %s.", Duration(f.Seconds.Mean), Duration(f.Seconds.P10), Duration(f.Seconds.P90)),
		fmt.Sprintf("The train costs %s gp, with a crew of %d and %s gp of ammunition.", humanize.Number(f.TrainGP), f.Crew, humanize.Rounded(f.Ammunition, 0)),
	}
	if f.Hole {
		lines = append(lines, "That makes a hole. A breach takes the whole column, from top to bottom.")
	}
	if f.Failed > 0 {
		lines = append(lines, fmt.Sprintf("In %s%% of sieges, left out here, every gun bursts first.", humanize.Rounded(100*float64(f.Failed)/float64(f.Trials), 1)))
	}
	if f.Reason != "" {
		lines = append(lines, "No help from the "+f.Reason+".")
	}
	return lines
}
