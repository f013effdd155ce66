package scheduleview

import (
	"context"
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/drawing/view3d"
	"keepwright/internal/render/raster"
	"keepwright/ui/internal/background"
	"keepwright/ui/internal/kit"
)

// sitePage shows the plan and the isometric view as they stand on the day. Both are drawn in the background.
type sitePage struct {
	page
	view     *scheduleView
	task     *background.Task
	activity *kit.Activity
	image    *canvas.Image
	// asked is what the image shows, or will show when the task is done.
	asked siteRequest
	// finished is the completed work, to which each day is fitted so that the picture holds still.
	finished func() *view3d.View
}

type siteRequest struct {
	whole, soFar *takeoff.Survey
	size         fyne.Size
	density      float64
}

func newSitePage(v *scheduleView) *sitePage {
	s := &sitePage{
		view:     v,
		task:     v.session.Background.NewTask(),
		activity: kit.NewActivity(v.session.Palette, "Drawing…"),
		image:    &canvas.Image{},
	}
	content := container.NewStack(s.image, s.activity.Container)
	s.page = page{name: "Site on the day", content: content, refresh: s.follow}
	return s
}

func (s *sitePage) follow() {
	session := s.view.session
	p := session.Palette
	wanted := siteRequest{
		whole:   session.Editor.State().Survey,
		soFar:   s.view.site.Survey,
		size:    s.content.Size(),
		density: session.Density(),
	}
	if wanted != s.asked && wanted.size.Width > 0 && wanted.size.Height > 0 {
		if wanted.whole != s.asked.whole {
			s.finished = sync.OnceValue(func() *view3d.View { return view3d.Isometric(wanted.whole, 0, p) })
		}
		s.asked = wanted
		finished := s.finished
		background.Start(s.task, func(context.Context) (image.Image, error) {
			return wanted.paint(finished(), p), nil
		}, func(painted image.Image, _ error) {
			s.image.Image = painted
			s.image.Refresh()
			session.Changed()
		})
	}
	kit.SetVisible(s.image, !s.task.Busy())
	s.activity.SetBusy(s.task.Busy())
}

func (s *sitePage) leave() {
	if s.task.Busy() {
		s.task.Cancel()
		s.asked = siteRequest{}
	}
	s.activity.SetBusy(false)
}

func (r siteRequest) paint(finished *view3d.View, p *mapstyle.Palette) image.Image {
	const planShare = 0.38
	whole := geom.Box{Max: kit.ToPt(r.size)}
	left := whole
	left.Max.X *= planShare
	right := whole
	right.Min.X = left.Max.X
	list := plan.Progress(r.whole, r.soFar, left, p)
	finished.Unfinished(r.soFar).Draw(draw.NewPen(&list).Scaled(finished.Fit(right.Grow(-12))), 0)
	return raster.Image(list, whole, r.density)
}
