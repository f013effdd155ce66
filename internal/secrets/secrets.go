// Package secrets makes the players' copy of a design. What it leaves out
// never reaches a display list, and so never reaches a file.
package secrets

import (
	"slices"

	"keepwright/internal/geom"
	"keepwright/internal/shape"
	"keepwright/internal/takeoff"
	"keepwright/model"
)

// Mask returns a design to draw for players: no secrets, notes or plans for
// spending. It keeps blank markers for secret rooms and doors, which a plan
// drawn for players shows as plain masonry.
func Mask(survey *takeoff.Survey) *model.Design {
	d := *survey.Design
	d.Budget, d.Schedule, d.Defense, d.Extras, d.Structures = 0, model.Schedule{}, model.Defense{}, nil, nil
	d.Fixtures = slices.DeleteFunc(slices.Clone(d.Fixtures), func(f model.Fixture) bool { return f.Secret })
	for _, m := range survey.Structures {
		if m.Source.Secret || m.Bottom != nil && allSecret(m.Bottom.Rooms()) {
			continue
		}
		s := m.Source.Clone()
		for _, layer := range shape.Layers(s) {
			mask(shape.Contents(s, layer), m.Floor(layer))
		}
		d.Structures = append(d.Structures, s)
	}
	return &d
}

func allSecret(rooms []takeoff.Room) bool {
	return len(rooms) > 0 && !slices.ContainsFunc(rooms, func(r takeoff.Room) bool { return !r.Secret })
}

// mask clears one layer, whose floor is nil on a roof.
func mask(c *model.Contents, floor *takeoff.Floor) {
	var hidden geom.Region
	if floor != nil {
		for _, room := range floor.Rooms() {
			if room.Secret {
				hidden = append(hidden, room.Region...)
			}
		}
		c.Openings = nil
		for _, o := range floor.Openings {
			if o.Seat.Partition >= 0 && c.Partitions[o.Seat.Partition].Secret {
				continue
			}
			if shape.IsSecret(o.Opening) || hidden.Near(o.Seat.At, o.Seat.Thickness/2+0.1) {
				o.Type = model.SecretDoor
			}
			c.Openings = append(c.Openings, o.Opening)
		}
	}
	c.Partitions = slices.DeleteFunc(c.Partitions, func(p model.Partition) bool { return p.Secret })
	c.Fixtures = slices.DeleteFunc(c.Fixtures, func(f model.Fixture) bool { return f.Secret || hidden.Has(shape.Pt(f.At)) })
	for i, room := range c.Rooms {
		if c.Rooms[i].Note = ""; room.Secret {
			c.Rooms[i] = model.Room{At: room.At, Secret: true}
		}
	}
}

// Strip returns a design to hand to players as a file: Mask without its markers.
func Strip(survey *takeoff.Survey) *model.Design {
	d := Mask(survey)
	for _, s := range d.Structures {
		for _, layer := range shape.Layers(s) {
			c := shape.Contents(s, layer)
			c.Openings = slices.DeleteFunc(c.Openings, shape.IsSecret)
			c.Rooms = slices.DeleteFunc(c.Rooms, func(r model.Room) bool { return r.Secret })
		}
	}
	return d
}
