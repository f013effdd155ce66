package ui

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
)

// drawHall starts a design that costs (1,620 + 160 + 250) + 10% = 2,233 gp.
func (u *user) drawHall() {
	u.tap("Blank plan")
	u.tap("Building")
	u.drag(geom.XY(0, 0), geom.XY(50, 50))
}

func (u *user) wantTotal(gp int64) {
	u.t.Helper()
	if got := u.work.editor.State().Estimate.Total; got != gp {
		u.t.Fatalf("the total is %d, want %d", got, gp)
	}
}

func TestTheGeneratorOpensWhatItShows(t *testing.T) {
	u := newUser(t)
	u.tap("Generate")
	u.tap("Another")
	u.tap("GM sheet…")
	if e := u.work.editor.State().Estimate; e.Total < 42_750 || e.Total > 45_000 || !slices.Equal(u.names(), []string{e.Name}) {
		t.Errorf("%q costs %d, and the library has %q", e.Name, e.Total, u.names())
	}
	u.mustSee("Export")
}

func TestFitToBudgetIsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.tap("Sir Percy's Keep")
	u.work.showAdvice()
	u.enterAt("None", "35,000")
	u.tap("Compare…")
	u.mustSee("39,296 gp")
	u.mustSee("PRICES THAT DIFFER")
	u.tap("Close")
	u.tap("Apply them all")
	u.mustSee("within the budget")
	u.tap("Undo")
	u.wantTotal(39_296)
}

func TestARuinIsBilledForItsRepair(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.choose("To be built", "Ruined")
	u.fill(u.work.inspector.form, "Ruined by", "20%")
	u.wantTotal(447)
}

func TestAHouseBookRepricesOnlyWhenAsked(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.work.showBooks()
	u.mustSee("This book cannot be changed")
	u.tap("Copy")
	u.enterAt("", "marks", "1", "110") // the coin, its exchange rate, and a floor
	u.wantTotal(2233)
	u.tap("Reprice from 2,233 gp to 3,993 marks")
	u.enterAt("", "marks", "1", "10")
	u.wantTotal(3993)
}

func TestADeletedDesignComesBackFromTheBin(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.showStart()
	u.tap("Delete")
	u.tap("Delete")
	u.tap("Bin (1)")
	u.tap("Restore")
	u.tap("New keep")
	u.wantTotal(2233)
}

func TestANamedRevisionIsRestored(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.work.showHistory()
	u.tap("Name…")
	u.enter("Modest")
	u.tap("Close")
	u.fill(u.work.inspector.form, "Stories", "5")
	u.work.showHistory()
	u.tap("Modest")
	u.tap("Restore")
	u.wantTotal(2233)
}

func TestAllFindingsAreMendedAsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.fill(u.work.inspector.form, "Stories", "7")
	u.tap("Mend all")
	u.mustSee("Every wall is within its height limit.")
	u.wantTotal(25_806) // (4,160 + 90 + 6 x 1,780 + 250) + 70%
	u.work.editor.Undo()
	u.wantTotal(21_607) // (7 x 1,780 + 250) + 70%
}
