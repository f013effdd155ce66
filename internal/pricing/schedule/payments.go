package schedule

import (
	"math"
	"slices"
	"sort"
	"strings"

	"keepwright/internal/design/humanize"
)

// Payment is what one month of work costs.
type Payment struct {
	// Month counts calendar months from the one that day 1 is in, which is 1.
	Month    int64   `json:"month"`
	Name     string  `json:"name"`
	FirstDay int64   `json:"first_day"`
	LastDay  int64   `json:"last_day"`
	GP       int64   `json:"gp"`
	Tons     float64 `json:"tons"`
	Engineer int64   `json:"engineer_gp"`
}

func (p *Plan) addPayments() {
	// Each figure is a difference of rounded running totals, so that they add up.
	hauledBefore := make([]float64, len(p.Tasks)+1)
	for i, t := range p.Tasks {
		hauledBefore[i+1] = hauledBefore[i] + t.tons
	}
	hauled := func(done int64) float64 {
		i := p.taskAt(done)
		t := p.Tasks[i]
		return math.Round(100 * (hauledBefore[i] + t.tons*float64(done-t.before)/float64(t.WorkerDays)))
	}
	first, _ := p.Calendar.MonthOf(1)
	for day := int64(1); day <= p.WorkingDays; {
		month, _ := p.Calendar.MonthOf(day)
		last := min(p.Calendar.LastDay(month), p.WorkingDays)
		if before, after := p.Done(day-1), p.Done(last); after > before {
			wage := p.system.Terms().EngineerWage
			p.Payments = append(p.Payments, Payment{month - first + 1, p.Calendar.Title(month), day, last, p.wages(after) - p.wages(before), (hauled(after) - hauled(before)) / 100, wage})
			p.Engineer += wage
		}
		day = last + 1
	}
	// Land and the like are paid for at the start.
	if extras := p.Total - p.wages(p.WorkerDays); extras > 0 {
		if len(p.Payments) == 0 {
			p.Payments = []Payment{{Month: 1, Name: p.Calendar.Title(first), FirstDay: 1, LastDay: 1}}
		}
		p.Payments[0].GP += extras
	}
}

// wages returns what some worker-days cost, in the design's coin.
func (p *Plan) wages(workerDays int64) int64 {
	if workerDays == 0 {
		return 0
	}
	return int64(math.Round(float64(workerDays) * (float64(p.Total-p.extras) / float64(p.WorkerDays))))
}

// taskAt returns the index of the task in hand once some worker-days are done.
func (p *Plan) taskAt(done int64) int {
	return sort.Search(len(p.Tasks)-1, func(i int) bool { return p.Tasks[i+1].before > done })
}

// Ledger returns the payments, merged if need be into no more than some rows.
func (p *Plan) Ledger(rows int) (ledger []Payment) {
	for run := range slices.Chunk(p.Payments, max((len(p.Payments)+rows-1)/rows, 1)) {
		row := run[0]
		for _, next := range run[1:] {
			row.Name, row.LastDay = run[0].Name+" to "+next.Name, next.LastDay
			row.GP, row.Tons, row.Engineer = row.GP+next.GP, row.Tons+next.Tons, row.Engineer+next.Engineer
		}
		ledger = append(ledger, row)
	}
	return ledger
}

// Days gives a payment's days in words.
func (p Payment) Days() string { return humanize.Int(p.FirstDay) + " to " + humanize.Int(p.LastDay) }

// Work says what is built in a payment's days.
func (p *Plan) Work(pay Payment) string {
	if len(p.Tasks) == 0 {
		return ""
	}
	first, last := p.Tasks[p.taskAt(p.Done(pay.FirstDay-1))], p.Tasks[p.taskAt(p.Done(pay.LastDay)-1)]
	text := humanize.Brief(first.Structure) + ": " + strings.ToLower(first.Name)
	switch {
	case first.Part == last.Part:
		return text
	case first.Part.StructureID == last.Part.StructureID:
		return text + " to " + strings.ToLower(last.Name)
	}
	return text + ", to " + humanize.Brief(last.Structure) + ": " + strings.ToLower(last.Name)
}
