// Package outsideview is the Elevation and Isometric tabs, which look at the design from one of four places.
package outsideview

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/view3d"
	"keepwright/ui/internal/background"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
	"keepwright/ui/internal/sidepanel"
)

// projector works out what is seen from a place.
type projector func(survey *takeoff.Survey, place int, p *mapstyle.Palette) *view3d.View

// subject is what a picture is of.
type subject struct {
	survey *takeoff.Survey
	place  int
}

type outside struct {
	session *host.Session
	project projector
	picture *pictureView
	task    *background.Task
	// place is where the user has chosen to look from.
	place int
	// asked is what the picture shows, or will show when the task is done.
	asked subject
}

// Elevation builds the Elevation tab.
func Elevation(s *host.Session) *host.View { return build(s, view3d.Sides, view3d.Elevation) }

// Isometric builds the Isometric tab.
func Isometric(s *host.Session) *host.View { return build(s, view3d.Corners, view3d.Isometric) }

func build(s *host.Session, places []string, project projector) *host.View {
	v := &outside{session: s, project: project, picture: newPictureView(s), task: s.Background.NewTask()}
	var names []string
	for _, place := range places {
		names = append(names, "From the "+place)
	}
	chips := s.NewChips(func(place int) { v.place = place })
	chips.Move(fyne.NewPos(8, 8))
	activity := kit.NewActivity(s.Palette, "Drawing…")
	inspector := sidepanel.NewInspector(s)
	panel := sidepanel.New(s, inspector.Content, sidepanel.WallSections, sidepanel.Surcharge)
	return &host.View{
		Content: container.NewStack(v.picture, activity.Container, container.NewWithoutLayout(chips.Container)),
		Panel:   panel.Content,
		Hint:    kit.KeyNames("Left and right arrows turn the view. Drag pans, + and - zoom, Ctrl+0 fits."),
		Rune:    v.picture.typed,
		Fit:     func() { v.picture.moved = false },
		Key:     func(key fyne.KeyName) { v.place = (v.place - int(kit.Arrows[key].X) + len(places)) % len(places) },
		Refresh: func() {
			v.follow()
			activity.SetBusy(v.task.Busy())
			chips.Offer(names, v.place)
			v.picture.refresh()
			panel.Refresh()
			inspector.Refresh()
		},
		Leave: func() {
			if v.task.Busy() {
				v.task.Cancel()
				v.asked.survey = nil
			}
			activity.SetBusy(false)
		},
	}
}

// follow starts a new picture if the design or the place has changed. The old one goes at once.
func (v *outside) follow() {
	const labelSize = 11
	wanted := subject{survey: v.session.Editor.State().Survey, place: v.place}
	if wanted == v.asked {
		return
	}
	v.picture.moved = v.picture.moved && wanted.place == v.asked.place
	v.asked = wanted
	v.picture.set(drawing{bounds: v.picture.drawing.bounds})
	palette := v.session.Palette
	background.Start(v.task, func(context.Context) (*view3d.View, error) {
		return v.project(wanted.survey, wanted.place, palette), nil
	}, func(seen *view3d.View, _ error) {
		v.picture.set(drawing{bounds: seen.Bounds, draw: func(pen draw.Pen) { seen.Draw(pen, labelSize) }})
		v.session.Changed()
	})
}
