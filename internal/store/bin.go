package store

import "database/sql"

// Delete puts a design in the bin, with its history and its siege.
func (l *Library) Delete(id int64) error {
	return l.writeRow(`UPDATE designs SET name_key = NULL, revision = revision + 1 WHERE id = ?`, id)
}

// Bin lists the deleted designs.
func (l *Library) Bin() ([]Entry, error) { return l.list(true) }

// Undelete takes a design out of the bin. If its name has been taken, it gets a number after it.
func (l *Library) Undelete(id int64) error {
	return l.write(func(tx *sql.Tx) error {
		r, err := load(tx, withPictures, selectDesign+`id = ? AND name_key IS NULL`, id)
		if err == nil {
			_, err = l.freeName(tx, r.Design, keepBoth)
		}
		if err != nil {
			return err
		}
		return l.update(tx, &r, l.price(r.Design))
	})
}

// Purge removes a design from the bin for good.
func (l *Library) Purge(id int64) error {
	return l.writeRow(`DELETE FROM designs WHERE id = ? AND name_key IS NULL`, id)
}
