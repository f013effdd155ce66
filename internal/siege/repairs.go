package siege

import (
	"fmt"

	"keepwright/internal/design/humanize"
)

// Repairs is the bill for making good the damage of a siege. The game whose prices the design uses works it out.
type Repairs struct {
	// PriceList names the prices, and Coin names the money that every sum is in.
	PriceList, Coin string
	// Structures has a line for each damaged structure.
	Structures []Repair
	Total      int64
	// WorkingDays is the time that the Crew takes.
	WorkingDays, Crew int64
}

// Repair is one structure's line of the bill for repairs.
type Repair struct {
	Structure string
	Cost      int64
}

// Summary gives the cost and the time in a sentence.
func (r Repairs) Summary() string {
	return fmt.Sprintf("Repairs come to %s at %s prices, and %s with %s.",
		humanize.Money(r.Total, r.Coin), r.PriceList,
		humanize.Count(r.WorkingDays, "working day"), humanize.Count(r.Crew, "worker"))
}
