package editor

import (
	"fmt"
	"slices"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// economy is one way to make a structure cheaper. It leaves old work alone.
type economy struct {
	// make changes a structure and says how, or returns "" if it does not apply.
	make func(*model.Structure, *model.Book) string
	// unseen is a loss that no figure shows, and weight is how much that counts against a loss of strength.
	unseen string
	weight float64
}

var economies = []economy{
	{cheaperRoof, "a humbler look", 0.1},
	{cheaperStone, "", 0},
	{func(s *model.Structure, b *model.Book) string { return thinner(s, b, 1) }, "", 0},
	{func(s *model.Structure, b *model.Book) string { return thinner(s, b, 0) }, "", 0.2},
	{noParapet, "no cover for defenders on top", 2},
	{storyLess, "", 0},
}

func cheaperRoof(s *model.Structure, book *model.Book) string {
	was, best := s.Roof.Type, model.Rate{}
	for _, roof := range book.Roofs {
		if roof.ID != model.NoRoof && roof.ID != "flat" && roof.Value < book.Roofs.Value(was) && roof.Value > best.Value {
			best = roof
		}
	}
	if best.ID == "" || s.Roof.Height == 0 || s.Standing(0) > 0 {
		return ""
	}
	s.Roof.Type = best.ID
	return fmt.Sprintf("%s roof in place of %s", humanize.Title(best.ID), humanize.Plain(was))
}

// cheaperStone takes each wall down to the next cheaper masonry that comes as thick.
func cheaperStone(s *model.Structure, book *model.Book) (label string) {
	eachWall(s, func(story int, b *brush) {
		was, best := b.material, model.Decimal(0)
		price, _ := book.WallPrice(was, b.thickness)
		for _, m := range book.Materials {
			if gp, ok := book.WallPrice(m.ID, b.thickness); ok && !m.Wooden && gp < price && gp > best && s.Stories[story].Standing == 0 {
				b.material, best = m.ID, gp
			}
		}
		if label == "" && b.material != was {
			label = fmt.Sprintf("%s in place of %s", humanize.Title(b.material), humanize.Plain(was))
		}
	})
	return label
}

// thinner takes each wall from a story up to the table's next thickness, where that carries what is above it.
func thinner(s *model.Structure, book *model.Book, from int) string {
	lowest, changes := len(s.Stories), []string{}
	eachWall(s, func(story int, b *brush) {
		var load model.Length
		for _, above := range s.Stories[story:] {
			load += above.Height
		}
		walls := book.Material(b.material).Walls
		at := slices.IndexFunc(walls, func(w model.WallPrice) bool { return w.Thickness == b.thickness })
		if story < from || at < 1 || s.Stories[story].Standing > 0 || book.GreatestHeight(walls[at-1].Thickness) < load {
			return
		}
		b.thickness, lowest = walls[at-1].Thickness, min(lowest, story)
		if change := humanize.Length(walls[at].Thickness) + " to " + humanize.Length(b.thickness); !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	})
	switch {
	case len(changes) > 0 && from > 0:
		return fmt.Sprintf("Thinner walls from story %d up (%s)", lowest+1, strings.Join(changes, ", "))
	case lowest == 0:
		return fmt.Sprintf("Thinner walls throughout (%s)", strings.Join(changes, ", "))
	}
	return ""
}

func noParapet(s *model.Structure, _ *model.Book) string {
	if !s.Parapet || s.Standing(0) > 0 {
		return ""
	}
	s.Parapet = false
	return "No parapet"
}

func storyLess(s *model.Structure, _ *model.Book) string {
	n, isStair := len(s.Stories)-1, func(f model.Fixture) bool { return f.Type == model.Stairs || f.Type == model.SpiralStairs }
	top := s.Stories[n]
	if n == 0 || top.Standing > 0 {
		return ""
	}
	if s.Stories = s.Stories[:n]; !slices.ContainsFunc(top.Fixtures, isStair) { // they would lead nowhere
		s.Stories[n-1].Fixtures = slices.DeleteFunc(s.Stories[n-1].Fixtures, isStair)
	}
	if s.Type == model.Wall {
		return humanize.Length(top.Height) + " lower"
	}
	return "A story less"
}
