// Package siegeview is the Siege tab: the plan coloured by strength, the page's text and the wall grids, with the rules
// and the attack in the side panel.
package siegeview

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/costing"
	"keepwright/internal/edit/siegestate"
	"keepwright/internal/store"
	"keepwright/model"
	"keepwright/ui/internal/background"
	"keepwright/ui/internal/form"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
	"keepwright/ui/internal/sidepanel"
)

// The pages of the tab.
const (
	reportPage = iota
	forecastPage
	trackerPage
	tablesPage
)

var pageNames = []string{"Defense report", "How long to breach?", "Tracker", "Tables"}

type siegeView struct {
	session *host.Session
	// tracker is nil until the first study is done.
	tracker *siegestate.State
	page    int
	chips   *kit.Chips

	controls, text, tables *container.Scroll
	game, attack, rolls    *form.Form
	board                  *board
	buttons                map[string]*widget.Button
	divider                fyne.CanvasObject
	forecast               forecaster

	// problem is the last command's refusal, which goes when the design is no longer refusedOn.
	problem   error
	refusedOn *model.Design
	// stale is set when the page must be made again.
	stale bool

	study     *background.Task
	surveying *kit.Activity
	// studied is the state that the tracker has, or will have when the study is done.
	studied *costing.Estimate
}

// Build makes the tab.
func Build(s *host.Session) *host.View {
	v := &siegeView{
		session:   s,
		controls:  container.NewVScroll(kit.Column(0)),
		text:      container.NewVScroll(kit.Column(0)),
		tables:    container.NewVScroll(kit.Column(0)),
		buttons:   map[string]*widget.Button{},
		divider:   kit.Rule(s.Palette),
		forecast:  forecaster{task: s.Background.NewTask()},
		study:     s.Background.NewTask(),
		surveying: kit.NewActivity(s.Palette, "Surveying the walls…"),
	}
	v.chips = s.NewChips(func(page int) {
		v.page = page
		v.problem = nil
		v.stale = true
	})
	v.game = s.NewForm(v.touch)
	v.attack = s.NewForm(v.touch)
	v.rolls = s.NewForm(v.touch)
	v.board = newBoard(v)
	panel := sidepanel.New(s, v.controls, sidepanel.StructuralPoints, sidepanel.UnitCapacity)
	return &host.View{
		Content: v.layOut(),
		Panel:   panel.Content,
		Hint:    "Click a section on the plan or in the grids to make it the target.",
		Leave:   v.leave,
		Refresh: func() {
			v.refresh()
			panel.Refresh()
		},
	}
}

func (v *siegeView) layOut() fyne.CanvasObject {
	const top = 46
	sheet := canvas.NewRectangle(v.session.Palette.Paper)
	v.chips.Move(fyne.NewPos(12, 8))
	return kit.Arrange(0, 0, func(size fyne.Size) {
		planWidth := size.Width * 0.46
		upper := (size.Height - top) * 0.58
		sheet.Resize(size)
		v.surveying.Resize(size)
		kit.Place(v.board.plan, 0, top, planWidth, upper)
		kit.Place(v.text, planWidth, top, size.Width-planWidth, upper)
		kit.Place(v.divider, 0, top+upper, size.Width, 1)
		kit.Place(v.board.grids, 0, top+upper+1, size.Width, size.Height-top-upper-1)
		kit.Place(v.tables, 0, top, size.Width, size.Height-top)
		v.touch()
	}, sheet, v.divider, v.chips.Container, v.board.plan, v.text, v.board.grids, v.tables, v.surveying.Container)
}

// touch has the page made again before the next frame.
func (v *siegeView) touch() {
	v.stale = true
	v.session.Changed()
}

// act wraps a command whose refusal shows above the buttons.
func (v *siegeView) act(command func() error) func() {
	return v.session.Do(func() {
		v.problem = command()
		v.refusedOn = v.session.Design()
		v.stale = true
	})
}

func (v *siegeView) leave() {
	if v.study.Busy() {
		v.study.Cancel()
		v.studied = nil
	}
	v.surveying.SetBusy(false)
	v.forecast.stop()
	v.stale = true
}

func (v *siegeView) refresh() {
	if v.refusedOn != nil && v.refusedOn != v.session.Design() {
		v.problem = nil
		v.refusedOn = nil
	}
	if v.studied != v.session.Estimate() {
		v.startStudy()
	}
	v.chips.Offer(pageNames, v.page)
	v.surveying.SetBusy(v.study.Busy())
	if v.study.Busy() {
		// The controls and sections of an earlier state must not be used meanwhile.
		v.showTables(true)
		setRows(v.controls, nil)
		setRows(v.tables, nil)
		return
	}
	if v.stale {
		v.stale = false
		v.showPage()
	}
}

func (v *siegeView) showPage() {
	const margins = 2 * sidepanel.Inset
	v.tracker.Tracking = v.page == trackerPage
	if v.page != forecastPage {
		v.forecast.stop()
	}
	setRows(v.controls, v.controlRows())
	width := v.tables.Size().Width - margins
	if refusal := v.tracker.Refusal(); refusal != nil && v.tracker.Target() == nil {
		v.showTables(true)
		setRows(v.tables, []fyne.CanvasObject{kit.Problem(refusal, width, v.session.Palette)})
		return
	}
	v.showTables(v.page == tablesPage)
	if v.page == tablesPage {
		setRows(v.tables, v.tableRows(width))
		return
	}
	setRows(v.text, v.pageRows(v.text.Size().Width-margins))
	v.board.refresh()
}

// showTables shows the tables, or else the text and the drawings.
func (v *siegeView) showTables(tables bool) {
	for _, o := range []fyne.CanvasObject{v.board.plan, v.text, v.board.grids, v.divider} {
		kit.SetVisible(o, !tables)
	}
	kit.SetVisible(v.tables, tables)
}

func setRows(scroll *container.Scroll, rows []fyne.CanvasObject) {
	scroll.Content = kit.Padded(8, sidepanel.Inset, kit.Column(5, rows...))
	scroll.Refresh()
}

// findings is what a study hands back.
type findings struct {
	tracker *siegestate.State
	study   siegestate.Study
}

// startStudy brings the tracker up to the design's latest state, in the background. The first study also resumes the
// siege that the library keeps.
func (v *siegeView) startStudy() {
	s := v.session
	state := s.Editor.State()
	v.studied = state.Estimate
	tracker := v.tracker
	book := s.Library.Book()
	var saved store.Siege
	if tracker == nil {
		saved, v.problem = s.Library.Siege(s.ID)
	}
	if saved.Design != nil {
		v.page = trackerPage
		saved.Design.Units = state.Design.Units // A siege keeps its own walls, but is read in the present units.
	}
	save := func(siege store.Siege) error { return s.Library.SaveSiege(s.ID, siege) }
	background.Start(v.study, func(context.Context) (findings, error) {
		if tracker == nil {
			tracker = siegestate.New(book, saved, save)
		}
		return findings{tracker: tracker, study: siegestate.NewStudy(state)}, nil
	}, func(found findings, _ error) {
		v.tracker = found.tracker
		v.tracker.Take(found.study)
		v.touch()
	})
}
