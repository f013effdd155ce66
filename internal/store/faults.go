package store

import (
	"database/sql"
	"errors"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

var errDamaged = errors.New("the library is damaged; start Keepwright again to restore a backup")

// explain puts the failures that users meet into plain words.
func explain(err error) error {
	e, ok := errors.AsType[sqlite3.Error](err)
	switch {
	case !ok:
		return err
	case e.Code == sqlite3.ErrFull || e.SystemErrno == syscall.ENOSPC:
		return errors.New("the disk is full")
	case e.Code == sqlite3.ErrReadonly || e.Code == sqlite3.ErrCantOpen || e.Code == sqlite3.ErrPerm:
		return errors.New("the library or its folder is read-only, or has been moved")
	case e.Code == sqlite3.ErrBusy || e.Code == sqlite3.ErrLocked:
		return errors.New("another program has the library locked")
	case e.Code == sqlite3.ErrCorrupt || e.Code == sqlite3.ErrNotADB:
		return errDamaged
	}
	return err
}

func isDamage(err error) bool { return errors.Is(explain(err), errDamaged) }

// checkStructure returns errDamaged if SQLite finds fault with a database's structure.
func checkStructure(db *sql.DB) error {
	var verdict string
	if err := db.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	return nil
}
