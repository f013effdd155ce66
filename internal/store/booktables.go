package store

import (
	"cmp"
	"crypto/sha256"
	"database/sql"
	"fmt"

	"github.com/go-json-experiment/json"

	"keepwright/costing"
	"keepwright/model"
)

// querier is a database or a transaction.
type querier interface {
	Query(string, ...any) (*sql.Rows, error)
	QueryRow(string, ...any) *sql.Row
}

func rateLists(b *model.Book) map[string]*model.Rates {
	return map[string]*model.Rates{"roofs": &b.Roofs, "grounds": &b.Grounds, "miners": &b.Miners, "kinds": &b.Kinds}
}

// seed reads the built-in book, writing it first if the program's data file is
// not the one that it came from.
func (l *Library) seed() error {
	seed := costing.BasicFantasy()
	data, err := json.Marshal(seed)
	if err != nil {
		return err
	}
	digest := fmt.Sprintf("%x", sha256.Sum256(data))
	var current bool
	err = l.db.QueryRow(`SELECT count(*) FROM price_books WHERE id = ? AND digest = ?`, BuiltIn, digest).Scan(&current)
	if err == nil && !current {
		err = l.transact(func(tx *sql.Tx) error { return writeBook(tx, BuiltIn, seed, digest) })
	}
	if err == nil {
		l.book, err = readBook(l.db, BuiltIn)
	}
	return err
}

func writeBook(tx *sql.Tx, id int64, b *model.Book, digest string) error {
	figures, err := json.Marshal(b.Figures)
	run := func(_ sql.Result, failed error) { err = cmp.Or(err, failed) }
	run(tx.Exec(`DELETE FROM price_books WHERE id = ?`, id))
	run(tx.Exec(`INSERT INTO price_books (id, name, coin, coins_per_gp, digest, figures) VALUES (?, ?, ?, ?, ?, ?)`,
		id, b.Name, b.Coin, b.CoinsPerGP, digest, string(figures)))
	for _, m := range b.Materials {
		run(tx.Exec(`INSERT INTO materials VALUES (?, ?, ?, ?)`, id, m.ID, m.Hardness, m.Wooden))
		for _, w := range m.Walls {
			run(tx.Exec(`INSERT INTO wall_prices VALUES (?, ?, ?, ?)`, id, m.ID, w.Thickness, w.GP))
		}
	}
	for _, h := range b.HeightLimits {
		run(tx.Exec(`INSERT INTO height_limits VALUES (?, ?, ?)`, id, h.Thickness, h.Height))
	}
	for list, rates := range rateLists(b) {
		for _, r := range *rates {
			run(tx.Exec(`INSERT INTO rates VALUES (?, ?, ?, ?)`, id, list, r.ID, r.Value))
		}
	}
	for _, f := range b.Followers {
		run(tx.Exec(`INSERT INTO followers VALUES (?, ?, ?, ?, ?)`, id, f.Kind, f.Class, f.Dice, f.Sides))
	}
	return err
}

func readBook(db querier, id int64) (*model.Book, error) {
	b := &model.Book{}
	var figures []byte
	err := db.QueryRow(`SELECT name, coin, coins_per_gp, figures FROM price_books WHERE id = ?`, id).
		Scan(&b.Name, &b.Coin, &b.CoinsPerGP, &figures)
	if err != nil {
		return nil, explain(err)
	}
	err = json.Unmarshal(figures, &b.Figures)
	const ofBook = ` book_id = ? ORDER BY rowid`
	var failed error
	b.Materials, failed = rowsOf(db, func(row *sql.Rows, m *model.Material) error { return row.Scan(&m.ID, &m.Hardness, &m.Wooden) },
		`SELECT id, hardness, wooden FROM materials WHERE`+ofBook, id)
	err = cmp.Or(err, failed)
	for i, m := range b.Materials {
		b.Materials[i].Walls, failed = rowsOf(db, func(row *sql.Rows, w *model.WallPrice) error { return row.Scan(&w.Thickness, &w.GP) },
			`SELECT thickness, gp FROM wall_prices WHERE material = ? AND`+ofBook, m.ID, id)
		err = cmp.Or(err, failed)
	}
	for list, rates := range rateLists(b) {
		*rates, failed = rowsOf(db, func(row *sql.Rows, r *model.Rate) error { return row.Scan(&r.ID, &r.Value) },
			`SELECT id, value FROM rates WHERE list = ? AND`+ofBook, list, id)
		err = cmp.Or(err, failed)
	}
	b.HeightLimits, failed = rowsOf(db, func(row *sql.Rows, h *model.HeightLimit) error { return row.Scan(&h.Thickness, &h.Height) },
		`SELECT thickness, height FROM height_limits WHERE`+ofBook, id)
	err = cmp.Or(err, failed)
	b.Followers, failed = rowsOf(db, func(row *sql.Rows, f *model.Followers) error { return row.Scan(&f.Kind, &f.Class, &f.Dice, &f.Sides) },
		`SELECT kind, class, dice, sides FROM followers WHERE`+ofBook, id)
	return b, cmp.Or(err, failed)
}
