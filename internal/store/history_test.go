package store

import (
	"errors"
	"slices"
	"testing"
	"time"

	"keepwright/costing"
	"keepwright/model"
)

func TestHistoryIsBoundedButKeepsNamedFirstAndRecentRevisions(t *testing.T) {
	lib, clock := openIn(t, t.TempDir()), time.Now().AddDate(0, 0, -1)
	lib.now = func() time.Time { return clock }
	r := add(t, lib, fence("Fort", 1))
	for gp := model.Length(2); gp <= 200; gp++ {
		clock, r.Design = clock.Add(keepEvery), fence("Fort", gp)
		r = get(lib.Save(r, costing.Price(r.Design, lib.Book())))(t)
		if gp == 7 {
			must(t, lib.NameRevision(get(lib.Keep(r.ID))(t), "Lucky"))
		}
	}
	var totals []int64
	for _, entry := range get(lib.History(r.ID))(t) {
		totals = append(totals, entry.Total)
		total := costing.Price(get(lib.Revision(entry.ID))(t), lib.Book()).Total
		if total != entry.Total || (total == 7) != (entry.Name == "Lucky") {
			t.Errorf("%+v costs %d", entry, total)
		}
	}
	if len(totals) != 51 || !slices.Equal(totals[:3], []int64{199, 198, 197}) ||
		!slices.Equal(totals[49:], []int64{7, 1}) {
		t.Errorf("the history is %v", totals)
	}
}

func TestTheBinKeepsADesignUntilItIsPurged(t *testing.T) {
	lib := openIn(t, t.TempDir())
	id := add(t, lib, fence("Fort", 10)).ID
	get(lib.Keep(id))(t)
	must(t, lib.Delete(id))
	add(t, lib, fence("Fort", 20))
	must(t, lib.Undelete(id))
	must(t, lib.Purge(id)) // it is not in the bin
	holds(t, lib, map[string]int64{"Fort": 20, "Fort (2)": 10})
	if history := get(lib.History(id))(t); len(history) != 1 {
		t.Errorf("it came back with the history %v", history)
	}
	must(t, errors.Join(lib.Delete(id), lib.Purge(id)))
	if left := slices.Concat(get(lib.Bin())(t), get(lib.History(id))(t)); len(left) > 0 {
		t.Errorf("purging leaves %v", left)
	}
}
