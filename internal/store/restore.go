package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"keepwright/internal/design/humanize"
	"keepwright/internal/safefile"
)

// format is the version of the last migration.
const format = 2

// Backup is a sound copy of a library.
type Backup struct {
	Path string
	Made time.Time
	// Designs does not count those in the bin.
	Designs int
}

// When gives the time of a backup in words.
func (b Backup) When() string { return b.Made.Format(timeForm) }

// Summary says what a backup holds.
func (b Backup) Summary() string { return humanize.Count(b.Designs, "design") }

// Backups lists the backups in a library's folder that can be restored, the latest first.
func Backups(folder string) []Backup {
	var all []Backup
	for _, file := range backups(folder) {
		backup, err := readBackup(filepath.Join(folder, backupFolder, file.Name()))
		if err == nil {
			all = append(all, backup)
		}
	}
	return all
}

// FindBackup returns the backup with a name in a library's folder, or else the one at that path.
func FindBackup(folder, name string) (Backup, error) {
	path := filepath.Join(folder, backupFolder, name)
	if !exists(path) {
		path = name
	}
	backup, err := readBackup(path)
	if err != nil {
		return Backup{}, fmt.Errorf("%s cannot be restored: %w", name, err)
	}
	return backup, nil
}

func readBackup(path string) (Backup, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Backup{}, errors.New("there is no such backup")
	} else if err != nil {
		return Backup{}, err
	}
	errUnsound := errors.New("it is damaged, or is not a library")
	if !info.Mode().IsRegular() {
		return Backup{}, errUnsound
	}
	db, err := openReadOnly(path)
	if err != nil {
		return Backup{}, err
	}
	defer db.Close() //nolint:errcheck // It was only read.
	err = checkStructure(db)
	if isDamage(err) {
		return Backup{}, errUnsound
	} else if err != nil {
		return Backup{}, err
	}
	backup := Backup{Path: path, Made: info.ModTime()}
	var version int64
	err = db.QueryRow(`SELECT max(version_id), (SELECT count(name_key) FROM designs) FROM goose_db_version`).
		Scan(&version, &backup.Designs)
	if err != nil {
		return Backup{}, errUnsound
	}
	if version > format {
		return Backup{}, newerFormatError(version, format)
	}
	return backup, nil
}

// Restore puts a copy of a backup in the library's place, and says what it has done. The library that was there is
// kept. No Library may be open on the folder, in this program or another.
func Restore(folder string, backup Backup) (report string, err error) {
	release, err := lockOutOthers(folder)
	if err != nil {
		return "", err
	}
	defer release()
	return replaceLibrary(folder, &backup)
}

// lockOutOthers makes sure that no program has the library open until release. One that had would take the new
// library's journal for its own.
func lockOutOthers(folder string) (release func(), err error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return nil, err
	}
	opening := lock(folder)
	users := flock.New(filepath.Join(folder, usersLockName))
	release = func() {
		users.Close()
		opening.Close()
	}
	// As in lock, a system that cannot lock must not keep the user from a backup.
	alone, err := users.TryLock()
	if err == nil && !alone {
		release()
		return nil, errors.New("another Keepwright has the library open; close it first")
	}
	return release, nil
}

// replaceLibrary puts a backup in the library's place, or an empty library if backup is nil.
func replaceLibrary(folder string, backup *Backup) (report string, err error) {
	path, err := safefile.Resolve(filepath.Join(folder, fileName))
	if err != nil {
		return "", fmt.Errorf("cannot replace %s: %w", filepath.Join(folder, fileName), err)
	}
	if backup == nil {
		report, err = setAside(path, "")
		if err != nil {
			return "", err
		}
		empty, err := connect(path, folder, embedded)
		if err != nil {
			return "", explain(err)
		}
		return report + "The library starts empty.", empty.Close()
	}

	// The copy comes first, so that a full disk changes nothing.
	source, err := os.Open(backup.Path)
	if err != nil {
		return "", err
	}
	draft, err := safefile.Prepare(path, source)
	source.Close()
	if err != nil {
		return "", fmt.Errorf("cannot replace %s: %w", path, err)
	}
	defer draft.Discard()
	copied, err := backUpIfSound(folder, path)
	if err != nil {
		return "", fmt.Errorf("the library must be backed up before it is replaced: %w", explain(err))
	}
	report, err = setAside(path, copied)
	if err != nil {
		return "", err
	}
	return report + "The backup from " + backup.When() + " has taken its place.", draft.Commit()
}

// backUpIfSound copies the library among its backups. It returns no path if the library is missing or damaged.
func backUpIfSound(folder, path string) (copied string, err error) {
	if isEmptyOrMissing(path) {
		return "", nil
	}
	// It is opened for writing, so that SQLite first undoes any half-finished save.
	db, err := sql.Open("sqlite3", address(path))
	if err != nil {
		return "", err
	}
	err = checkStructure(db)
	if err == nil {
		copied, err = copyAmongBackups(db, folder, "before-restore-"+time.Now().Format(time.DateOnly), replaceNone)
	}
	if isDamage(err) {
		return "", db.Close()
	}
	return copied, errors.Join(err, db.Close())
}

// setAside clears the way for another library at path, and says what became of the old one. A journal left there
// would be played into the new file and corrupt it, so it is moved too. A library that has been copied stays, to be
// replaced in one step.
func setAside(path, copied string) (report string, err error) {
	// The library goes before its journal, so that a crash between the two leaves no library without one.
	suffixes := []string{"", "-journal", "-wal", "-shm"}
	report = "The library was missing. "
	if copied != "" {
		suffixes = suffixes[1:]
		report = "The library as it was is kept as the backup " + filepath.Base(copied) + ". "
	}
	folder := ""
	for _, suffix := range suffixes {
		if !exists(path + suffix) {
			continue
		}
		if folder == "" {
			folder, err = os.MkdirTemp(filepath.Dir(path), "damaged-"+time.Now().Format(time.DateOnly)+"-")
			if err != nil {
				return "", err
			}
		}
		aside := filepath.Join(folder, fileName+suffix)
		if err := os.Rename(path+suffix, aside); err != nil {
			return "", err
		}
		if suffix == "" {
			report = "The damaged library is now " + aside + ". "
		}
	}
	return report, nil
}
