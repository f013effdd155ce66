package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/model"
)

func wantPictures(t *testing.T, lib *Library, want ...string) {
	t.Helper()
	scan := func(row *sql.Rows, data *string) error { return row.Scan(data) }
	got := get(rowsOf(lib.db, scan, `SELECT data FROM pictures ORDER BY data`))(t)
	if !slices.Equal(got, want) {
		t.Errorf("the library holds the pictures %q, want %q", got, want)
	}
}

func TestAPictureIsStoredOnceUntilItsLastUserIsGone(t *testing.T) {
	lib := openIn(t, frozenLibrary(t))
	first := add(t, lib, fence("First", 10)).ID
	second := add(t, lib, fence("Second", 10)).ID
	must(t, lib.SetPictures(first, []byte("abc"), []byte("kept")))
	must(t, lib.SetPictures(second, []byte("abc"), []byte("abc"), []byte("draft")))
	get(lib.Keep(first))(t)
	wantPictures(t, lib, "abc", "draft", "kept")

	must(t, lib.SetPictures(first))
	must(t, lib.SetPictures(second, []byte("abc")))
	must(t, lib.Delete(first))
	wantPictures(t, lib, "abc", "kept")
	must(t, lib.Purge(first))
	wantPictures(t, lib, "abc")

	// This is the digest of "abc" in the SHA-256 standard.
	const digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	if got := get(lib.Picture(digest))(t); string(got) != "abc" {
		t.Errorf("the picture is %q", got)
	}
	must(t, errors.Join(lib.Delete(second), lib.Purge(second)))
	_, err := lib.Picture(digest)
	if !errors.Is(err, ErrNoPicture) {
		t.Errorf("a purged picture gave %v", err)
	}
}

func TestThinningTheHistoryDropsItsPictures(t *testing.T) {
	lib := openIn(t, t.TempDir())
	r := add(t, lib, fence("Fort", 1))
	for n := range mostAutomatic + 5 {
		r.Design = fence("Fort", model.Length(n+2))
		r = get(lib.Save(r, costing.Price(r.Design, lib.Book())))(t)
		must(t, lib.SetPictures(r.ID, []byte("shared"), fmt.Append(nil, "own ", n)))
		get(lib.Keep(r.ID))(t)
	}
	var count int
	must(t, lib.db.QueryRow(`SELECT count(*) FROM pictures`).Scan(&count))
	// The first of the 50 revisions has no picture. The other 49 have one each, and share one more.
	if count != 50 {
		t.Errorf("the library holds %d pictures, want 50", count)
	}
}
