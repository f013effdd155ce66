package exportdialog

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"keepwright/ui/internal/host"
	"keepwright/ui/internal/uitest"
)

func TestThePreviewFollowsTheLatestFormatAndTheFileIsWritten(t *testing.T) {
	u, s := uitest.Hall(t)
	folder := t.TempDir()
	s.Library.SetSetting(host.FolderSetting, folder)
	u.Hasty = true
	BuildSheet(s)
	u.Runner.Wait() // The sheet's many pages are on their way to the window.
	u.Choose("Build sheet (PDF)", "Drawing (SVG)")
	u.MustNotSee("Page 1")
	u.Settle()
	u.MustSee("Page 1 of 1")
	u.Tap("Save")
	u.MustSee("Exporting")
	u.Settle()
	written, err := os.ReadFile(filepath.Join(folder, "Hall.svg"))
	if err != nil || !bytes.Contains(written, []byte("<svg")) || s.InDialog() {
		t.Errorf("%d bytes were written (%v), and a dialog is open: %v", len(written), err, s.InDialog())
	}
}
