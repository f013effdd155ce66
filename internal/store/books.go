package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"keepwright/internal/check"
	"keepwright/model"
)

// BuiltIn is the ID of the price book that cannot be changed.
const BuiltIn = 1

var errBuiltIn = errors.New("the built-in book cannot be changed; copy it first")

// PriceBook is a book in the library.
type PriceBook struct {
	ID int64
	*model.Book
}

// Books lists the price books, the built-in one first.
func (l *Library) Books() ([]PriceBook, error) { return readBooks(l.db) }

func readBooks(db querier) ([]PriceBook, error) {
	books, err := rowsOf(db, func(row *sql.Rows, b *PriceBook) error { return row.Scan(&b.ID) }, `SELECT id FROM price_books ORDER BY id`)
	for i := 0; i < len(books) && err == nil; i++ {
		books[i].Book, err = readBook(db, books[i].ID)
	}
	return books, err
}

// CopyBook stores a copy of a book, with a number after its name if that is taken.
func (l *Library) CopyBook(b *model.Book, name string) (id int64, err error) {
	err = l.write(func(tx *sql.Tx) error {
		books, err := readBooks(tx)
		b = b.Clone()
		b.Name = name
		for n := 2; slices.ContainsFunc(books, func(other PriceBook) bool { return nameKey(other.Name) == nameKey(b.Name) }); n++ {
			b.Name = numbered(name, n)
		}
		if err == nil {
			err = tx.QueryRow(`INSERT INTO price_books VALUES (NULL, '', '', '', '') RETURNING id`).Scan(&id)
		}
		if err != nil {
			return err
		}
		return writeBook(tx, id, b, "")
	})
	return id, err
}

// ChangeBook edits a house book as it is stored now, so that two windows' edits both stand.
func (l *Library) ChangeBook(id int64, change func(*model.Book) error) error {
	if id == BuiltIn {
		return errBuiltIn
	}
	return l.write(func(tx *sql.Tx) error {
		books, err := readBooks(tx)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(books, func(b PriceBook) bool { return b.ID == id })
		if at < 0 {
			return errors.New("the book has been deleted")
		}
		b := books[at].Book
		if err := change(b); err != nil {
			return err
		}
		if err := check.Book(b, l.book); err != nil {
			return err
		}
		if slices.ContainsFunc(books, func(other PriceBook) bool { return other.ID != id && nameKey(other.Name) == nameKey(b.Name) }) {
			return fmt.Errorf("the library already has a book named %q", b.Name)
		}
		return writeBook(tx, id, b, "")
	})
}

// DeleteBook removes a house book. Designs keep their own copies of it.
func (l *Library) DeleteBook(id int64) error {
	if id == BuiltIn {
		return errBuiltIn
	}
	return l.byID(`DELETE FROM price_books WHERE id = ?`, id)
}
