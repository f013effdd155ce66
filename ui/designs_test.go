package ui

import (
	"slices"
	"testing"

	"keepwright/internal/design/geom"
)

// drawHall starts a design that costs (1,620 + 160 + 250) + 10% = 2,233 gp.
func (u *user) drawHall() {
	u.Tap("Blank plan")
	u.Tap("Building")
	u.drag(geom.XY(0, 0), geom.XY(50, 50))
}

func (u *user) wantTotal(gp int64) {
	u.T.Helper()
	if got := u.work.Editor.State().Estimate.Total; got != gp {
		u.T.Fatalf("the total is %d, want %d", got, gp)
	}
}

func TestTheGeneratorOpensWhatItShows(t *testing.T) {
	u := newUser(t)
	u.Tap("Generate")
	u.Tap("Another")
	u.Tap("GM sheet…")
	e := u.work.Estimate()
	if e.Total < 42_750 || e.Total > 45_000 || !slices.Equal(u.names(), []string{e.Name}) {
		t.Errorf("%q costs %d, and the library has %q", e.Name, e.Total, u.names())
	}
	u.MustSee("Export")
}

func TestFitToBudgetIsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.Tap("Sir Percy's Keep")
	u.pick("Savings and fit to budget…")
	u.EnterAt("None", "35,000")
	u.Tap("Compare…")
	u.MustSee("39,296 gp")
	u.MustSee("PRICES THAT DIFFER")
	u.Tap("Close")
	u.Tap("Apply them all")
	u.MustSee("within the budget")
	u.Tap("Undo")
	u.wantTotal(39_296)
}

func TestARuinIsBilledForItsRepair(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.Tap("More")
	u.Choose("To be built", "Ruined")
	u.Fill("Ruined by", "20%")
	u.wantTotal(447)
}

func TestAHouseBookRepricesOnlyWhenAsked(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.pick("Price books…")
	u.MustSee("This book cannot be changed")
	u.Tap("Copy")
	u.EnterAt("", "marks", "1", "110") // the coin, its exchange rate, and a floor
	u.wantTotal(2233)
	u.Tap("Reprice from 2,233 gp to 3,993 marks")
	u.EnterAt("", "marks", "1", "10")
	u.wantTotal(3993)
}

func TestADeletedDesignComesBackFromTheBin(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.showStart()
	u.Tap("Delete")
	u.Tap("Delete")
	u.Tap("Bin (1)")
	u.Tap("Restore")
	u.Tap("New keep")
	u.wantTotal(2233)
}

func TestANamedRevisionIsRestored(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.pick("History…")
	u.Tap("Name…")
	u.Enter("Modest")
	u.Tap("Close")
	u.Fill("Stories", "5")
	u.pick("History…")
	u.Tap("Modest")
	u.Tap("Restore")
	u.wantTotal(2233)
}

func TestAllFindingsAreMendedAsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.drawHall()
	u.Fill("Stories", "7")
	u.Tap("Mend all")
	u.MustSee("Every wall is within its height limit.")
	u.wantTotal(25_806) // (4,160 + 90 + 6 x 1,780 + 250) + 70%
	u.work.Editor.Undo()
	u.wantTotal(21_607) // (7 x 1,780 + 250) + 70%
}
