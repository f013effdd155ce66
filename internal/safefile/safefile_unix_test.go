//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write replaces a file and returns its permissions.
func write(t *testing.T, path string) fs.FileMode {
	t.Helper()
	draft, err := Prepare(path, strings.NewReader("new"))
	must(t, err)
	must(t, draft.Commit())
	info, err := os.Stat(path)
	must(t, err)
	return info.Mode().Perm()
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		t.Chdir(t.TempDir())
		syscall.Umask(umask)
		if got := write(t, "file"); got != want {
			t.Errorf("under umask %o a new file has mode %o, want %o", umask, got, want)
		}
		must(t, os.Chmod("file", 0o660))
		if got := write(t, "file"); got != 0o660 {
			t.Errorf("under umask %o mode 660 became %o", umask, got)
		}
	}
}

func TestALinkIsFollowedFromTheFolderThatItIsReallyIn(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("deep/er", 0o750))
	must(t, os.Symlink("deep/er", "short"))
	must(t, os.Symlink("../second", "deep/er/first"))
	must(t, os.Symlink("file", "deep/second"))
	for _, path := range []string{"short/first", "short/../file"} {
		write(t, path)
		must(t, os.Remove("deep/file"))
	}
}
