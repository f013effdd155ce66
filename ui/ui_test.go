package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"keepwright/internal/design/geom"
)

func TestTheTemplateShowsTheBooksFigureAndWhyItDiffers(t *testing.T) {
	u := newUser(t)
	u.mustSee("39,296 gp rather than the table's 28,208")
	u.tap("Sir Percy's Keep")
	u.mustSee("39,296 gp")
	u.tap("Bill")
	u.mustSee("160' x 20' = 32 sections, less 2 for the entrance")
}

func TestTheLibraryDuplicatesRenamesAndDeletes(t *testing.T) {
	u := newUser(t)
	u.tap("Blank plan")
	u.showStart()
	u.tap("Duplicate")
	u.tap("Rename")
	u.enter("new KEEP (2)")
	u.mustSee("already has a design named")
	u.window.Canvas().Focused().(*dialogEntry).focus()
	u.enter("Zenda")
	if got, want := u.names(), []string{"New keep (2)", "Zenda"}; !slices.Equal(got, want) {
		t.Fatalf("the library has %q, want %q", got, want)
	}
	u.tap("Delete")
	u.tap("Delete")
	if got := u.names(); len(got) != 1 {
		t.Errorf("the library has %q, want one design", got)
	}
}

func TestTheInspectorAppliesRefusesAndUndoes(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.mustSee("2,233 gp")
	u.fill(u.work.inspector.form, "Stories", "2")
	u.mustSee("4,572 gp") // (2 x 1,780 + 250) + 20%
	u.fill(u.work.inspector.form, "Story 1 height", "tall")
	u.mustSee("is not a length")
	undo := u.window.MainMenu().Items[1].Items[0]
	if undo.Label != "Undo change stories" {
		t.Errorf("the menu offers %q", undo.Label)
	}
	undo.Action()
	u.mustSee("2,233 gp")
	u.tap("» Add a door")
	u.mustSee("Every wall is within its height limit.")
}

func TestABadFileIsExplainedAndNotAdded(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "bad.keep")
	if err := os.WriteFile(path, []byte(`{"keepwright": 1, "colour": "x"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	u.openFile(path)
	if u.mustSee(`"colour"`); len(u.names()) > 0 {
		t.Errorf("the library has %q", u.names())
	}
}

func TestWorkThatCannotBeSavedIsNotDroppedUnasked(t *testing.T) {
	u := newUser(t)
	u.tap("Blank plan")
	u.tap("Building")
	u.library.Close()
	u.drag(geom.XY(0, 0), geom.XY(50, 50))
	u.showStart()
	u.mustSee("not in the library")
	u.tap("Keep working")
	u.mustSee("2,233 gp")
	u.work.saver.Abandon()
}

func TestEveryViewDrawsInBothThemesAtTheSmallestSize(t *testing.T) {
	u := newUser(t)
	u.tap("Sir Percy's Keep")
	u.window.Resize(fyne.NewSize(1280, 720))
	for range 2 {
		for _, v := range u.work.views {
			u.tap(v.name)
			u.mustSee("39,296 gp")
		}
		if least := u.window.Content().MinSize(); least.Width > 1280 || least.Height > 690 {
			t.Errorf("the window needs %v", least)
		}
		u.toggleTheme()
	}
}

func TestTheScheduleViewReplans(t *testing.T) {
	u := newUser(t)
	u.tap("Sir Percy's Keep")
	u.tap("Schedule")
	u.mustSee("198 working days, from 1 April, year 1 to 18 June, year 2")
	u.enterAt("Sets the crew", "100")
	u.mustSee("no crew can finish before day 198")
	u.enterAt("Sets the crew", "400")
	u.mustSee("With 99 workers") // 39,296 / 98 is 401
	u.enterAt("Days lost", "3")
	u.mustSee("400 working days") // 397, and the delay
	u.tap("Remove")
	u.mustSee("397 working days, from")
	for _, page := range []string{"Month by month", "Site on the day", "Order and phases"} {
		u.tap(page)
	}
	u.tap("Next phase")
	u.mustSee("Phase 2")
}

func TestASiegeIsTrackedResumedAndOutlivesAnEdit(t *testing.T) {
	u := newUser(t)
	u.tap("Sir Percy's Keep")
	u.tap("Siege")
	u.mustSee("260 hp, hardness 16")
	u.tap("Tracker")
	u.choose("Onager", "Ballista") // the first that can harm stone
	u.mustSee("its bolts do nothing to brick or stone")
	u.choose("Ballista", "Trebuchet")
	u.enterAt("Roll for me", "20", "10+9+7")
	u.tap("Attack")
	u.mustSee("It takes 10 hp, for 10 of 260 hp")
	u.mustSee("Repairs come to 16 gp") // 10 gp of wall, + 60%

	u.work.editor.SelectAll()
	u.work.editor.Delete()
	id, name := u.work.id, u.work.editor.State().Design.Name
	u.showStart()
	u.tapFirst(name)
	u.tap("Siege")
	u.mustSee("It takes 10 hp, for 10 of 260 hp")
	u.mustSee("against the stronghold as it stood")
	u.tap("End the siege")
	u.mustSee("Keep: 16 gp")
	u.tap("End it")
	if saved, err := u.library.Siege(id); err != nil || saved.Design != nil {
		t.Errorf("the library still has the siege (%v)", err)
	}
}

func TestEachGameLabelsItsFiguresAndAnEngineIsBilledApart(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.tap("Siege")
	u.tap("Mount on Building 1")
	for _, game := range [][3]string{
		{"Basic Fantasy", "ACKS", "40 of the structure's 720 shp"}, {"ACKS", "AD&D", "10 defensive points"},
		{"AD&D", "Pathfinder", "SP 25/50/100"}, {"Pathfinder", "D&D 3e", "900 hp, hardness 8"},
	} {
		u.choose(game[0], game[1])
		u.mustSee("TARGET, IN " + strings.ToUpper(game[1]))
		u.mustSee(game[2])
	}
	u.tap("Bill")
	u.mustSee("Engines, apart from construction")
	u.mustSee("2,233 gp")
}
