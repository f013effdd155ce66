package generate_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate"
	"keepwright/model"
	"keepwright/model/keepfile"
)

var book = costing.BasicFantasy()

func TestMain(m *testing.M) {
	// Defaults that the command line may still override.
	_, _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true"), flag.Set("rapid.shrinktime", "1s")
	os.Exit(m.Run())
}

// ranges are the budgets that docs/generator.md promises.
var ranges = map[string][2]float64{
	"tower": {5000, 1e6}, "keep": {5000, 1e6}, "motte-and-bailey": {5000, 500e3}, "castle": {5000, 1e6},
	"concentric": {12000, 1e6}, "temple": {5000, 1e6}, "guildhouse": {5000, 1e6}, "fort": {5000, 500e3},
}

func order(style string, budget, seed int64) generate.Request {
	return generate.Request{Style: style, Measure: generate.Budget, Amount: budget, Seed: seed}
}

// sound generates a design, and holds it to the promises that all of them make.
func sound(t rapid.TB, r generate.Request) (*model.Design, *costing.Estimate) {
	t.Helper()
	d, err := generate.Design(context.Background(), r, book)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	data, err := keepfile.Encode(d)
	if err == nil {
		d, err = keepfile.Decode(data)
	}
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	e := costing.Price(d, book)
	if len(e.Findings) > 0 || !e.Complete {
		t.Fatalf("%+v: findings %v", r, e.Findings)
	}
	if r.Measure == generate.Budget && (e.Total > r.Amount || 100*e.Total < 95*r.Amount) {
		t.Fatalf("%+v costs %d", r, e.Total)
	}
	return d, e
}

func TestAnyBudgetInAStylesRangeIsSpentTo95Percent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 3 {
			style := rapid.SampledFrom(generate.Styles()).Draw(t, "style")
			from, to := ranges[style][0], ranges[style][1]
			budget := from * math.Pow(to/from, float64(rapid.Uint32().Draw(t, "budget")*2654435761%1001)/1000)
			sound(t, order(style, int64(budget), rapid.Int64().Draw(t, "seed")))
		}
	})
}

func TestASeedAlwaysGivesTheSamePlanAndOthersGiveOthers(t *testing.T) {
	for _, style := range generate.Styles() {
		plans := map[string]bool{}
		for seed := range int64(6) {
			d, _ := sound(t, order(style, 30_000, seed))
			if again, _ := sound(t, order(style, 30_000, seed)); !reflect.DeepEqual(d, again) {
				t.Errorf("%s, seed %d, came out differently twice", style, seed)
			}
			var plan []geom.Box
			for _, m := range takeoff.Measure(d).Structures {
				plan = append(plan, m.Bounds)
			}
			plans[fmt.Sprint(plan)] = true
		}
		if len(plans) < 6 {
			t.Errorf("six seeds of %s gave only %d plans", style, len(plans))
		}
	}
}

func TestTooSmallABudgetIsToldTheLeastAndTheLeastIsEnough(t *testing.T) {
	for _, style := range generate.Styles() {
		_, err := generate.Design(context.Background(), order(style, 100, 1), book)
		little, ok := errors.AsType[*generate.TooLittle](err)
		if !ok || float64(little.Least) > ranges[style][0] {
			t.Fatalf("%s: %v", style, err)
		}
		for seed := range int64(10) {
			sound(t, order(style, little.Least+little.Least*seed/25, seed))
		}
		if _, err := generate.Design(context.Background(), order(style, little.Least-1, 2), book); err == nil {
			t.Errorf("a %s came for less than the least", style)
		}
	}
}

func TestItHoldsTheResidentsOrUnitsAskedFor(t *testing.T) {
	for seed, style := range generate.Styles() {
		r := generate.Request{Style: style, Measure: generate.Residents, Amount: 90, Seed: int64(seed)}
		if _, e := sound(t, r); e.Residents < 90 || e.Residents > 135 {
			t.Errorf("%s holds %d residents", style, e.Residents)
		}
		r.Measure, r.Amount = generate.Units, 25
		if _, e := sound(t, r); e.UnitCapacity < 25*model.One || e.UnitCapacity > 38*model.One {
			t.Errorf("%s holds %v units", style, e.UnitCapacity.Float())
		}
	}
}

func TestItBuildsInTheMaterialAndOnTheSiteAskedFor(t *testing.T) {
	for seed, style := range generate.Styles() {
		for _, material := range book.MaterialIDs() {
			r := order(style, 40_000, int64(seed))
			r.Material, r.Foundation, r.Multiplier = material, model.Soil, 3*model.One/2
			d, _ := sound(t, r)
			if d.Site != (model.Site{Foundation: model.Soil, Multiplier: r.Multiplier}) {
				t.Errorf("%s is on %+v", style, d.Site)
			}
			for _, s := range d.Structures {
				for _, story := range s.Stories {
					if story.Material != material && (story.Material != "wood" || len(s.Stories) > 2) {
						t.Errorf("%s in %s has %s in %s", style, material, s.Name, story.Material)
					}
				}
			}
		}
	}
}

func TestAnOrderThatCannotBeMetSaysWhy(t *testing.T) {
	glass := order("keep", 9000, 1)
	glass.Material = "glass"
	for want, r := range map[string]generate.Request{
		`style "igloo" is unknown`: order("igloo", 9000, 1), `material "glass" is unknown`: glass,
		"costs at most about": order("fort", 1e9, 1), "budget_gp is -5": order("keep", -5, 1),
	} {
		if _, err := generate.Design(context.Background(), r, book); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// BenchmarkDesign also reports the slowest seed, since the target is for each one.
func BenchmarkDesign(b *testing.B) {
	for _, r := range []generate.Request{
		order("fort", 6000, 0), order("guildhouse", 8000, 0), order("tower", 9000, 0), order("motte-and-bailey", 14_000, 0), order("temple", 40_000, 0),
		order("keep", 45_000, 0), order("castle", 1e6, 0), order("concentric", 600_000, 0), order("concentric", 1e6, 0),
	} {
		b.Run(fmt.Sprint(r.Style, "-", r.Amount), func(b *testing.B) {
			var slowest float64
			for b.Loop() {
				before := b.Elapsed()
				r.Seed++
				if _, err := generate.Design(context.Background(), r, book); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, (b.Elapsed()-before).Seconds()*1000)
			}
			b.ReportMetric(slowest, "slowest-ms")
		})
	}
}
