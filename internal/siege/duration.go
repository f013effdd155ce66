package siege

import (
	"math"

	"keepwright/internal/design/humanize"
)

// Spans of game time, in seconds.
const (
	Minute = 60
	Hour   = 60 * Minute
	Day    = 24 * Hour
)

// Duration writes game time in the largest unit that fits, to one decimal place.
func Duration(seconds float64) string {
	inUnits := func(unit float64, name string) string { return humanize.Count(math.Round(10*seconds/unit)/10, name) }
	switch {
	case seconds >= Day:
		return inUnits(Day, "day")
	case seconds >= Hour:
		return inUnits(Hour, "hour")
	case seconds >= Minute:
		return inUnits(Minute, "minute")
	}
	return humanize.Count(math.Round(seconds), "second")
}
