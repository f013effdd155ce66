package store

import (
	"cmp"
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
	backupDays   = 7
)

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

// copyTo writes a whole copy of the library among its backups, or nothing.
func (l *Library) copyTo(name string) error {
	path := filepath.Join(l.folder, backupFolder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	// Opening holds the other lock, and backs up before an upgrade.
	defer lock(filepath.Dir(path)).Close()
	partial := filepath.Join(filepath.Dir(path), "partial")
	_ = os.Remove(partial) // left by a program that was killed
	_, err := l.db.Exec(`VACUUM INTO ?`, partial)
	if err == nil {
		err = atomic.ReplaceFile(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial)
	}
	return err
}

// BackUp renews today's backup if anything has changed, and drops the oldest days'.
func (l *Library) BackUp() error {
	if !l.changed.Swap(false) {
		return nil
	}
	if err := l.copyTo(dailyPrefix + l.now().Format(time.DateOnly) + ".db"); err != nil {
		return fmt.Errorf("the library could not be backed up: %w", explain(err))
	}
	daily := slices.DeleteFunc(backups(l.folder), func(b fs.FileInfo) bool { return !strings.HasPrefix(b.Name(), dailyPrefix) })
	var errs []error
	for _, old := range daily[min(len(daily), backupDays):] {
		errs = append(errs, os.Remove(filepath.Join(l.folder, backupFolder, old.Name())))
	}
	return errors.Join(errs...)
}

func (l *Library) backUpIfDue() {
	if all := backups(l.folder); len(all) == 0 || l.now().Sub(all[0].ModTime()) >= backupEvery {
		_ = l.BackUp() // the save itself stands, and the next one tries again
	}
}

// Damage is the error for a library that cannot be trusted. It has not been touched.
type Damage struct {
	folder string
	// Backup is the latest sound backup, or nil.
	Backup fs.FileInfo
}

func newDamage(folder string) *Damage {
	d := &Damage{folder: folder}
	for _, backup := range backups(folder) {
		if backup.Size() > 0 && soundFile(filepath.Join(folder, backupFolder, backup.Name())) == nil {
			d.Backup = backup
			break
		}
	}
	return d
}

func soundFile(path string) error {
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?mode=ro")
	if err != nil {
		return err
	}
	return errors.Join(sound(db), db.Close())
}

func (d *Damage) Error() string {
	text := "the library " + filepath.Join(d.folder, fileName) + " is damaged"
	if d.Backup == nil {
		return text + ", and there is no backup"
	}
	return text + "; its latest backup is from " + d.Backup.ModTime().Format(timeForm)
}

// SetAside moves the damaged file, and says what it has done. The backup takes
// its place, or with none the library starts empty.
func (d *Damage) SetAside() (report string, err error) {
	defer lock(d.folder).Close()
	path := filepath.Join(d.folder, fileName)
	if info, err := os.Stat(path); err != nil || info.Size() > 0 && soundFile(path) == nil {
		return "", errors.New("another Keepwright has already replaced the damaged library")
	}
	folder, err := os.MkdirTemp(d.folder, "damaged-"+time.Now().Format(time.DateOnly)+"-")
	if err != nil {
		return "", err
	}
	aside := filepath.Join(folder, fileName)
	// A journal left behind would be played into the wrong file.
	for _, suffix := range []string{"-journal", ""} {
		if err := os.Rename(path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if report = "The damaged library is now " + aside + ". "; d.Backup == nil {
		return report + "There was no backup, so the library starts empty.", nil
	}
	backup, err := os.Open(filepath.Join(d.folder, backupFolder, d.Backup.Name()))
	if err != nil {
		return "", err
	}
	defer backup.Close()
	return report + "The backup from " + d.Backup.ModTime().Format(timeForm) + " has taken its place.", atomic.WriteFile(path, backup)
}
