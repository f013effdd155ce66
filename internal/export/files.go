package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// replaceAll writes each file beside its target and renames it, so that no
// reader sees half of one. It first makes sure that none of the paths is hopeless.
func replaceAll(paths []string, contents [][]byte) error {
	fresh := make([]bool, len(paths))
	for i, path := range paths {
		if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
			return errors.New("its folder does not exist")
		}
		info, err := os.Stat(path)
		if fresh[i] = err != nil; err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("%s is there already, and is not a file", filepath.Base(path))
		}
	}
	for i, path := range paths {
		err := atomic.WriteFile(path, bytes.NewReader(contents[i]))
		if err == nil && fresh[i] {
			err = os.Chmod(path, 0o644) // it would keep the temporary file's private mode
		}
		if err != nil {
			return err
		}
	}
	return nil
}
