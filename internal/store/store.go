// Package store is the library: designs with their history, price books, parts
// and sieges, in one SQLite file. docs/library.md says how it guards them.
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
	"sync"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"keepwright/model"
)

//go:embed migrations/*.sql
var embedded embed.FS

const fileName = "library.db"

// Library is an open library. It is safe for concurrent use.
type Library struct {
	db     *sql.DB
	folder string
	book   *model.Book
	now    func() time.Time
	// refusal is why a stand-in library takes no writes.
	refusal error
	// changed is set while there are changes that no backup holds.
	changed atomic.Bool

	// settings and sieges are as last read or written.
	settings, sieges sync.Map
	background       sync.WaitGroup
}

// Home returns the library's folder.
func Home() string {
	return cmp.Or(os.Getenv("KEEPWRIGHT_HOME"), filepath.Join(xdg.DataHome, "keepwright"))
}

// Open opens the library in a folder, creating or upgrading it as needed. A
// damaged one gives a *Damage.
func Open(folder string) (*Library, error) {
	lib, err := open(folder, embedded)
	if isDamage(err) {
		return nil, newDamage(folder)
	} else if err != nil {
		return nil, fmt.Errorf("cannot open the library %s: %w", filepath.Join(folder, fileName), explain(err))
	}
	return lib, nil
}

// StandIn returns an empty library that refuses every write for the reason that
// the real one could not be opened, so that the user can still draw and export.
func StandIn(reason error) (*Library, error) {
	lib, err := connect(":memory:", "", embedded)
	if err == nil {
		lib.refusal = reason
	}
	return lib, err
}

func open(folder string, migrations fs.FS) (*Library, error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return nil, err
	}
	defer lock(folder).Close()
	path := filepath.Join(folder, fileName)
	// To SQLite an empty file is a new database, but not where there has been one.
	if info, err := os.Stat(path); err == nil && info.Size() == 0 && len(backups(folder)) > 0 {
		return nil, errDamaged
	}
	return connect(path, folder, migrations)
}

// lock keeps two programs from creating, upgrading or replacing the library at
// once. Where the lock cannot be made, neither can those changes.
func lock(folder string) *flock.Flock {
	l := flock.New(filepath.Join(folder, fileName+".lock"))
	_ = l.Lock()
	return l
}

func connect(path, folder string, migrations fs.FS) (*Library, error) {
	options := "?_foreign_keys=on&_busy_timeout=5000&_txlock=immediate&_synchronous=FULL"
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	lib := &Library{db: db, folder: folder, now: time.Now}
	for _, step := range []func() error{
		func() error { return sound(db) }, func() error { return lib.migrate(migrations) }, lib.seed, lib.readSettings,
	} {
		if err := step(); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	return lib, nil
}

func (l *Library) migrate(migrations fs.FS) error {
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
	case err != nil || current == latest:
		return err
	case current > latest:
		return fmt.Errorf("it is in format %d, from a newer Keepwright; this one reads format %d", current, latest)
	case current > 0:
		if err := l.copyTo(fmt.Sprintf("before-format-%d.db", latest)); err != nil {
			return fmt.Errorf("it must be backed up before it is upgraded: %w", explain(err))
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the library.
func (l *Library) Close() error {
	l.background.Wait()
	return l.db.Close()
}

// Book returns the built-in price tables.
func (l *Library) Book() *model.Book { return l.book }

// transact runs a change as one transaction.
func (l *Library) transact(change func(*sql.Tx) error) error {
	if l.refusal != nil {
		return l.refusal
	}
	tx, err := l.db.Begin()
	if err != nil {
		return explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after Commit
	if err = change(tx); err == nil {
		err = tx.Commit()
	}
	return explain(err)
}

// write is transact for the user's work, which is worth backing up.
func (l *Library) write(change func(*sql.Tx) error) error {
	err := l.transact(change)
	if err == nil {
		l.changed.Store(true)
		l.backUpIfDue()
	}
	return err
}

// byID is a write of one statement about one row.
func (l *Library) byID(statement string, id int64) error {
	return l.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, id)
		return err
	})
}

// rowsOf returns what scan makes of each row of a query.
func rowsOf[T any](db querier, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		var value T
		if err := scan(rows, &value); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, explain(rows.Err())
}
