// Package generate makes a design to order. docs/generator.md states the method.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"

	"keepwright/costing"
	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// Measure is what a design is sized by.
type Measure string

// The measures.
const (
	Budget    Measure = "budget"
	Residents Measure = "residents"
	Units     Measure = "units"
)

// Measures lists the measures.
var Measures = []Measure{Budget, Residents, Units}

// Request is an order for a design.
type Request struct {
	Style   string
	Measure Measure
	Amount  int64
	Seed    int64
	// Material and Foundation are left to the style if empty, and a Multiplier of 0 means 1.
	Material   string
	Foundation model.Foundation
	Multiplier model.Decimal
	// Prices is a house book for the design to carry, or nil.
	Prices *model.Book
}

// TooLittle is the error for a budget under the least that a style can cost.
type TooLittle struct {
	Least   int64
	message string
}

func (e *TooLittle) Error() string { return e.message }

// Design returns a design that costs from 95% to 100% of the budget, or holds
// at least the residents or units asked for and not many more.
// It stops soon after the context is cancelled.
func Design(ctx context.Context, r Request, standard *model.Book) (*model.Design, error) {
	s, err := newSearch(r, standard)
	if err != nil {
		return nil, err
	}
	if least := s.try(plain, 0, 1, steps[0]); r.Measure == Budget && least.figure > s.high {
		e := least.estimate
		return nil, &TooLittle{e.Total, fmt.Sprintf("%s is too little: the least that a %s can cost is %s", e.Money(r.Amount), s.style.noun(), e.Money(e.Total))}
	}
	for n := range uint64(variants + 1) {
		v := variant(uint64(r.Seed)*variants + n + 1<<63)
		if n == variants {
			v = plain // it covers every budget from the least
		}
		found := s.size(ctx, v)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if found != nil {
			if d := found.Finish(); check.Design(d, standard) == nil && len(costing.PriceSurvey(takeoff.Measure(d), standard, nil).Findings) == 0 {
				return d, nil
			}
		}
	}
	switch {
	case s.most >= s.low:
		return nil, fmt.Errorf("no sound %s fits that order; try another amount, material or site", s.style.noun())
	case r.Measure == Budget:
		return nil, fmt.Errorf("a %s like that costs at most about %s; try a grander style or material", s.style.noun(), humanize.Money(int64(s.most), s.book.Coin))
	}
	return nil, fmt.Errorf("a %s like that holds at most about %s %s; try a grander style", s.style.noun(), humanize.Int(int64(s.most)), r.Measure)
}

// search looks for a sketch whose figure, by the request's measure, is from low to high.
type search struct {
	Request
	style     style
	book      *model.Book
	blank     *model.Design
	low, high float64
	// most is the greatest figure seen.
	most float64
}

func newSearch(r Request, standard *model.Book) (*search, error) {
	at := slices.Index(Styles(), humanize.Keyword(r.Style))
	if at < 0 {
		return nil, fmt.Errorf("the style %q is unknown; use %s", r.Style, humanize.List(Styles(), "or"))
	}
	s := &search{Request: r, style: styles[at], book: cmp.Or(r.Prices, standard), blank: model.New("Untitled")}
	s.blank.Kind, s.blank.Prices = s.style.kind, r.Prices
	s.blank.Site = model.Site{Foundation: cmp.Or(r.Foundation, model.Solid), Multiplier: cmp.Or(r.Multiplier, model.One)}
	if s.low, s.high = float64(r.Amount), 1.1*float64(r.Amount); r.Measure == Budget {
		s.low, s.high, s.blank.Budget = 0.95*float64(r.Amount), float64(r.Amount), r.Amount
	}
	switch {
	case r.Amount < 1 && r.Measure != Budget:
		return nil, errors.New("the number of " + string(r.Measure) + " must be at least 1")
	case r.Material != "" && !slices.Contains(s.book.MaterialIDs(), r.Material):
		return nil, fmt.Errorf("the material %q is unknown; use %s", r.Material, humanize.List(s.book.MaterialIDs(), "or"))
	}
	return s, check.Settings(s.blank, standard)
}

// trial is a sketch with its price.
type trial struct {
	*sketch
	estimate *costing.Estimate
	figure   float64
}

func (s *search) try(v variant, grade int, scale, step float64) *trial {
	t := &trial{sketch: s.sketch(v, grade, scale, step)}
	t.estimate = costing.PriceSurvey(takeoff.Measure(t.Design), s.book, nil)
	t.figure = map[Measure]float64{
		Budget: float64(t.estimate.Total), Residents: float64(t.estimate.Residents), Units: t.estimate.UnitCapacity.Float(),
	}[s.Measure]
	if s.most = max(s.most, t.figure); s.Foundation == "" && slices.ContainsFunc(t.estimate.Findings, func(f costing.Finding) bool { return f.Code == "needs-bedrock" }) {
		t.Design.Site.Foundation = model.Bedrock
	}
	return t
}

// steps are the grids that sizes are rounded to, the tidiest first.
var steps = []float64{5, 1, 0.25}

// size takes the grandest grade that is not too much at its smallest, and enlarges it.
func (s *search) size(ctx context.Context, v variant) *trial {
	var under, over *trial
	sort.Search(len(s.style.grades), func(grade int) bool {
		t := s.try(v, grade, 1, steps[0])
		if t.figure > s.high {
			over = t
		} else {
			under = t
		}
		return t.figure > s.high
	})
	// A wall or a room that appears as a plan grows can jump the mark, so the grade below gets a turn.
	for tries := 0; under != nil && tries < 2; tries++ {
		if found := s.enlarge(ctx, under); found != nil {
			return found
		}
		if under.rank == 0 {
			break
		}
		if under = s.try(v, under.rank-1, 1, steps[0]); under.figure > s.high {
			break
		}
	}
	if s.Measure == Budget {
		return nil
	}
	return over // room to spare is no fault
}

// enlarge closes in on the scale at which a trial's figure is right.
func (s *search) enlarge(ctx context.Context, under *trial) *trial {
	const mostScale = 3.5
	var over *trial
	for i, step := range steps {
		for range 3 + int(2/step) {
			if ctx.Err() != nil {
				return nil
			}
			if under.figure >= s.low {
				return under
			}
			aim := s.low + 0.6*(s.high-s.low)
			scale := min(under.scale*aim/max(under.figure, 1), mostScale)
			if over != nil {
				scale = under.scale + (over.scale-under.scale)*(aim-under.figure)/(over.figure-under.figure)
			} else if under.scale == mostScale {
				return nil
			}
			if t := s.try(under.variant, under.rank, scale, step); t.figure > s.high {
				over = t
			} else {
				under = t
			}
		}
		// The bounds were found on a coarser grid, and may not hold on the next.
		if over = nil; under.figure < s.low && i+1 < len(steps) {
			if t := s.try(under.variant, under.rank, under.scale, steps[i+1]); t.figure <= s.high {
				under = t
			} else if t = s.try(under.variant, under.rank, 0.9*under.scale, steps[i+1]); t.figure <= s.high {
				under = t
			}
		}
	}
	if under.figure >= s.low {
		return under
	}
	return nil
}
