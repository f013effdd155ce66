package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
	"keepwright/internal/edit/editor"
	"keepwright/internal/edit/siegestate"
	"keepwright/internal/siege/games"
	"keepwright/model"
)

// The pages of the Siege tab.
const (
	reportPage = iota
	forecastPage
	trackerPage
	tablesPage
)

var siegePages = []string{"Defense report", "How long to breach?", "Tracker", "Tables"}

// siegeView is the Siege tab: forms on the left; the plan, the page's text and the wall grids on the right.
type siegeView struct {
	w     *workspace
	room  *siegestate.State
	page  int
	chips refill

	left, text, tables  *container.Scroll
	game, attack, rolls *form
	board               *siegeBoard
	buttons             map[string]*widget.Button
	divider             fyne.CanvasObject
	forecast            forecaster
	// refused is the design as it was at the last command, whose refusal goes when it changes.
	refused *model.Design
	// problem is the last refusal; stale is set when anything but the design has changed.
	problem error
	stale   bool
	// shown is the state that the room has; studying is set while a later one is assessed.
	shown    *costing.Estimate
	studying bool
}

func newSiegeView(w *workspace) *view {
	p := w.palette
	v := &siegeView{w: w, chips: refill{Container: container.NewStack()}}
	v.left, v.text, v.tables = container.NewVScroll(column(0)), container.NewVScroll(column(0)), container.NewVScroll(column(0))
	v.game, v.attack, v.rolls = w.newForm(v.touch), w.newForm(v.touch), w.newForm(v.touch)
	v.board = newSiegeBoard(v)
	paper, lines := canvas.NewRectangle(p.Paper), [2]fyne.CanvasObject{rule(p), rule(p)}
	v.buttons, v.divider = map[string]*widget.Button{}, lines[1]
	return &view{name: "Siege", hint: "Click a section on the plan or in the grids to make it the target.", refresh: v.refresh,
		content: arrange(0, 0, func(size fyne.Size) {
			const side, top = 276, 46
			width, upper := size.Width-side-1, (size.Height-top)*0.58
			place(v.left, 0, 0, side, size.Height)
			place(lines[0], side, 0, 1, size.Height)
			place(paper, side+1, 0, width, size.Height)
			v.chips.Move(fyne.NewPos(side+12, 8))
			place(v.board.plan, side+1, top, width*0.46, upper)
			place(v.text, side+1+width*0.46, top, width*0.54, upper)
			place(lines[1], side+1, top+upper, width, 1)
			place(v.board.grids, side+1, top+upper+1, width, size.Height-top-upper-1)
			place(v.tables, side+1, top, width, size.Height-top)
			v.touch()
		}, paper, lines[0], lines[1], v.left, v.chips.Container, v.board.plan, v.text, v.board.grids, v.tables)}
}

func (v *siegeView) touch() {
	v.stale = true
	v.w.changed()
}

// act wraps a command whose refusal shows above the buttons.
func (v *siegeView) act(command func() error) func() {
	return v.w.do(func() {
		v.problem = command()
		v.refused = v.w.editor.State().Design
		v.stale = true
	})
}

// button keeps one widget for each label: the press that takes the focus from
// a field refreshes the view, and its release must land on the same button.
func (v *siegeView) button(label string, enabled bool, action func()) *widget.Button {
	if v.buttons[label] == nil {
		v.buttons[label] = widget.NewButton(label, nil)
	}
	b := v.buttons[label]
	b.OnTapped = action
	enable(b, enabled)
	return b
}

