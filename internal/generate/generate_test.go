package generate_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/generate"
	"keepwright/model"
	"keepwright/model/keepfile"
)

var book = costing.BasicFantasy()

var orders = flag.Int("orders", 5, "how many random budgets each style is tried with")

// promised holds the budgets that docs/generator.md says each style can meet.
var promised = map[string]struct{ least, most float64 }{
	"tower":            {least: 5000, most: 1e6},
	"plain-tower":      {least: 5000, most: 300e3},
	"keep":             {least: 5000, most: 1e6},
	"motte-and-bailey": {least: 5000, most: 500e3},
	"castle":           {least: 5000, most: 1e6},
	"concentric":       {least: 12000, most: 1e6},
	"temple":           {least: 5000, most: 1e6},
	"guildhouse":       {least: 5000, most: 1e6},
	"fort":             {least: 5000, most: 500e3},
}

func order(style string, budget, seed int64) generate.Request {
	return generate.Request{Style: style, Measure: generate.Budget, Amount: budget, Seed: seed}
}

func designOf(t *testing.T, r generate.Request) *model.Design {
	t.Helper()
	d, err := generate.Design(t.Context(), r, book)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return d
}

// sound generates a design, and holds it to the promises that all of them make.
func sound(t *testing.T, r generate.Request) (*model.Design, *costing.Estimate) {
	t.Helper()
	return keepsItsPromises(t, r, designOf(t, r))
}

func keepsItsPromises(t *testing.T, r generate.Request, made *model.Design) (*model.Design, *costing.Estimate) {
	t.Helper()
	data, err := keepfile.EncodeCompact(made)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	d, err := keepfile.Decode(data)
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
	checkOutside(t, r, d)
	return d, e
}

// Each style's range is cut into bands, from humble to grand, and a budget is drawn from every band. After a change to
// a style, run this with -orders=100.
func TestAnyBudgetInAStylesRangeIsSpentTo95Percent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, style := range generate.Styles() {
		span := promised[style]
		for band := range *orders {
			share := (float64(band) + random.Float64()) / float64(*orders)
			budget := span.least * math.Pow(span.most/span.least, share)
			sound(t, order(style, int64(budget), int64(random.Uint64())))
		}
	}
}

func TestASeedAlwaysGivesTheSamePlanAndOthersGiveOthers(t *testing.T) {
	for _, style := range generate.Styles() {
		plans := map[string]bool{}
		for seed := range int64(6) {
			d := designOf(t, order(style, 30_000, seed))
			if seed == 0 && !reflect.DeepEqual(d, designOf(t, order(style, 30_000, seed))) {
				t.Errorf("%s came out differently twice", style)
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
		_, err := generate.Design(t.Context(), order(style, 100, 1), book)
		little, ok := errors.AsType[*generate.TooLittle](err)
		if !ok || float64(little.Least) > promised[style].least {
			t.Fatalf("%s: %v", style, err)
		}
		for _, seed := range []int64{0, 1, 4, 9} {
			sound(t, order(style, little.Least+little.Least*seed/25, seed))
		}
		if _, err := generate.Design(t.Context(), order(style, little.Least-1, 2), book); err == nil {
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
		r.Measure = generate.Units
		r.Amount = 25
		if _, e := sound(t, r); e.UnitCapacity < 25*model.One || e.UnitCapacity > 38*model.One {
			t.Errorf("%s holds %v units", style, e.UnitCapacity.Float())
		}
	}
}

func TestItBuildsInTheMaterialAndOnTheSiteAskedFor(t *testing.T) {
	for seed, style := range generate.Styles() {
		for _, material := range book.MaterialIDs() {
			r := order(style, 40_000, int64(seed))
			r.Material = material
			r.Foundation = model.Soil
			r.Multiplier = 3 * model.One / 2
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
		`style "igloo" is unknown`:    order("igloo", 9000, 1),
		`material "glass" is unknown`: glass,
		"costs at most about":         order("fort", 1e9, 1),
		"budget_gp is -5":             order("keep", -5, 1),
	} {
		if _, err := generate.Design(t.Context(), r, book); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestACancelledOrderGivesNoDesign(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d, err := generate.Design(ctx, order("castle", 100_000, 1), book)
	if d != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

// BenchmarkDesign also reports the slowest seed, since the target is for each one.
func BenchmarkDesign(b *testing.B) {
	for _, r := range []generate.Request{
		order("fort", 6000, 0), order("guildhouse", 8000, 0), order("tower", 9000, 0),
		order("motte-and-bailey", 14_000, 0), order("temple", 40_000, 0),
		order("keep", 45_000, 0), order("castle", 1e6, 0),
		order("concentric", 600_000, 0), order("concentric", 1e6, 0),
	} {
		b.Run(fmt.Sprint(r.Style, "-", r.Amount), func(b *testing.B) {
			var slowest float64
			for b.Loop() {
				before := b.Elapsed()
				r.Seed++
				if _, err := generate.Design(b.Context(), r, book); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, (b.Elapsed()-before).Seconds()*1000)
			}
			b.ReportMetric(slowest, "slowest-ms")
		})
	}
}
