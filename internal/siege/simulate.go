package siege

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"keepwright/internal/words"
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
	Trials    int    `json:"trials"`
	// Failed counts the trials in which every gun burst first; the spreads leave them out.
	Failed int `json:"failed"`
	// Shots include misses, and are those of the whole train.
	Shots      Spread  `json:"shots"`
	Seconds    Spread  `json:"seconds"`
	Crew       int     `json:"crew"`
	TrainGP    float64 `json:"train_gp"`
	Ammunition float64 `json:"ammunition_gp"`
}

// battery is one engine within a trial.
type battery struct {
	*Attack
	Gun
	// hit is the roll of its next hit, which is its shot number Shots.
	hit int
}

func (b *battery) time() float64 {
	if b.Destroyed {
		return math.Inf(1)
	}
	return b.Setup + float64(b.Shots)*b.Seconds
}

// fire goes on to the engine's next hit.
func (b *battery) fire(r *rand.Rand, taken int) {
	for !b.Destroyed {
		need := b.need(b.Shots, taken)
		if b.Shots >= Settled && b.Misfires == nil {
			// Once the aim is settled, a run of misses is one draw from the geometric distribution.
			b.Shots += 1 + int(r.ExpFloat64()/missRate[need])
			b.hit = need + r.IntN(21-need)
			return
		}
		b.Shots++
		if b.hit = D20.Roll(r); b.misfires(&b.Gun, b.hit) {
			b.misfire(&b.Gun, D20.Roll(r))
		} else if b.hit >= need {
			return
		}
	}
}

// missRate is -ln(chance to miss), by the roll needed.
var missRate = func() (rates [21]float64) {
	for need := 1; need <= 20; need++ {
		rates[need] = -math.Log(float64(need-1) / 20)
	}
	return rates
}()

// Simulate runs a train, which has one Attack for each engine, against one target. A seed always gives the same result.
func Simulate(ctx context.Context, train []Attack, trials int, seed uint64) (Forecast, error) {
	if trials < 1 || trials > MaxTrials || len(train) < 1 || len(train) > MaxEngines {
		return Forecast{}, fmt.Errorf("use from 1 to %s trials, and from 1 to %d engines", words.Int(MaxTrials), MaxEngines)
	}
	f := Forecast{Trials: trials}
	var guns []battery
	for i := range train {
		a := &train[i]
		f.Crew, f.TrainGP = f.Crew+a.Crew, f.TrainGP+a.GP
		if reason := a.Hopeless(); reason != "" {
			f.Reason = a.Name + ": " + reason
		} else {
			guns = append(guns, battery{Attack: a})
		}
	}
	r, budget := rand.New(rand.NewPCG(seed, 0)), mostHits
	var shots, seconds []float64
	for n := 0; n < trials && len(guns) > 0; n++ {
		at, err := trial(ctx, guns, r, &budget)
		if err != nil {
			return f, err
		} else if math.IsInf(at, 1) {
			f.Failed++
			continue
		}
		fired := 0.0
		for _, g := range guns {
			count := min(float64(g.Shots), max(math.Floor((at-g.Setup)/g.Seconds+1e-9), 0))
			fired, f.Ammunition = fired+count, f.Ammunition+count*g.ShotGP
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

// trial returns the time of the breach, or infinity if there is none.
func trial(ctx context.Context, guns []battery, r *rand.Rand, budget *int) (float64, error) {
	var taken [2]Damage // by the section, and by the whole structure
	pool := func(g *battery) *int {
		if g.Whole {
			return &taken[1][g.Pool]
		}
		return &taken[0][g.Pool]
	}
	for i := range guns {
		guns[i].Gun = Gun{}
		guns[i].fire(r, 0)
	}
	for hits := 0; ; hits++ {
		// One trial can be long by itself, so it too must be able to stop.
		if *budget < 0 {
			return 0, errors.New("this would take too long to work out; use fewer trials")
		} else if hits%1024 == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		next := &guns[0]
		for i := 1; i < len(guns); i++ {
			if guns[i].time() < next.time() {
				next = &guns[i]
			}
		}
		if *budget -= len(guns) + next.Damage.Count/dicePerHit; next.Destroyed {
			return next.time(), nil
		}
		sum := pool(next)
		if *sum += next.Net(next.Damage.Roll(r)*next.multiplier(next.hit), *sum); *sum >= next.Goal {
			return next.time(), nil
		}
		next.fire(r, *sum)
	}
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
		fmt.Sprintf("%s on average; 8 sieges in 10 take %s to %s.", words.Count(math.Round(f.Shots.Mean), "shot"), words.Number(f.Shots.P10), words.Number(f.Shots.P90)),
		fmt.Sprintf("%s on average; 8 in 10 take %s to %s.", Duration(f.Seconds.Mean), Duration(f.Seconds.P10), Duration(f.Seconds.P90)),
		fmt.Sprintf("The train costs %s gp, with a crew of %d and %s gp of ammunition.", words.Number(f.TrainGP), f.Crew, words.Rounded(f.Ammunition, 0)),
	}
	if f.Failed > 0 {
		lines = append(lines, fmt.Sprintf("In %s%% of sieges, left out here, every gun bursts first.", words.Rounded(100*float64(f.Failed)/float64(f.Trials), 1)))
	}
	if f.Reason != "" {
		lines = append(lines, "No help from the "+f.Reason+".")
	}
	return lines
}
