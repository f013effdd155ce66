// Package store is the library: designs, their latest estimates and the price
// tables, in one SQLite file.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	_ "github.com/mattn/go-sqlite3" // the driver
	"github.com/pressly/goose/v3"

	"keepwright/costing"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Library is an open library. It is safe for concurrent use.
type Library struct {
	db   *sql.DB
	book *costing.Book
}

// Home returns the library's folder.
func Home() string {
	return cmp.Or(os.Getenv("KEEPWRIGHT_HOME"), filepath.Join(xdg.DataHome, "keepwright"))
}

// Open opens the library in a folder, creating or upgrading it as needed.
func Open(folder string) (*Library, error) {
	path := filepath.Join(folder, "library.db")
	lib, err := open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the library %s: %w", path, err)
	}
	return lib, nil
}

func open(path string) (*Library, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return nil, err
	}
	// Two programs that start at once must not both create the tables.
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer lock.Close()

	options := "?_foreign_keys=on&_busy_timeout=5000&_txlock=immediate&_synchronous=FULL"
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	lib := &Library{db: db}
	if err = lib.migrate(); err == nil {
		lib.book, err = lib.builtInBook()
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return lib, nil
}

func (l *Library) migrate() error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, l.db, files)
	if err != nil {
		return err
	}
	ctx := context.Background()
	current, latest, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case current > latest:
		return fmt.Errorf("it is in format %d, from a newer Keepwright; this one reads format %d", current, latest)
	case current < latest:
		_, err = provider.Up(ctx)
	}
	return err
}

// Close closes the library.
func (l *Library) Close() error { return l.db.Close() }

// Book returns the library's price tables.
func (l *Library) Book() *costing.Book { return l.book }

// Setting returns a remembered preference, or "" if there is none to be had.
func (l *Library) Setting(key string) string {
	var value string
	_ = l.db.QueryRow(`SELECT value FROM settings WHERE key = ?`, key).Scan(&value)
	return value
}

// SetSetting remembers a preference.
func (l *Library) SetSetting(key, value string) error {
	_, err := l.db.Exec(`INSERT OR REPLACE INTO settings VALUES (?, ?)`, key, value)
	return err
}

// write runs a change as one transaction.
func (l *Library) write(change func(*sql.Tx) error) error {
	tx, err := l.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after Commit
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// eachRow calls scan for every row of a query.
func (l *Library) eachRow(query string, scan func(*sql.Rows) error) error {
	rows, err := l.db.Query(query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
