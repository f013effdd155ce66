package adnd

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/siege"
	"keepwright/model"
)

// The roles of a construction; a whole structure's is empty.
const (
	Addition = "addition"
	Top      = "top"
	Opening  = "opening"
)

const curtain = "wall-curtain"

// construction has its least and most points, spread between two sizes.
type construction struct {
	ID        string     `json:"id"`
	Points    [2]float64 `json:"points"`
	By        string     `json:"by"`
	Sizes     [2]float64 `json:"sizes"`
	Role      string     `json:"role"`
	PerCourse bool       `json:"per_course"`
	Wooden    bool       `json:"wooden"`
	Reading   string     `json:"reading"`
}

// Constructions lists the IDs with one of some roles.
func Constructions(roles ...string) (ids []string) {
	for _, c := range rules().Constructions {
		if slices.Contains(roles, c.Role) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func find(id string) construction {
	if i := slices.IndexFunc(rules().Constructions, func(c construction) bool { return c.ID == id }); i >= 0 {
		return rules().Constructions[i]
	}
	return construction{}
}

// addition returns the points that must go before what the construction supports is harmed.
func (c construction) addition() float64 {
	if c.Role == Addition {
		return c.Points[0]
	}
	return 0
}

type size struct{ width, height float64 }

// rated is a construction matched to something drawn.
type rated struct {
	construction
	points float64
	how    string
}

func rate(id string, s size, own int64) rated {
	c := find(id)
	r := rated{c, c.Points[0], ""}
	switch measure := map[string]float64{"width": s.width, "height": s.height}[c.By]; {
	case own > 0:
		r.points, r.how = float64(own), "Set by the GM"
	case c.PerCourse:
		courses := math.Ceil(s.height / siege.Side)
		r.points, r.how = r.points*courses, fmt.Sprintf("%v x %s", r.points, humanize.Count(courses, "course"))
	case c.By != "":
		r.points += math.Round((c.Points[1] - c.Points[0]) * min(max((measure-c.Sizes[0])/(c.Sizes[1]-c.Sizes[0]), 0), 1))
		r.how = fmt.Sprintf("A %s of %s; %s", c.By, humanize.Feet(measure), c.spread())
	}
	return r
}

func (c construction) spread() string {
	return fmt.Sprintf("%v at %v' to %v at %v'", c.Points[0], c.Sizes[0], c.Points[1], c.Sizes[1])
}

func fortSize(f *siege.Fort) size {
	box := f.Tiers[0].Bounds
	return size{math.Round(min(box.W(), box.H())), (f.Last().Top - f.Base()).Feet()}
}

func wooden(f *siege.Fort) string {
	if f.Source.Type == model.Wall {
		return "palisade"
	}
	return "building-wood"
}

// match picks the construction that a structure is most like.
func match(w *siege.Works, f *siege.Fort) string {
	s, box := f.Source, f.Tiers[0].Bounds
	_, _, round := shape.Round(s.Outline)
	inCurtain := slices.ContainsFunc(f.Behind, func(n takeoff.Neighbour) bool { return n.Source.Type == model.Wall && n.Reaches(f.Tiers[0].Occupied) })
	gated := slices.ContainsFunc(s.Stories[0].Openings, func(o model.Opening) bool { return o.Type == model.Entrance || o.Type == model.Gate })
	switch {
	case w.Book.Material(s.Stories[0].Material).Wooden:
		return wooden(f)
	case s.Type == model.Wall:
		return curtain
	case s.Base > 0:
		return "bartizan"
	case inCurtain && gated:
		return "gatehouse"
	case round || len(f.Tiers[0].Sides) > 4 && fortSize(f).height >= max(box.W(), box.H()):
		return "tower-round"
	case fortSize(f).height >= max(box.W(), box.H()):
		return "tower-square"
	}
	return "building-stone"
}

func rateFort(w *siege.Works, f *siege.Fort) rated {
	own := f.Source.Rating
	r := rate(cmp.Or(own.As, match(w, f)), fortSize(f), own.Points)
	if r.ID == curtain && own.Points == 0 {
		r.points, r.how = rules().WallPerFoot*f.Source.Stories[0].Thickness.Feet(), "For each section, by its thickness. A breach takes a whole column"
	}
	r.points += find(own.With).addition()
	return r
}

func rateOpening(o model.Opening) (rated, bool) {
	id := cmp.Or(o.Rating.As, map[model.OpeningType]string{
		model.Door: "door-wooden", model.SecretDoor: "door-wooden", model.DoubleDoor: "door-reinforced", model.Window: "window-shuttered",
		model.Gate: "gate", model.Portcullis: "portcullis", model.Drawbridge: "drawbridge",
	}[o.Type])
	return rate(id, size{width: o.Width.Feet()}, o.Rating.Points), id != ""
}

func constructions(w *siege.Works) siege.Table {
	t := siege.Table{Title: "Constructions", Head: []string{"Structure", "Counts as", "Points", "How"}}
	for _, f := range w.Forts {
		add := func(r rated, prefix string) { t.Add(prefix, humanize.Title(r.ID), humanize.Number(r.points), r.how) }
		add(rateFort(w, f), f.Source.Name)
		if with := find(f.Source.Rating.With); with.ID != "" {
			add(rated{with, with.Points[0], map[string]string{Addition: "Included above"}[with.Role]}, "")
		}
		if top := f.Source.Stories[len(f.Stories)-1]; f.Source.Parapet && w.Book.Material(top.Material).Wooden {
			add(rate("hoarding", size{}, 0), "")
		} else if f.Source.Parapet {
			r := rate("parapet", size{}, 0)
			r.how = fmt.Sprintf("Its battlement has %v, and each merlon %v", find("battlement").Points[0], find("merlon").Points[0])
			add(r, "")
		}
		var seen []rated
		for _, story := range f.Stories {
			for _, o := range story.Floor.Openings {
				if r, ok := rateOpening(o.Opening); ok && o.Seat.Side >= 0 && !slices.Contains(seen, r) {
					seen = append(seen, r)
					add(r, "")
				}
			}
		}
	}
	return t
}

func constructionValues() siege.Table {
	t := siege.Table{Title: "Defensive points", Reference: true, Head: []string{"Construction", "Points", "Note"}}
	for _, c := range rules().Constructions {
		points := humanize.Number(c.Points[0])
		if c.By != "" {
			points = c.spread() + " of " + c.By
		} else if c.PerCourse {
			points += " a course"
		}
		t.Add(humanize.Title(c.ID), points, c.Reading)
	}
	return t
}
