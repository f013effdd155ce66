package model

import (
	"errors"
	"fmt"
	"math"
	"strconv"
)

// Length is a distance in whole units, small enough that both inches and
// thousandths of a foot are exact. In JSON it is a number of feet.
type Length int64

// Foot is one foot.
const Foot Length = 12000

// Point is x to the right and y down.
type Point [2]Length

// Feet returns the Length nearest to a number of feet.
func Feet(feet float64) Length { return Length(math.Round(feet * float64(Foot))) }

// Feet returns l in feet.
func (l Length) Feet() float64 { return float64(l) / float64(Foot) }

// MarshalJSON writes feet, to the five decimals that read back as the same Length.
func (l Length) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, math.Round(l.Feet()*1e5)/1e5, 'f', -1, 64), nil
}

// UnmarshalJSON reads a number of feet.
func (l *Length) UnmarshalJSON(text []byte) error {
	n, err := scaled(text, float64(Foot))
	*l = Length(n)
	return err
}

// Decimal is a fixed-point number with six decimals. In JSON it is a number.
type Decimal int64

// One is the Decimal 1.
const One Decimal = 1_000_000

// Float returns d for display and drawing.
func (d Decimal) Float() float64 { return float64(d) / float64(One) }

// MarshalJSON writes a plain number.
func (d Decimal) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, d.Float(), 'f', -1, 64), nil
}

// UnmarshalJSON reads a plain number.
func (d *Decimal) UnmarshalJSON(text []byte) error {
	n, err := scaled(text, float64(One))
	*d = Decimal(n)
	return err
}

// scaled reads a JSON number as a count of units, of which so many make 1.
func scaled(text []byte, unit float64) (int64, error) {
	f, err := strconv.ParseFloat(string(text), 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, fmt.Errorf("want a plain number, not %.40s", text)
	}
	if math.Abs(f*unit) > math.MaxInt64/2 {
		return 0, fmt.Errorf("%.40s is far too large", text)
	}
	return int64(math.Round(f * unit)), nil
}
