package store

import (
	"database/sql"

	"keepwright/model"
	"keepwright/model/keepfile"
)

// Part is one of the user's own parts, each a small design.
type Part struct {
	ID int64
	// Design is nil if the part cannot be read, and then Problem says why.
	Design  *model.Design
	Problem error
}

// Parts lists the user's own parts, the latest first, including any that cannot be read.
func (l *Library) Parts() ([]Part, error) {
	return rowsOf(l.db, func(row *sql.Rows, part *Part) error {
		var body []byte
		if err := row.Scan(&part.ID, &body); err != nil {
			return err
		}
		part.Design, part.Problem = keepfile.Decode(body)
		return nil
	}, `SELECT id, body FROM parts ORDER BY id DESC`)
}

// AddPart stores a part.
func (l *Library) AddPart(d *model.Design) error {
	body, err := encodeUntraced(d)
	if err != nil {
		return err
	}
	return l.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO parts VALUES (NULL, ?)`, string(body))
		return err
	})
}

// DeletePart removes a part.
func (l *Library) DeletePart(id int64) error { return l.writeRow(`DELETE FROM parts WHERE id = ?`, id) }
