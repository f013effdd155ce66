package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"keepwright/costing"
	"keepwright/internal/check"
	"keepwright/internal/keepfile"
	"keepwright/internal/words"
	"keepwright/model"
)

var (
	// ErrNotFound means that the library has no such design.
	ErrNotFound = errors.New("the library has no such design")
	errStale    = errors.New("the design was changed or deleted elsewhere")
)

var numbered = regexp.MustCompile(`(.) \(\d+\)$`)

// Entry is a design's line in the library.
type Entry struct {
	ID          int64     `json:"-"`
	Name        string    `json:"name"`
	Total       int64     `json:"total_gp"`
	WorkingDays int64     `json:"working_days"`
	Complete    bool      `json:"complete"`
	Updated     time.Time `json:"updated"`
}

// Record is a design as stored, with the revision that a save must build on.
type Record struct {
	ID, Revision int64
	Design       *model.Design
}

func nameKey(name string) string {
	return norm.NFC.String(cases.Fold().String(strings.TrimSpace(name)))
}

// List returns every design, the latest changed first.
func (l *Library) List() ([]Entry, error) {
	var entries []Entry
	err := l.eachRow(`SELECT id, name, total_gp, working_days, complete, updated_at
		FROM designs JOIN estimates ON design_id = id ORDER BY updated_at DESC, id DESC`, func(row *sql.Rows) error {
		var e Entry
		var updated int64
		err := row.Scan(&e.ID, &e.Name, &e.Total, &e.WorkingDays, &e.Complete, &updated)
		e.Updated = time.UnixMilli(updated)
		entries = append(entries, e)
		return err
	})
	return entries, err
}

// Load returns a design by its ID.
func (l *Library) Load(id int64) (Record, error) {
	return l.load(l.db.QueryRow(`SELECT id, revision, name, body FROM designs WHERE id = ?`, id))
}

// Find returns a design by its name, in any case.
func (l *Library) Find(name string) (Record, error) {
	return l.load(l.db.QueryRow(`SELECT id, revision, name, body FROM designs WHERE name_key = ?`, nameKey(name)))
}

func (l *Library) load(row *sql.Row) (r Record, err error) {
	var name string
	var body []byte
	if err = row.Scan(&r.ID, &r.Revision, &name, &body); errors.Is(err, sql.ErrNoRows) {
		return r, ErrNotFound
	} else if err != nil {
		return r, err
	}
	if r.Design, err = keepfile.Decode(body, l.book); err != nil {
		return r, fmt.Errorf("%q in the library: %w", name, err)
	}
	return r, nil
}

// Add stores a new design. If its name is taken, it gets a number after it.
func (l *Library) Add(d *model.Design) (Record, error) {
	r, _, err := l.add(d, false)
	return r, err
}

// Import is Add, except that a design which is already there is returned
// instead of stored again.
func (l *Library) Import(d *model.Design) (r Record, added bool, err error) { return l.add(d, true) }

func (l *Library) add(d *model.Design, reuse bool) (r Record, added bool, err error) {
	r.Design = new(*d)
	estimate := costing.Price(d, l.book)
	err = l.write(func(tx *sql.Tx) error {
		for n := 2; ; n++ {
			var stored []byte
			err := tx.QueryRow(`SELECT id, revision, body FROM designs WHERE name_key = ?`, nameKey(r.Design.Name)).Scan(&r.ID, &r.Revision, &stored)
			if errors.Is(err, sql.ErrNoRows) {
				break
			} else if err != nil {
				return err
			}
			if reuse {
				if body, err := keepfile.Compact(r.Design); err != nil || bytes.Equal(body, stored) {
					return err
				}
			}
			suffix := fmt.Sprintf(" (%d)", n)
			r.Design.Name = fmt.Sprintf("%.*s%s", check.MaxName-len(suffix), numbered.ReplaceAllString(d.Name, "$1"), suffix)
		}
		added, r.Revision, estimate.Name = true, 0, r.Design.Name
		err := tx.QueryRow(`INSERT INTO designs VALUES (NULL, '', '', '', 0, 0) RETURNING id`).Scan(&r.ID)
		if err != nil {
			return err
		}
		return update(tx, &r, estimate)
	})
	return r, added, err
}

// Save stores r.Design, priced as estimate, over the revision that r was
// loaded at. If another program has changed or deleted the design since, that
// stands, and this one is stored beside it under a new ID and name.
func (l *Library) Save(r Record, estimate *costing.Estimate) (Record, error) {
	saved := r
	err := l.write(func(tx *sql.Tx) error { return update(tx, &saved, estimate) })
	if errors.Is(err, errStale) {
		return l.Add(r.Design)
	}
	return saved, err
}

func update(tx *sql.Tx, r *Record, estimate *costing.Estimate) error {
	body, err := keepfile.Compact(r.Design)
	if err != nil {
		return err
	}
	figures, err := json.Marshal(estimate)
	if err != nil {
		return err
	}
	err = tx.QueryRow(`UPDATE designs SET name = ?, name_key = ?, body = ?, revision = revision + 1, updated_at = ?
		WHERE id = ? AND revision = ? RETURNING revision`,
		r.Design.Name, nameKey(r.Design.Name), string(body), time.Now().UnixMilli(), r.ID, r.Revision).Scan(&r.Revision)
	if errors.Is(err, sql.ErrNoRows) {
		return errStale
	} else if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT OR REPLACE INTO estimates VALUES (?, ?, ?, ?, ?)`,
		r.ID, estimate.Total, estimate.WorkingDays, estimate.Complete, string(figures))
	return err
}

// Rename gives a design a name that no other has.
func (l *Library) Rename(id int64, name string) (Record, error) {
	r, err := l.Load(id)
	if err != nil {
		return r, err
	}
	r.Design.Name = strings.TrimSpace(name)
	if err := check.Settings(r.Design, l.book); err != nil {
		return r, err
	}
	if other, err := l.Find(name); err == nil && other.ID != id {
		return r, fmt.Errorf("the library already has a design named %q", other.Design.Name)
	}
	return l.Save(r, costing.Price(r.Design, l.book))
}

// Delete removes a design.
func (l *Library) Delete(id int64) error {
	_, err := l.db.Exec(`DELETE FROM designs WHERE id = ?`, id)
	return err
}

// Summary gives an entry's price and build time in words.
func (e Entry) Summary() string {
	if !e.Complete {
		return words.GP(e.Total) + ", incomplete"
	}
	return words.GP(e.Total) + ", " + words.Count(e.WorkingDays, "day")
}
