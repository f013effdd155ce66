// Package directions puts the way to a room into words, and draws it over the plan.
package directions

import (
	"fmt"
	"strings"

	"keepwright/internal/design/access"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/route"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
	"keepwright/internal/edit/selection"
	"keepwright/internal/pricing"
	"keepwright/model"
)

// Directions lead from outside to one room of one version of a design.
type Directions struct {
	// Found is false if there is no way.
	Found bool
	// Summary names the room, and gives the distance or says that there is no way.
	Summary string
	Steps   []Step

	state document.State
	room  selection.Ref
	space *access.Space
	way   route.Way
	// legLevels holds the level whose plan shows each leg of the way.
	legLevels []model.Length
}

// Step is a door or a stair on the way.
type Step struct {
	// Text starts with the number that marks the step on the plan.
	Text string
	// Level is that of the plan on which the step is taken.
	Level model.Length

	at geom.Pt
}

// RoomAt returns the room that the plan of a level shows at a point.
func RoomAt(state document.State, p geom.Pt, level model.Length) (selection.Ref, bool) {
	graph := pricing.AccessOf(state.Estimate)
	for _, shown := range selection.Around(state.Survey, level, geom.BoxOf(p)) {
		room := selection.Ref{ID: shown.Source.ID, Kind: selection.Room, Layer: shown.Layer, At: p}
		if spaceOf(graph, shown.Structure, room) != access.Nowhere {
			return room, true
		}
	}
	return selection.Ref{}, false
}

// RoomOf returns a selected room, or else the largest room that a level shows of the selected thing's structure.
func RoomOf(state document.State, r selection.Ref, level model.Length) (selection.Ref, bool) {
	if r.Kind == selection.Room || r.InOpen() {
		return r, r.Kind == selection.Room
	}
	m := state.Survey.Structure(r.ID)
	layer, _ := m.LayerAt(level)
	var largest *access.Space
	for _, space := range pricing.AccessOf(state.Estimate).SpacesOf(m) {
		isRoom := space.Kind == access.Room && space.Layer == layer
		if isRoom && (largest == nil || space.Region.Area() > largest.Region.Area()) {
			largest = space
		}
	}
	if largest == nil {
		return selection.Ref{}, false
	}
	return selection.Ref{ID: r.ID, Kind: selection.Room, Layer: layer, At: largest.Heart()}, true
}

func spaceOf(graph *access.Graph, m *takeoff.Structure, room selection.Ref) int {
	for i, space := range graph.SpacesOf(m) {
		if space.Kind == access.Room && space.Layer == room.Layer && space.Region.Has(room.At) {
			return i
		}
	}
	return access.Nowhere
}

// To returns the directions to a room, or nil if the design has no such room.
func To(state document.State, room selection.Ref) *Directions {
	m := state.Survey.Structure(room.ID)
	if m == nil {
		return nil
	}
	graph := pricing.AccessOf(state.Estimate)
	index := spaceOf(graph, m, room)
	if index == access.Nowhere {
		return nil
	}
	d := &Directions{state: state, room: room, space: graph.Spaces[index]}
	d.way, d.Found = route.Find(state.Survey, graph, index)
	d.describe(graph.Names())
	return d
}

// In returns the directions to the same room in a version of the design, or nil if the room is gone.
func (d *Directions) In(state document.State) *Directions {
	if state.Estimate == d.state.Estimate {
		return d
	}
	return To(state, d.room)
}

// Bounds returns the box around the way and its room.
func (d *Directions) Bounds() geom.Box {
	box := d.space.Region.Bounds()
	for _, leg := range d.way.Legs {
		box = box.Join(geom.BoxOf(leg.Path...))
	}
	return box
}

func (d *Directions) describe(names access.Names) {
	place := names.Space(d.space)
	if structure := humanize.Brief(d.space.Structure.Source.Name); !strings.HasSuffix(place, structure) {
		place += " (" + structure + ")"
	}
	if !d.Found {
		d.Summary = "There is no way from outside to " + place + ". The findings say what is missing."
		return
	}
	doors := 0
	for _, leg := range d.way.Legs {
		level := d.state.Survey.LevelShowing(leg.Level)
		d.legLevels = append(d.legLevels, level)
		for _, pass := range leg.Passes {
			if pass.Link.Kind == access.Doorway {
				doors++
			}
			if words := stepWords(names, leg.Level, pass); words != "" {
				text := fmt.Sprintf("%d. %s", len(d.Steps)+1, words)
				d.Steps = append(d.Steps, Step{Text: text, Level: level, at: pass.Link.At})
			}
		}
	}
	d.Summary = fmt.Sprintf("%s to %s, through %s.", d.distance(), place, humanize.Count(doors, "door"))
	if d.way.Wades {
		d.Summary += " No bridge crosses the water or the ditch around it."
	}
}

func (d *Directions) distance() string {
	return humanize.UnitsOf(d.state.Design).Rounded(d.way.Feet, 0)
}

// stepWords says what is passed and where it leads. It is empty where one floor merely runs on into another.
func stepWords(names access.Names, from model.Length, pass route.Pass) string {
	thing := humanize.Capital(names.Link(pass.Link))
	if thing == "" {
		return ""
	}
	into := names.Space(pass.Into)
	if pass.Link.Kind == access.Doorway {
		return fmt.Sprintf("%s of %s, to %s", thing, humanize.Brief(pass.Link.Item.Structure.Name), into)
	}
	if pass.Into.Kind == access.Room {
		into = names.FloorOf(pass.Into)
	}
	if pass.Into.Level < from {
		return thing + " down to " + into
	}
	return thing + " up to " + into
}

// Level returns the level whose plan shows the room.
func (d *Directions) Level() model.Length { return d.state.Survey.LevelShowing(d.space.Level) }
