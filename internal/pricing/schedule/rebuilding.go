package schedule

import "keepwright/internal/design/takeoff"

// pulledDown returns the IDs of the replaced structures that are gone at some stage of the work. One stands until
// every structure that replaces it has begun to rise, or until the work is over.
func (p *Plan) pulledDown(stages map[string]takeoff.Stage, over bool) map[string]bool {
	gone := map[string]bool{}
	for _, successor := range p.survey.Design.Structures {
		begun := over || stages[successor.ID].Tiers > 0
		for _, id := range successor.Replaces {
			othersBegun, seen := gone[id]
			gone[id] = begun && (othersBegun || !seen)
		}
	}
	return gone
}
