package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

const (
	backupFolder = "backups"
	dailyPrefix  = "library-"
	backupEvery  = 15 * time.Minute
	backupRetry  = time.Minute
	backupDays   = 7
)

// backupFailure is the latest attempt at a backup, if it failed.
type backupFailure struct {
	err error
	at  time.Time
}

// backups lists a library's backups, the latest first.
func backups(folder string) (all []fs.FileInfo) {
	entries, _ := os.ReadDir(filepath.Join(folder, backupFolder)) // none until the first is made
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".db" {
			all = append(all, info)
		}
	}
	slices.SortFunc(all, func(a, b fs.FileInfo) int {
		return cmp.Or(b.ModTime().Compare(a.ModTime()), cmp.Compare(b.Name(), a.Name()))
	})
	return all
}

func openReadOnly(path string) (*sql.DB, error) {
	return sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?mode=ro")
}

// copyAmongBackups writes a whole copy of a database among the backups of a folder, or nothing. The copy is named
// stem.db. If a different file that it may not replace has that name, it is stem-2.db, and so on.
func copyAmongBackups(db *sql.DB, folder, stem string, mayReplace func(path string) bool) (path string, err error) {
	folder = filepath.Join(folder, backupFolder)
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", err
	}
	// Opening holds the other lock, and backs up before an upgrade.
	defer lock(folder).Close()
	partial := filepath.Join(folder, "partial")
	discard := func() { _ = os.Remove(partial) } // Usually there is none. One that stays makes VACUUM fail.
	discard()
	defer discard()
	_, err = db.Exec(`VACUUM INTO ?`, partial)
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, stem+".db")
	for n := 2; exists(path) && !mayReplace(path) && !sameContents(path, partial); n++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%d.db", stem, n))
	}
	return path, atomic.ReplaceFile(partial, path)
}

func replaceNone(string) bool { return false }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sameContents(a, b string) bool {
	first, errFirst := os.ReadFile(a)
	second, errSecond := os.ReadFile(b)
	return errFirst == nil && errSecond == nil && bytes.Equal(first, second)
}

// grewFrom reports whether the library is a later state of a backup. The backup_marks table says how it can tell.
// A backup that has no mark, or cannot be read, might be anyone's.
func (l *Library) grewFrom(path string) bool {
	backup, err := openReadOnly(path)
	if err != nil {
		return false
	}
	defer backup.Close() //nolint:errcheck // It was only read.
	var mark string
	var known bool
	err = backup.QueryRow(`SELECT mark FROM backup_marks ORDER BY id DESC LIMIT 1`).Scan(&mark)
	if err == nil {
		err = l.db.QueryRow(`SELECT count(*) FROM backup_marks WHERE mark = ?`, mark).Scan(&known)
	}
	return err == nil && known
}

// recallUnfinishedBackup makes a backup that failed in an earlier run due in this one.
func (l *Library) recallUnfinishedBackup() error {
	var unfinished bool
	err := l.db.QueryRow(`SELECT count(*) FROM backup_marks
		WHERE NOT finished AND id = (SELECT max(id) FROM backup_marks)`).Scan(&unfinished)
	l.changed.Store(unfinished)
	return err
}

// BackUp renews today's backup if anything has changed, and drops the oldest days'. It never replaces or drops a
// backup that the library did not grow from. After a failure the backup is still due.
func (l *Library) BackUp() error {
	if !l.changed.Swap(false) {
		return nil
	}
	err := l.renewDailyBackup()
	if err != nil {
		err = fmt.Errorf("the library could not be backed up: %w", explain(err))
		l.changed.Store(true)
		l.backupFailure.Store(&backupFailure{err: err, at: l.now()})
		return err
	}
	l.backupFailure.Store(nil)
	return nil
}

// BackupError returns why the latest backup failed, or nil if it did not.
func (l *Library) BackupError() error {
	if failure := l.backupFailure.Load(); failure != nil {
		return failure.err
	}
	return nil
}

func (l *Library) renewDailyBackup() error {
	// A library that takes no more writes, perhaps because its file was deleted, needs its backup most. So the copy
	// is made even if it cannot be marked, and then carries the mark of the backup before.
	mark := rand.Text()
	_, unmarked := l.db.Exec(`INSERT INTO backup_marks (mark) VALUES (?)`, mark)
	_, err := copyAmongBackups(l.db, l.folder, dailyPrefix+l.now().Format(time.DateOnly), l.grewFrom)
	if err != nil {
		return err
	}
	if unmarked == nil {
		_, err = l.db.Exec(`UPDATE backup_marks SET finished = 1 WHERE mark = ?`, mark)
	}
	return errors.Join(err, l.dropOldBackups())
}

func (l *Library) dropOldBackups() error {
	var errs []error
	own := 0
	for _, backup := range backups(l.folder) {
		path := filepath.Join(l.folder, backupFolder, backup.Name())
		if !strings.HasPrefix(backup.Name(), dailyPrefix) || !l.grewFrom(path) {
			continue
		}
		own++
		if own > backupDays {
			errs = append(errs, os.Remove(path))
		}
	}
	return errors.Join(errs...)
}

func (l *Library) backUpIfDue() {
	var due bool
	if failure := l.backupFailure.Load(); failure != nil {
		due = l.now().Sub(failure.at).Abs() >= backupRetry
	} else {
		all := backups(l.folder)
		due = len(all) == 0 || l.now().Sub(all[0].ModTime()).Abs() >= backupEvery
	}
	if due {
		_ = l.BackUp() // The save itself stands, and BackupError reports the failure.
	}
}
