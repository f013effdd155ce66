package cli_test

import (
	"os"
	"strings"
	"testing"

	"keepwright/internal/design/sample"
	"keepwright/model"
	"keepwright/model/keepfile"
)

func TestAMineUnderAFarMoatTakesTwiceAsLong(t *testing.T) {
	out := output(t, "siege", "testdata/far-moat.keep", "--engine", "mine")
	if !strings.Contains(out, "40 days") {
		t.Errorf("want 40 days in %q", out)
	}
}

func TestTooManySectionsRefuseOnlyWhatNeedsThem(t *testing.T) {
	desk(t)
	save(t, "long.keep", sample.FoldedWall(28, 9000, 10))
	for _, line := range []string{"defense", "siege --engine ram", "export -o a.pdf", "export -o a.pdf --preset gm"} {
		_, errs, status := run(strings.Fields(line + " long.keep")...)
		// The wall has 28 legs of 900 sections, in 10 courses.
		if status == 0 || !strings.Contains(errs, "has 252,000 sections") || !strings.Contains(errs, "is 250,000") {
			t.Errorf("%s: status %d, %q", line, status, errs)
		}
	}
	for _, line := range []string{"cost", "export -o a.keep", "export -o a.pdf --sections bill"} {
		output(t, strings.Fields(line+" long.keep")...)
	}
}

func save(t testing.TB, path string, d *model.Design) {
	t.Helper()
	data, err := keepfile.Encode(d)
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
