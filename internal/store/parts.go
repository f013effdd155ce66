package store

import (
	"database/sql"

	"keepwright/internal/keepfile"
	"keepwright/model"
)

// Parts lists the user's own parts, each a small design.
func (l *Library) Parts() ([]Record, error) {
	return rowsOf(l.db, func(row *sql.Rows, r *Record) error {
		var body []byte
		err := row.Scan(&r.ID, &body)
		if err == nil {
			r.Design, err = keepfile.Decode(body, l.book)
		}
		return err
	}, `SELECT id, body FROM parts ORDER BY id DESC`)
}

// AddPart stores a part.
func (l *Library) AddPart(d *model.Design) error {
	body, err := keepfile.Compact(d)
	if err != nil {
		return err
	}
	return l.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO parts VALUES (NULL, ?)`, string(body))
		return err
	})
}

// DeletePart removes a part.
func (l *Library) DeletePart(id int64) error { return l.byID(`DELETE FROM parts WHERE id = ?`, id) }