func (v *siegeView) refresh() {
	if v.refused != nil && v.refused != v.w.editor.State().Design {
		v.problem = nil
		v.refused = nil
	}
	ready := v.study()
	v.w.showChips(&v.chips, siegePages, v.page, func(i int) { v.page, v.problem, v.stale = i, nil, true })
	if !ready {
		v.showWaiting()
		return
	}
	if !v.stale {
		return
	}
	v.stale = false
	v.room.Tracking = v.page == trackerPage
	setRows(v.left, v.forms())
	if refusal := v.room.Refusal(); refusal != nil && v.room.Target() == nil {
		v.showOnly(true)
		message := paragraph(humanize.Capital(refusal.Error())+".", textSize, v.tables.Size().Width-32, v.w.palette.Accent)
		setRows(v.tables, []fyne.CanvasObject{message})
		return
	}
	v.showOnly(v.page == tablesPage)
	if v.page == tablesPage {
		setRows(v.tables, v.tableRows(v.room.Report().Tables, v.tables.Size().Width-32))
		return
	}
	setRows(v.text, v.pageRows(v.text.Size().Width-32))
	v.board.refresh()
}

func setRows(scroll *container.Scroll, rows []fyne.CanvasObject) {
	scroll.Content = padded(8, 14, column(5, rows...))
	scroll.Refresh()
}

func (v *siegeView) forms() []fyne.CanvasObject {
	const width = 246
	room, p, target := v.room, v.w.palette, v.room.Target()
	var id, material string
	if target != nil {
		id, material = target.Structure, target.Material
	}
	fields := v.w.editor.DefenseForm(id, material).Fields
	if v.page == forecastPage || v.page == trackerPage {
		fields = fields[:1]
	}
	v.game.update(fields)
	rows := []fyne.CanvasObject{heading("Rules", p), v.game.Container}
	if v.page == tablesPage || target == nil {
		return rows
	}
	attack := room.AttackFields()
	if v.page == reportPage {
		attack = attack[:1]
	}
	v.attack.update(attack)
	rows = append(rows, rule(p), heading([]string{"Engines on the walls", "Attack", "Attack"}[v.page], p), v.attack.Container)
	if v.problem != nil {
		rows = append(rows, paragraph(humanize.Capital(v.problem.Error())+".", 12, width, p.Accent))
	}
	switch v.page {
	case reportPage:
		mount := v.button("Mount on "+measure(15).Shorten(target.Fort.Source.Name, 150), room.Attacker().GP > 0, v.act(func() error {
			return v.w.editor.Mount(id, room.Field().Game.ID()+"/"+room.Attacker().ID)
		}))
		rows = append(rows, mount, paragraph("A mounted engine shows on the Roofs plan, where it can be moved or deleted, and on the bill.", 12, width, p.Faint))
		engines, _ := games.Armament(v.w.editor.State().Design)
		for _, m := range engines {
			rows = append(rows, paragraph(m.Item()+": "+m.Extension(), 12, width, p.Ink))
		}
		return rows
	case forecastPage:
		rows = append(rows, v.button("Add to a mixed train", true, v.act(room.Enlist)))
		for i, unit := range room.Train {
			rows = append(rows, removable(p, unit.String(), v.act(func() error {
				room.Train = slices.Delete(room.Train, i, i+1)
				return nil
			})))
		}
		return rows
	}
	return append(rows, v.trackerControls(room.RollFields())...)
}

func (v *siegeView) trackerControls(rolls []editor.Field) []fyne.CanvasObject {
	room, begun := v.room, len(v.room.Field().Steps) > 0
	v.rolls.update(rolls)
	strike := v.button("Attack", true, v.act(room.Strike))
	strike.Importance = widget.HighImportance
	end := v.button("End the siege", begun, v.w.do(func() {
		repairs := room.Repairs()
		message := repairs.Summary()
		for _, line := range repairs.Structures {
			message += fmt.Sprintf("\n%s: %s", humanize.Brief(line.Structure), humanize.Money(line.Cost, repairs.Coin))
		}
		v.w.confirm("End the siege", message+"\n\nEnding it clears the damage and the log.", "End it", v.act(room.End))
	}))
	undo := v.button("Undo", begun, v.act(room.Undo))
	return []fyne.CanvasObject{heading("Dice", v.w.palette), v.rolls.Container, strike, container.NewGridWithColumns(2, undo, end)}
}
