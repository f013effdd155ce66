package costing

import (
	"math"
	"math/big"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// exact is an immutable fraction, so that nothing is rounded before a
// structure's total. The zero value is 0.
type exact struct{ r *big.Rat }

func fraction(a, b int64) exact     { return exact{big.NewRat(a, b)} }
func whole(n int64) exact           { return fraction(n, 1) }
func feet(l model.Length) exact     { return fraction(int64(l), int64(model.Foot)) }
func decimal(d model.Decimal) exact { return fraction(int64(d), int64(model.One)) }

// measured takes a length or area from the take-off. The grid holds every
// product of inches and hundredths of a foot, so floating-point dust falls
// away and an upright plan's figures come out exact.
func measured(f float64) exact {
	const grid = 1200 * 1200
	return fraction(int64(math.Round(f*grid)), grid)
}

func (a exact) rat() *big.Rat {
	if a.r == nil {
		return new(big.Rat)
	}
	return a.r
}

func (a exact) plus(b exact) exact  { return exact{new(big.Rat).Add(a.rat(), b.rat())} }
func (a exact) minus(b exact) exact { return exact{new(big.Rat).Sub(a.rat(), b.rat())} }
func (a exact) times(b exact) exact { return exact{new(big.Rat).Mul(a.rat(), b.rat())} }
func (a exact) over(b exact) exact  { return exact{new(big.Rat).Quo(a.rat(), b.rat())} }
func (a exact) per(n int64) exact   { return a.over(whole(n)) }
func (a exact) sign() int           { return a.rat().Sign() }
func (a exact) is(n int64) bool     { return a.rat().Cmp(big.NewRat(n, 1)) == 0 }

// scaled returns a x unit, rounded to the nearest whole number, halves up.
func (a exact) scaled(unit int64) int64 {
	n := new(big.Int).Mul(a.rat().Num(), big.NewInt(2*unit))
	n.Add(n, a.rat().Denom())
	return n.Div(n, new(big.Int).Lsh(a.rat().Denom(), 1)).Int64()
}

func (a exact) decimal() model.Decimal { return model.Decimal(a.scaled(int64(model.One))) }
func (a exact) float() float64         { return a.decimal().Float() }
func (a exact) String() string         { return humanize.Number(a.float()) }
