package dnd3e

import (
	"keepwright/internal/siege"
	"keepwright/internal/siege/pathfinder"
)

// layers are a wall's facing, if it has one, and then its core.
type layers []pathfinder.Wall

func layersOf(w *siege.Works, s *siege.Section) layers {
	core := pathfinder.WallOf(w, s)
	if facing := pathfinder.TypeOf(w.Survey.Design, s.Material).Facing; facing != "" {
		return layers{pathfinder.Row(facing), core}
	}
	return layers{core}
}

func (l layers) hp() (sum int) {
	for _, layer := range l {
		sum += layer.HP
	}
	return sum
}

// net returns what a blow does to a wall that has already taken some damage.
// Each layer that remains takes its own hardness off what reaches it.
func (l layers) net(damage, taken int) (net int) {
	for _, layer := range l {
		left := layer.HP - taken
		taken = max(taken-layer.HP, 0)
		if left <= 0 {
			continue
		}
		damage = max(damage-layer.Hardness, 0)
		net += min(damage, left)
		damage = max(damage-left, 0)
	}
	return net
}
