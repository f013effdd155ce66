// Package safefile replaces files so that a failure or a crash leaves either the old contents or the new.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// mostLinks is the longest chain of symbolic links that is followed, as on Linux.
const mostLinks = 40

// Same reports whether two paths lead to one existing file, by whatever links.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// Resolve follows symbolic links to the file that a write to path would reach. That file need not exist.
func Resolve(path string) (string, error) {
	for range mostLinks {
		// Split, unlike Dir, leaves a ".." after a linked folder for EvalSymlinks to follow.
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if errors.Is(err, fs.ErrNotExist) {
			return "", errors.New("its folder does not exist")
		} else if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		info, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return path, nil
		} else if err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, err
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", errors.New("its symbolic links go round in a circle")
}

// Draft is a file's new contents, complete on disk beside it but not yet in its place.
type Draft struct {
	// Target is the file that Commit replaces, with symbolic links followed.
	Target    string
	temporary string
}

// Prepare writes a draft of the file at path. A file that is there lends the draft its permissions, and a new
// one gets those that the umask allows.
func Prepare(path string, contents io.Reader) (*Draft, error) {
	target, err := Resolve(path)
	if err != nil {
		return nil, err
	}
	mode := fs.FileMode(0o666)
	old, err := os.Stat(target)
	exists := err == nil
	if exists {
		mode = old.Mode().Perm()
	}
	if exists && !old.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is there already, and is not a file", filepath.Base(path))
	}
	if mode&0o200 == 0 {
		return nil, fmt.Errorf("%s is read-only", filepath.Base(path))
	}

	draft := &Draft{Target: target, temporary: filepath.Join(filepath.Dir(target), ".keepwright-"+rand.Text())}
	file, err := os.OpenFile(draft.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		// The cause is unwrapped because the temporary file's name would mean nothing to the user.
		return nil, fmt.Errorf("cannot write in its folder: %w", errors.Unwrap(err))
	}
	_, err = io.Copy(file, contents)
	if err == nil && exists {
		err = file.Chmod(mode) // The umask may have narrowed it.
	}
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		draft.Discard()
		return nil, err
	}
	return draft, nil
}

// Commit puts the draft in its target's place.
func (d *Draft) Commit() error { return atomic.ReplaceFile(d.temporary, d.Target) }

// Discard removes the draft. After Commit it does nothing.
func (d *Draft) Discard() {
	_ = os.Remove(d.temporary) // A draft that stays behind harms no other file.
}
