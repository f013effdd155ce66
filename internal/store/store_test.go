package store

import (
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"keepwright/costing"
	"keepwright/model"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// get returns a function's result, unless it failed.
func get[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		must(t, err)
		return value
	}
}

func openIn(t *testing.T, folder string) *Library {
	t.Helper()
	lib, err := Open(folder)
	must(t, err)
	t.Cleanup(func() { must(t, lib.Close()) })
	return lib
}

// fence is a wooden wall 5' high and twice gp feet long, which costs gp.
func fence(name string, gp model.Length) *model.Design {
	d := model.New(name)
	d.Structures = []*model.Structure{{
		ID: "s1", Name: "Fence", Type: model.Wall, Path: []model.Point{{}, {2 * gp * model.Foot}},
		Stories: []model.Story{{Height: 5 * model.Foot, Material: "wood", Thickness: model.Foot}},
	}}
	return d
}

func add(t *testing.T, lib *Library, d *model.Design) Record {
	t.Helper()
	r, err := lib.Add(d)
	must(t, err)
	return r
}

// holds checks the library's totals by name, as listed and as priced afresh.
func holds(t *testing.T, lib *Library, want map[string]int64) {
	t.Helper()
	entries, err := lib.List()
	must(t, err)
	if len(entries) != len(want) {
		t.Errorf("the library has %+v, want %v", entries, want)
	}
	for _, e := range entries {
		r, err := lib.Find(e.Name)
		must(t, err)
		total := costing.Price(r.Design, lib.Book()).Total
		if e.Total != want[e.Name] || total != e.Total || r.Design.Name != e.Name {
			t.Errorf("%q is listed at %d and stored as %q at %d; want %v", e.Name, e.Total, r.Design.Name, total, want)
		}
	}
}

func TestLibraryIsCreatedInAnyFolderAndKeepsItsDesigns(t *testing.T) {
	t.Chdir(t.TempDir())
	notYetMade := filepath.Join(t.TempDir(), "not", "yet")
	for _, folder := range []string{notYetMade, "relative", "Zoë's keeps", "why? #1 100%41"} {
		add(t, openIn(t, folder), fence("Fort", 10))
		_, err := os.Stat(filepath.Join(folder, "library.db"))
		must(t, err)
		holds(t, openIn(t, folder), map[string]int64{"Fort": 10})
	}
}

func TestPriceTablesAreSeededThenReadFromTheDatabase(t *testing.T) {
	folder := t.TempDir()
	lib := openIn(t, folder)
	if !reflect.DeepEqual(lib.Book(), costing.BasicFantasy()) {
		t.Fatalf("the seeded book is %+v", lib.Book())
	}
	_, err := lib.db.Exec(`UPDATE wall_prices SET gp = 3 * gp WHERE material = 'wood'`)
	must(t, err)
	if total := costing.Price(fence("Fort", 10), openIn(t, folder).Book()).Total; total != 30 {
		t.Errorf("at treble prices the total is %d, want 30", total)
	}
	_, err = lib.db.Exec(`UPDATE price_books SET digest = 'of an older data file'`)
	must(t, err)
	if !reflect.DeepEqual(openIn(t, folder).Book(), costing.BasicFantasy()) {
		t.Error("an outdated book was not seeded again")
	}
}

func TestSeveralProgramsMayStartAtOnce(t *testing.T) {
	folder := t.TempDir()
	var programs sync.WaitGroup
	for range 4 {
		programs.Go(func() {
			lib, err := Open(folder)
			if err == nil {
				defer lib.Close()
				_, err = lib.Add(fence("Fort", 10))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	programs.Wait()
	holds(t, openIn(t, folder), map[string]int64{"Fort": 10, "Fort (2)": 10, "Fort (3)": 10, "Fort (4)": 10})
}
