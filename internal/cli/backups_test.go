package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestAMissingLibraryIsRecoveredAndAnyBackupRestored(t *testing.T) {
	desk(t)
	output(t, "import", "fort.keep")
	first := strings.Fields(output(t, "backups"))[0]
	succeeds(t, os.Remove("home/library.db"))
	refuses(t, "is missing", "import", "brick.keep")
	says(t, output(t, "recover"), "has taken its place")
	says(t, output(t, "list"), "1,661 gp")

	succeeds(t, os.Remove("home/library.db"))
	says(t, output(t, "recover", "--empty"), "starts empty")
	output(t, "import", "brick.keep")
	says(t, output(t, "cost", "Old Fort"), "1,045 gp")
	refuses(t, "not a library", "restore", "fort.keep")
	says(t, output(t, "restore", first), "before-restore")
	says(t, output(t, "cost", "Old Fort"), "1,661 gp")
}
