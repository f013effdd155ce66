package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"keepwright/internal/store"
)

// A blank plan at 1280x800 has its 0, 0 here on screen, at 4 pixels a foot.
func onScreen(x, y int) (int, int) { return 270 + 4*x, 141 + 4*y }

func (d *desk) click(x, y int) {
	x, y = onScreen(x, y)
	d.do("mousemove # # sleep 0.05 click 1", x, y)
}

func (d *desk) drag(x0, y0, x1, y1 int) {
	x0, y0 = onScreen(x0, y0)
	x1, y1 = onScreen(x1, y1)
	d.do("mousemove # # sleep 0.05 mousedown 1 mousemove # # mousemove # # sleep 0.05 mouseup 1", x0, y0, (x0+x1)/2, (y0+y1)/2, x1, y1)
}

func (d *desk) keys(keys string) {
	for key := range strings.FieldsSeq(keys) {
		d.do("key " + key)
	}
}

func (d *desk) costs(gp int64) {
	d.t.Helper()
	d.saved("the total", func(e store.Entry, _ store.Record) bool { return e.Total == gp })
}

func TestWithoutADisplayTheProgramSaysSo(t *testing.T) {
	newDesk(t, "64x64") // skips where there is no X
	if _, errs, status := runWithoutDisplay(t); status != 1 || !strings.Contains(errs, "no display") || strings.Count(errs, "\n") != 1 {
		t.Errorf("status %d, standard error %q", status, errs)
	}
}

// The walk-through of docs/drawing.md, in the real window, with mouse and keys alone.
func TestBuildingACastleInTheWindow(t *testing.T) {
	d := newDesk(t, "1280x800")
	d.launch("Keepwright")
	d.keys("ctrl+n")
	d.window("New keep - Keepwright")

	d.keys("w")
	d.drag(20, 20, 140, 120)
	d.costs(21912) // (88 sections x 200 + 22 x 30) + 20%
	d.keys("ctrl+t d")
	d.click(80, 20)
	d.costs(36061) // the round-ward case
	d.keys("ctrl+z r")

	// The gatehouse, 40' x 30' and three stories: 36 sections x 90, floors 180
	// and roof 120, less two entrances, + 30%, is 4,368. The curtain loses 40',
	// 1,992 gp, and gets back the 240 of its own entrance.
	d.drag(60, 105, 100, 135)
	d.keys("d")
	d.click(80, 133)
	d.click(80, 107)
	d.costs(36061 + 240 + 4368 - 1992)

	// The hall, 60' x 30' and 20' high: (32 x 90 + 100 + 180) + 20%.
	d.keys("r")
	d.click(50, 35)
	d.keys("6 0 x 3 0 Return F2 H a l l Tab Tab Tab Tab 2 0 Return d d")
	d.click(80, 63)
	d.costs(38677 + 3792)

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
	d.costs(total)
	d.saved("the hall's name and the dungeon's stairs", func(_ store.Entry, r store.Record) bool {
		stairs, named := 0, false
		for _, s := range r.Design.Structures {
			stairs, named = stairs+len(s.Fixtures), named || s.Name == "Hall"
		}
		return stairs == 1 && named
	})
	d.keys("ctrl+2 Right ctrl+3 Right ctrl+4 ctrl+5 Right ctrl+6 ctrl+1")
	d.quit()

	d.launch("New keep - Keepwright")
	d.keys("ctrl+p")
	d.do("sleep 0.5 key Return")
	sheet := filepath.Join(d.home, "New keep.pdf")
	d.waitFor("the build sheet", func() bool { _, err := os.Stat(sheet); return err == nil })
	if text, err := exec.Command("pdftotext", sheet, "-").Output(); err != nil || !strings.Contains(string(text), "48,269 gp") {
		t.Errorf("the sheet does not give the total: %v\n%s", err, text)
	}
	d.quit()
}
