package pathfinder

import (
	"math"

	"keepwright/internal/design/humanize"
	"keepwright/internal/siege"
	"keepwright/internal/siege/bfrpg"
)

// reachTable says what gets attackers over each outer wall, and over the moat before it.
func reachTable(w *siege.Works) siege.Table {
	t := siege.Table{
		Title: "Ladders, towers and bridges",
		Head:  []string{"Structure", "Height", "Smallest ladder", "Siege tower", "Ramp", "Moat", "Smallest bridge"},
	}
	moats := narrowestMoats(w)
	for _, f := range w.Forts {
		moatWidth, exposed := moats[f]
		if !exposed {
			continue
		}
		height := f.Last().Top.Feet()
		if f.Source.Parapet {
			height += bfrpg.ParapetHeight(w).Feet()
		}
		tower := "Reaches"
		if height > rules().TowerFeet {
			tower = "Short by " + humanize.Feet(height-rules().TowerFeet)
		}
		moat := "None"
		bridge := ""
		if moatWidth > 0 {
			moat = humanize.Feet(moatWidth)
			bridge = smallestSpan(moatWidth)
		}
		ramp := humanize.Count(rampHours(height), "worker-hour")
		t.Add(f.Source.Name, humanize.Feet(height), smallestSpan(height), tower, ramp, moat, bridge)
	}
	return t
}

// narrowestMoats gives each fort that faces open country the least width of moat before it, which may be 0.
func narrowestMoats(w *siege.Works) map[*siege.Fort]float64 {
	narrowest := map[*siege.Fort]float64{}
	for _, s := range w.Exposed() {
		width := w.Moat(s)
		if least, seen := narrowest[s.Fort]; !seen || width < least {
			narrowest[s.Fort] = width
		}
	}
	return narrowest
}

// smallestSpan names the smallest ladder or bridge that is long enough.
func smallestSpan(feet float64) string {
	for _, s := range rules().Sizes[large:] {
		if s.SpanFeet >= feet {
			return humanize.Title(s.ID) + ", " + humanize.Feet(s.SpanFeet)
		}
	}
	return "None reaches"
}

// rampHours is the work in the steepest and narrowest earth ramp to some height.
func rampHours(height float64) float64 {
	width := max(height/2, square)
	cubicFeet := height * height / 2 * width
	return rules().RampHours * math.Ceil(cubicFeet/(square*square*square))
}
