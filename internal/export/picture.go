package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/gantt"
	"keepwright/internal/drawing/mapstyle"
	"keepwright/internal/drawing/plan"
	"keepwright/internal/drawing/view3d"
	"keepwright/internal/pricing/schedule"
)

// View is what a PNG or an SVG shows.
type View string

// The views.
const (
	Plan      View = "plan"
	Elevation View = "elevation"
	Isometric View = "isometric"
	Chart     View = "schedule"
)

// Views lists the views; the first is the default.
var Views = []View{Plan, Elevation, Isometric, Chart}

// Viewpoints lists where a view can be seen from, if there is a choice.
func (v View) Viewpoints() []string {
	return map[View][]string{Elevation: view3d.Sides, Isometric: view3d.Corners}[v]
}

var (
	errPriced        = errors.New("the bill and the schedule are not for a players' copy")
	errNothingToDraw = errors.New("there is nothing to draw")
)

// picture draws one view on a page that just holds it.
func (j Job) picture(ctx context.Context) (draw.Page, error) {
	const border = 24
	if err := ctx.Err(); err != nil {
		return draw.Page{}, err
	}
	if j.Survey.Bounds().Empty() {
		return draw.Page{}, errNothingToDraw
	}
	var list draw.List
	var err error
	switch pen := draw.NewPen(&list); j.View {
	case Elevation, Isometric:
		see := map[View]func(*takeoff.Survey, int, *mapstyle.Palette) *view3d.View{Elevation: view3d.Elevation, Isometric: view3d.Isometric}[j.View]
		view := see(j.Survey, j.From, mapstyle.Print)
		view.Draw(pen.Scaled(pictureScale(view.Bounds), geom.Pt{}), 11)
	case Chart:
		err = j.drawChart(pen)
	default:
		list, err = j.drawPlan()
	}
	if err != nil || len(list) == 0 {
		return draw.Page{}, cmp.Or(err, fmt.Errorf("the %s shows nothing", j.View))
	}
	box := list.Bounds().Grow(border)
	page := draw.Page{Width: box.W(), Height: box.H()}
	sheet := geom.Rect(0, 0, page.Width, page.Height)
	draw.NewPen(&page.Items).Box(sheet, draw.Filled(mapstyle.Print.Paper))
	page.Items = slices.Concat(page.Items, list.Cropped(box.Min.Mul(-1), sheet))
	return page, nil
}

// pictureScale makes a picture some 800 points across, or more where that would lose the symbols.
func pictureScale(box geom.Box) float64 {
	size := max(box.W(), box.H())
	return min(max(800/size, 3), 12, 4000/size)
}

func (j Job) drawPlan() (draw.List, error) {
	level, err := j.Survey.Story(j.Story)
	if err != nil {
		return nil, err
	}
	p, frame := mapstyle.Print, plan.Frame(j.Survey.Bounds(), 2)
	scale := pictureScale(frame)
	list := plan.Draw(j.Survey, plan.Options{Level: level.Z, Scale: scale, Palette: p, TextSize: 12}, frame)
	pen := draw.NewPen(&list)
	plan.Dimensions(pen.Scaled(scale, geom.Pt{}), j.Survey.BoundsAt(level.Z), p.Note(11))
	from, to, title := frame.Min.Mul(scale), frame.Max.Mul(scale), p.Type(draw.SerifBold, 16)
	pen.Text(from.Add(geom.XY(0, -14)), title.Shorten(j.Survey.Design.Name, max(to.X-from.X-130, 100))+": "+level.Title(), title)
	plan.ScaleBar(pen, geom.XY(from.X, to.Y+62), scale, p.Note(11), p)
	plan.NorthArrow(pen, geom.XY(to.X-6, to.Y+62), p)
	return list, nil
}

func (j Job) drawChart(pen draw.Pen) error {
	if j.Players {
		return errPriced
	}
	p, err := schedule.Make(j.Survey, j.Estimate)
	if err != nil {
		return err
	}
	chart := gantt.New(p, 0, 900, 11, len(p.Tasks) <= gantt.MostTasks, mapstyle.Print)
	chart.Header(pen, 0)
	chart.Body(pen, chart.HeaderHeight(), 0, chart.Rows())
	return nil
}
