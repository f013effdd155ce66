// Package crashlog keeps what the Go runtime prints when the program crashes, so that the next start can point to it.
//
// Every running copy of the program appends to one pending log, which stays empty unless a copy crashes. Collect
// empties that file and never renames or removes it, because a copy that is still running holds it open and must be
// able to write its own crash there.
package crashlog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/gofrs/flock"
)

const (
	pendingName = "unreported-crash.log"
	lockName    = "unreported-crash.lock"
	// keptName is the time layout that names a collected log.
	keptName = "crash-2006-01-02-150405.log"
)

// Watch sends the report of any crash, on any goroutine, to a log in folder as well as to standard error.
// It lasts until the process ends.
func Watch(folder string) error {
	if err := watch(folder); err != nil {
		return fmt.Errorf("cannot keep a crash log: %w", err)
	}
	return nil
}

func watch(folder string) error {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	pending, err := openToAppend(filepath.Join(folder, pendingName))
	if err != nil {
		return err
	}
	// The runtime keeps a duplicate of the file's descriptor, so this one can be closed.
	err = debug.SetCrashOutput(pending, debug.CrashOptions{})
	return errors.Join(err, pending.Close())
}

// Collect moves the crashes that have not been reported to a dated log in folder, and returns its path.
// It returns "" if there are none, so each crash is reported once.
func Collect(folder string) (path string, err error) {
	path, err = collect(folder)
	if err != nil {
		return "", fmt.Errorf("cannot collect the crash log: %w", err)
	}
	return path, nil
}

func collect(folder string) (string, error) {
	pending := filepath.Join(folder, pendingName)
	info, err := os.Stat(pending)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil || info.Size() == 0 {
		return "", err
	}

	// Of two copies that start together, only the one that gets the lock reports the crash.
	lock := flock.New(filepath.Join(folder, lockName))
	defer lock.Close()
	locked, err := lock.TryLock()
	if err != nil || !locked {
		return "", err
	}
	report, err := os.ReadFile(pending)
	if err != nil || len(report) == 0 {
		return "", err
	}

	path := filepath.Join(folder, info.ModTime().Format(keptName))
	kept, err := openToAppend(path)
	if err != nil {
		return "", err
	}
	_, err = kept.Write(report)
	if err := errors.Join(err, kept.Close()); err != nil {
		return "", err
	}
	return path, os.Truncate(pending, 0)
}

func openToAppend(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}
