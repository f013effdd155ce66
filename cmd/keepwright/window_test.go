package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"keepwright/internal/store"
)

// This test follows "A castle in two minutes" of docs/drawing.md in the real window, with mouse and keys alone.
func TestBuildingACastleInTheWindow(t *testing.T) {
	d := newDesk(t, "1280x800")
	d.launch("Keepwright")
	d.keys("ctrl+n")
	d.waitForWindow("New keep - Keepwright")

	d.keys("w")
	d.drag(20, 20, 140, 120)
	d.waitForTotal(21912) // (88 sections x 200 + 22 x 30) + 20%
	d.keys("ctrl+t d")
	d.click(80, 20)
	d.waitForTotal(36061) // This is the design of the round-ward case in costing/testdata.
	d.keys("ctrl+z r")

	// The gatehouse, 40' x 30' and three stories: 36 sections x 90, floors 180
	// and roof 120, less two entrances, + 30%, is 4,368. The curtain loses 40',
	// 1,992 gp, and gets back the 240 of its own entrance.
	d.drag(60, 105, 100, 135)
	d.keys("d")
	d.click(80, 133)
	d.click(80, 107)
	d.waitForTotal(36061 + 240 + 4368 - 1992)

	// The hall, 60' x 30' and 20' high: (32 x 90 + 100 + 180) + 20%.
	d.keys("r")
	d.click(50, 35)
	d.keys("6 0 x 3 0 Return F2 H a l l Tab Tab Tab Tab 2 0 Return d d")
	d.click(80, 63)
	d.waitForTotal(38677 + 3792)

	// The moat: 680' x 20' x 10' is 1,088 cubes. The dungeon: a room of 48, and
	// a corridor with 24 outside it.
	d.keys("g g g g")
	d.drag(-10, -10, 170, 150)
	d.keys("g g")
	d.drag(60, 40, 90, 60)
	d.keys("g g")
	d.click(75, 50)
	d.click(75, 90)
	d.keys("Return t")
	d.click(65, 50)
	const total = 42469 + 5*(1088+48+24)
	d.waitForTotal(total)
	d.waitForSaved("the hall's name and the dungeon's stairs", func(_ store.Entry, r store.Record) bool {
		stairs := 0
		named := false
		for _, s := range r.Design.Structures {
			stairs += len(s.Fixtures)
			named = named || s.Name == "Hall"
		}
		return stairs == 1 && named
	})
	d.keys("ctrl+2 Right ctrl+3 Right ctrl+4 ctrl+5 Right ctrl+6 ctrl+1")
	d.quit()

	d.launch("New keep - Keepwright")
	d.keys("ctrl+p")
	d.do("sleep 0.5 key Return")
	sheet := filepath.Join(d.home, "New keep.pdf")
	d.waitFor("the build sheet", func() bool {
		_, err := os.Stat(sheet)
		return err == nil
	})
	text, err := exec.Command("pdftotext", sheet, "-").Output()
	if err != nil || !strings.Contains(string(text), "48,269 gp") {
		t.Errorf("the sheet does not give the total: %v\n%s", err, text)
	}
	d.quit()
}

// This test follows docs/tutorial.md, and its totals are the ones that the tutorial prints.
func TestTheTutorialInTheWindow(t *testing.T) {
	d := newDesk(t, "1280x800")
	d.launch("Keepwright")
	d.keys("ctrl+n")
	d.waitForWindow("New keep - Keepwright")

	d.keys("r")
	d.drag(60, 45, 100, 85)
	d.waitForTotal(1661) // (14 x 90 + 90 + 160) + 10%
	d.keys("F2 K e e p Tab Tab Tab 3 Return")
	d.waitForTotal(5473) // (3 x 1,350 + 160) + 30%
	d.keys("w")
	d.drag(20, 20, 140, 120)
	d.waitForTotal(5473 + 21912)
	d.keys("ctrl+t")
	d.waitForTotal(41774)
	d.keys("d")
	d.click(80, 120)
	d.waitForTotal(41774 - 240) // The entrance saves one section at 200 gp, + 20%.
	d.quit()
}
