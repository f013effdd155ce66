package store

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"keepwright/costing"
)

// The queries below name the built-in book by its id, 1.

func rateLists(b *costing.Book) map[string]*costing.Rates {
	return map[string]*costing.Rates{"roofs": &b.Roofs, "grounds": &b.Grounds, "miners": &b.Miners, "kinds": &b.Kinds}
}

// builtInBook reads the built-in book, seeding it first if the program's data
// file is not the one that it came from.
func (l *Library) builtInBook() (*costing.Book, error) {
	seed := costing.BasicFantasy()
	data, err := json.Marshal(seed)
	if err != nil {
		return nil, err
	}
	digest := fmt.Sprintf("%x", sha256.Sum256(data))
	var current bool
	err = l.db.QueryRow(`SELECT count(*) FROM price_books WHERE id = 1 AND digest = ?`, digest).Scan(&current)
	if err == nil && !current {
		err = l.write(func(tx *sql.Tx) error { return writeBook(tx, seed, digest) })
	}
	if err != nil {
		return nil, err
	}
	return l.readBook()
}

func writeBook(tx *sql.Tx, b *costing.Book, digest string) error {
	figures, err := json.Marshal(b.Figures)
	run := func(_ sql.Result, failed error) { err = errors.Join(err, failed) }
	run(tx.Exec(`DELETE FROM price_books WHERE id = 1`))
	run(tx.Exec(`INSERT INTO price_books VALUES (1, ?, ?, ?)`, b.Name, digest, string(figures)))
	for _, m := range b.Materials {
		run(tx.Exec(`INSERT INTO materials VALUES (1, ?, ?, ?)`, m.ID, m.Hardness, m.Wooden))
		for _, w := range m.Walls {
			run(tx.Exec(`INSERT INTO wall_prices VALUES (1, ?, ?, ?)`, m.ID, w.Thickness, w.GP))
		}
	}
	for _, h := range b.HeightLimits {
		run(tx.Exec(`INSERT INTO height_limits VALUES (1, ?, ?)`, h.Thickness, h.Height))
	}
	for list, rates := range rateLists(b) {
		for _, r := range *rates {
			run(tx.Exec(`INSERT INTO rates VALUES (1, ?, ?, ?)`, list, r.ID, r.Value))
		}
	}
	for _, f := range b.Followers {
		run(tx.Exec(`INSERT INTO followers VALUES (1, ?, ?, ?, ?)`, f.Kind, f.Class, f.Dice, f.Sides))
	}
	return err
}

func (l *Library) readBook() (*costing.Book, error) {
	b := &costing.Book{}
	var figures []byte
	if err := l.db.QueryRow(`SELECT name, figures FROM price_books WHERE id = 1`).Scan(&b.Name, &figures); err != nil {
		return nil, err
	}
	const ofBook = ` WHERE book_id = 1 ORDER BY rowid`
	return b, errors.Join(
		json.Unmarshal(figures, &b.Figures),
		l.eachRow(`SELECT id, hardness, wooden FROM materials`+ofBook, func(row *sql.Rows) error {
			var m costing.Material
			err := row.Scan(&m.ID, &m.Hardness, &m.Wooden)
			b.Materials = append(b.Materials, m)
			return err
		}),
		l.eachRow(`SELECT material, thickness, gp FROM wall_prices`+ofBook, func(row *sql.Rows) error {
			var id string
			var w costing.WallPrice
			err := row.Scan(&id, &w.Thickness, &w.GP)
			if i := slices.Index(b.MaterialIDs(), id); i >= 0 {
				b.Materials[i].Walls = append(b.Materials[i].Walls, w)
			}
			return err
		}),
		l.eachRow(`SELECT thickness, height FROM height_limits`+ofBook, func(row *sql.Rows) error {
			var h costing.HeightLimit
			err := row.Scan(&h.Thickness, &h.Height)
			b.HeightLimits = append(b.HeightLimits, h)
			return err
		}),
		l.eachRow(`SELECT list, id, value FROM rates`+ofBook, func(row *sql.Rows) error {
			var list string
			var r costing.Rate
			err := row.Scan(&list, &r.ID, &r.Value)
			if rates := rateLists(b)[list]; rates != nil {
				*rates = append(*rates, r)
			}
			return err
		}),
		l.eachRow(`SELECT kind, class, dice, sides FROM followers`+ofBook, func(row *sql.Rows) error {
			var f costing.Followers
			err := row.Scan(&f.Kind, &f.Class, &f.Dice, &f.Sides)
			b.Followers = append(b.Followers, f)
			return err
		}),
	)
}
