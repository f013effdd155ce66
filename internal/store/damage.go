package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Damage is the error for a library that cannot be trusted, or is gone although it has backups. Nothing has been
// touched.
type Damage struct {
	folder string
	// Missing is set if the library's file is not there at all.
	Missing bool
	// Backup is the latest sound backup, or nil.
	Backup *Backup
}

func newDamage(folder string) *Damage {
	_, err := os.Stat(filepath.Join(folder, fileName))
	d := &Damage{folder: folder, Missing: errors.Is(err, fs.ErrNotExist)}
	if all := Backups(folder); len(all) > 0 {
		d.Backup = &all[0]
	}
	return d
}

func isEmptyOrMissing(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}

func (d *Damage) Error() string {
	state := "damaged"
	if d.Missing {
		state = "missing"
	}
	text := "the library " + filepath.Join(d.folder, fileName) + " is " + state
	if d.Backup == nil {
		return text + ", and there is no sound backup"
	}
	return text + "; its latest backup is from " + d.Backup.When() + " and has " + d.Backup.Summary()
}

// Recover puts the latest sound backup in the library's place, or with none starts it empty. It sets a damaged file
// aside, and says what it has done.
func (d *Damage) Recover() (report string, err error) { return d.replaceWith(d.Backup) }

// StartEmpty is Recover without the backup. The empty library leaves the old one's backups alone.
func (d *Damage) StartEmpty() (report string, err error) { return d.replaceWith(nil) }

func (d *Damage) replaceWith(backup *Backup) (report string, err error) {
	release, err := lockOutOthers(d.folder)
	if err != nil {
		return "", err
	}
	defer release()
	_, err = readBackup(filepath.Join(d.folder, fileName))
	if err == nil {
		return "", errors.New("the library has been put back already")
	}
	return replaceLibrary(d.folder, backup)
}
