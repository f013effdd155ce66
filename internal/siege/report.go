package siege

import (
	"fmt"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// Wall is the strength of each section of one kind of wall in one story.
type Wall struct {
	Structure string       `json:"structure"`
	Story     int          `json:"story"`
	Material  string       `json:"material"`
	Thickness model.Length `json:"thickness"`
	Rating
}

// Report is a design's defenses in one game.
type Report struct {
	System string `json:"system"`
	Game   string `json:"game"`
	Walls  []Wall `json:"walls"`
	// WayIn says where the outer walls are weakest, and lists their doors.
	WayIn  []string `json:"weakest_way_in"`
	Tables []Table  `json:"tables"`
	// Weakest is nil if no wall faces open country.
	Weakest *Section `json:"-"`
}

// Assess reports on a design's defenses.
func Assess(w *Works, g Game) Report {
	r := Report{System: g.ID(), Game: g.Name()}
	summary := Table{Title: "Each 10' section", Head: []string{"Structure", "Stories", "Wall", "Strength"}}
	for _, f := range w.Forts {
		rows := map[string][]string{} // the last row for each kind of wall, to run on into the next story
		for story := range f.Stories {
			above := map[string][]string{}
			for _, s := range f.Typical(story) {
				wall := Wall{f.Source.Name, s.Story, s.Material, s.Thickness, g.Rate(w, s)}
				kind := humanize.Length(s.Thickness) + " " + humanize.Plain(s.Material)
				if r.Walls, above[kind] = append(r.Walls, wall), rows[kind]; above[kind] == nil {
					above[kind] = []string{f.Source.Name, fmt.Sprint(s.Story), kind, wall.Text}
					summary.Rows = append(summary.Rows, above[kind])
				} else {
					first, _, _ := strings.Cut(above[kind][1], " ")
					above[kind][1] = fmt.Sprint(first, " to ", s.Story)
				}
			}
			rows = above
		}
	}
	r.Tables = append([]Table{summary}, g.Tables(w)...)
	r.findWayIn(w, g)
	return r
}

func (r *Report) findWayIn(w *Works, g Game) {
	exposed := w.Exposed()
	if len(exposed) == 0 {
		return
	}
	// Of equal walls, one with no moat before it is the easier, then a corner, which falls further.
	ease := func(s *Section) int {
		n := 0
		if w.Moat(s) == 0 {
			n += 2
		}
		if s.Corner {
			n++
		}
		return n
	}
	var least float64
	var easiest int
	for _, s := range exposed {
		strength := g.Rate(w, s).Strength
		if r.Weakest != nil && strength > least {
			continue
		}
		if easy := ease(s); r.Weakest == nil || strength < least || easy > easiest {
			r.Weakest = s
			least = strength
			easiest = easy
		}
	}
	r.WayIn = []string{fmt.Sprintf("The weakest outer wall is %s: %s%s.", r.Weakest.Name(), g.Rate(w, r.Weakest).Text, behindMoat(w, r.Weakest))}
	const mostDoors = 6
	var doors []string
	for _, s := range exposed {
		var ways []string
		for _, o := range s.Openings {
			if o.Type != model.Slit && o.Type != model.Window && o.Type != model.Entrance {
				ways = append(ways, "a "+humanize.Plain(string(o.Type)))
			}
		}
		if len(ways) == 0 && slices.ContainsFunc(s.Openings, func(o model.Opening) bool { return o.Type == model.Entrance }) {
			ways = []string{"an open entrance, with no gate"}
		}
		if len(ways) > 0 {
			doors = append(doors, fmt.Sprintf("%s has %s%s.", s.Name(), humanize.List(ways, "and"), behindMoat(w, s)))
		}
	}
	if more := len(doors) - mostDoors; more > 0 {
		doors = append(doors[:mostDoors], "There is a way in at "+humanize.Count(more, "more section")+".")
	}
	r.WayIn = append(r.WayIn, doors...)
}

func behindMoat(w *Works, s *Section) string {
	if width := w.Moat(s); width > 0 {
		return ", behind " + humanize.Feet(width) + " of moat"
	}
	return ""
}
