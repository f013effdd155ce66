package store

import (
	"errors"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/model"
)

func TestImportNeitherOverwritesNorDuplicates(t *testing.T) {
	lib := openIn(t, t.TempDir())
	for _, step := range []struct {
		design *model.Design
		name   string
		added  bool
	}{
		{fence("Fort", 10), "Fort", true},
		{fence("Fort", 10), "Fort", false},
		{fence("Fort", 20), "Fort (2)", true},
		{fence("Fort", 20), "Fort (2)", false},
		{fence("FORT", 30), "FORT (3)", true},
	} {
		r, added, err := lib.Import(step.design)
		must(t, err)
		if r.Design.Name != step.name || added != step.added {
			t.Errorf("got %q, added %v; want %q, %v", r.Design.Name, added, step.name, step.added)
		}
	}
	holds(t, lib, map[string]int64{"Fort": 10, "Fort (2)": 20, "FORT (3)": 30})
}

func TestRenameRefusesATakenOrEmptyName(t *testing.T) {
	lib := openIn(t, t.TempDir())
	add(t, lib, fence("Château", 10))
	id := add(t, lib, fence("Fort", 20)).ID
	for _, name := range []string{"Château", " CHÂTEAU ", "Cha\u0302teau", " ", strings.Repeat("x", 201)} {
		if _, err := lib.Rename(id, name); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
	_, err := lib.Rename(id, "FORT")
	must(t, err)
	holds(t, lib, map[string]int64{"Château": 10, "FORT": 20})
}

func TestDeleteRemovesOneDesign(t *testing.T) {
	lib := openIn(t, t.TempDir())
	id := add(t, lib, fence("Fort", 10)).ID
	add(t, lib, fence("Keep", 20))
	must(t, lib.Delete(id))
	if _, err := lib.Load(id); !errors.Is(err, ErrNotFound) {
		t.Errorf("loading it gives %v", err)
	}
	holds(t, lib, map[string]int64{"Keep": 20})
}

func TestStaleSaveBecomesACopy(t *testing.T) {
	lib := openIn(t, t.TempDir())
	r := add(t, lib, fence("Fort", 10))
	save := func(gp model.Length) {
		r.Design = fence("Fort", gp)
		_, err := lib.Save(r, costing.Price(r.Design, lib.Book()))
		must(t, err)
	}
	save(20)
	save(30)
	holds(t, lib, map[string]int64{"Fort": 20, "Fort (2)": 30})
	must(t, lib.Delete(r.ID))
	save(40)
	holds(t, lib, map[string]int64{"Fort": 40, "Fort (2)": 30})
}

func TestAnyNameStaysText(t *testing.T) {
	lib, want := openIn(t, t.TempDir()), map[string]int64{}
	longest := strings.Repeat("城", 200)
	for _, name := range []string{
		"'); DROP TABLE designs; --", "%", "%s", "../up", "a\x00b", "a\x00c", "two\nlines", "🏰", longest,
	} {
		add(t, lib, fence(name, 10))
		want[name] = 10
	}
	add(t, lib, fence(longest, 20))
	want[strings.Repeat("城", 196)+" (2)"] = 20
	holds(t, lib, want)
}
