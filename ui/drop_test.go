package ui

import (
	"os"
	"path/filepath"
	"testing"

	"keepwright/internal/design/sample"
)

func (u *user) drop(name string, contents []byte) {
	u.T.Helper()
	path := filepath.Join(u.T.TempDir(), name)
	if err := os.WriteFile(path, contents, 0o600); err != nil {
		u.T.Fatal(err)
	}
	u.takeDropped(path)
	u.Settle()
}

func TestADroppedPictureBecomesATracingThatIsSaved(t *testing.T) {
	u := newUser(t)
	scan := sample.Scan(400, 300)
	u.drop("Old abbey.PNG", scan.Bytes())
	u.MustSee("400 x 300")
	u.drop("cut short.png", scan.Bytes()[:80])
	u.MustSee("damaged")
	u.Tap("OK")
	if err := u.work.Saver.Flush(); err != nil {
		t.Fatal(err)
	}
	saved, err := u.Library.Find("Old abbey")
	if err != nil {
		t.Fatal(err)
	}
	if got := saved.Design.Tracings; len(got) != 1 || got[0].Image.Digest() != scan.Digest() || got[0].Width < 1 {
		t.Errorf("the library has the tracings %v", got)
	}
	u.Tap("Remove the picture")
	u.MustSee("NO TRACING ON THIS STORY")
}
