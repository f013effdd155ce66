package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"keepwright/internal/design/check"
	"keepwright/model"
)

// Bounds of one design's history.
const (
	keepEvery     = 2 * time.Minute
	mostAutomatic = 50
	mostNamed     = 50
	mostBytes     = 32 << 20 // of automatic revisions
)

// History lists a design's earlier revisions, the latest first. One that was kept automatically has no name.
func (l *Library) History(designID int64) ([]Entry, error) {
	return l.entries(revisionShelf, `SELECT id, name, `+entryColumns+` FROM revisions
		WHERE design_id = ? ORDER BY id DESC`, designID)
}

// Revision returns the design as it was at an entry of its history.
func (l *Library) Revision(id int64) (*model.Design, error) {
	r, err := load(l.db, withPictures, revisionShelf.read, id)
	return r.Design, err
}

// Keep makes sure that a design as it is stored now is in its history, and returns that revision's ID.
func (l *Library) Keep(designID int64) (id int64, err error) {
	err = l.write(func(tx *sql.Tx) error {
		if err := l.keep(tx, designID); err != nil {
			return err
		}
		return tx.QueryRow(`SELECT coalesce(max(id), 0) FROM revisions WHERE design_id = ?`, designID).Scan(&id)
	})
	return id, err
}

// NameRevision names a revision, so that it is never thinned out. An empty name undoes that.
func (l *Library) NameRevision(id int64, name string) error {
	name = strings.TrimSpace(name)
	if utf8.RuneCountInString(name) > check.MaxName {
		return fmt.Errorf("a name may have at most %d characters", check.MaxName)
	}
	return l.write(func(tx *sql.Tx) error {
		var design, named int64
		err := tx.QueryRow(`UPDATE revisions SET name = ? WHERE id = ? RETURNING design_id`, name, id).Scan(&design)
		if errors.Is(err, sql.ErrNoRows) {
			return errors.New("that revision is no longer in the history")
		} else if err != nil {
			return err
		}
		err = tx.QueryRow(`SELECT count(*) FROM revisions WHERE design_id = ? AND name != ''`, design).Scan(&named)
		if named > mostNamed {
			return fmt.Errorf("a design may have %d named revisions; clear the name of one first", mostNamed)
		}
		return err
	})
}

// keepIfDue puts a design that is about to be overwritten in its history, unless one was kept a moment ago.
func (l *Library) keepIfDue(tx *sql.Tx, designID int64) error {
	var last int64
	err := tx.QueryRow(`SELECT coalesce(max(kept_at), 0) FROM revisions WHERE design_id = ?`, designID).Scan(&last)
	if err != nil || l.now().Sub(time.UnixMilli(last)).Abs() < keepEvery {
		return err
	}
	return l.keep(tx, designID)
}

func (l *Library) keep(tx *sql.Tx, designID int64) error {
	var revisionID int64
	err := tx.QueryRow(`INSERT INTO revisions (design_id, name, body, kept_at, `+entryColumns+`)
		SELECT id, '', designs.body, ?1, `+entryColumns+` FROM designs JOIN estimates ON design_id = id
		WHERE id = ?2
			AND designs.body IS NOT (SELECT body FROM revisions WHERE design_id = ?2 ORDER BY id DESC LIMIT 1)
		RETURNING id`, l.now().UnixMilli(), designID).Scan(&revisionID)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil // The latest revision is the same.
	} else if err == nil {
		err = keepPictures(tx, designID, revisionID)
	}
	if err != nil {
		return err
	}
	return l.thin(tx, designID)
}

// thin drops automatic revisions down to the bounds. Each time it drops the one
// that leaves the smallest gap for its age, so the recent past stays dense and
// the far past is never emptied.
func (l *Library) thin(tx *sql.Tx, designID int64) error {
	type revision struct{ id, at, bytes int64 }
	all, err := rowsOf(tx, func(row *sql.Rows, r *revision) error { return row.Scan(&r.id, &r.at, &r.bytes) },
		`SELECT id, kept_at, octet_length(body) FROM revisions WHERE design_id = ? AND name = '' ORDER BY id`, designID)
	if err != nil {
		return err
	}
	var bytes int64
	for _, r := range all {
		bytes += r.bytes
	}
	loss := func(i int) float64 {
		return float64(all[i+1].at-all[i-1].at) / float64(max(l.now().UnixMilli()-all[i].at, 1))
	}
	for len(all) > 2 && (len(all) > mostAutomatic || bytes > mostBytes) {
		least := 1
		for i := 2; i < len(all)-1; i++ {
			if loss(i) < loss(least) {
				least = i
			}
		}
		_, err = tx.Exec(`DELETE FROM revisions WHERE id = ?`, all[least].id)
		if err != nil {
			return err
		}
		bytes -= all[least].bytes
		all = slices.Delete(all, least, least+1)
	}
	return nil
}
