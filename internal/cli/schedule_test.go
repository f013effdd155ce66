package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"keepwright/internal/cli"
)

const percyFile = "../../assets/templates/percy.keep"

func command(args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = cli.Program{Out: &out, Err: &errs}.Run(args)
	return out.String(), errs.String(), status
}

func TestScheduleTakesACrew(t *testing.T) {
	out, _, _ := command("schedule", percyFile, "--crew", "100", "--json")
	var got struct {
		Days     int `json:"working_days"`
		Tasks    []struct{ Structure string }
		Payments []struct{ Month, GP int }
	}
	err := json.Unmarshal([]byte(out), &got)
	if err != nil || got.Days != 393 || got.Tasks[0].Structure != "Keep" || got.Payments[0].GP != 2000 {
		t.Errorf("got %+v, error %v", got, err)
	}
}

func TestWrongFlagsNameTheCauseAndWriteNothing(t *testing.T) {
	folder := t.TempDir()
	for cause, args := range map[string][]string{
		"at least 1":      {"schedule", percyFile, "--crew", "0"},
		"before day 198":  {"schedule", percyFile, "--deadline", "90"},
		"no story 9":      {"export", percyFile, "-o", filepath.Join(folder, "a.png"), "--story", "9"},
		"numbered from 1": {"export", percyFile, "-o", filepath.Join(folder, "a.svg"), "--story", "0"},
		"south, west": {"export", percyFile, "-o", filepath.Join(folder, "a.svg"),
			"--view", "elevation", "--from", "up"},
		"a players' copy": {"export", percyFile, "-o", filepath.Join(folder, "a.csv"), "--players"},
		"nothing to print": {"export", percyFile, "-o", filepath.Join(folder, "a.pdf"),
			"--players", "--sections", "bill"},
	} {
		if out, errs, status := command(args...); status != 1 || out != "" || !strings.Contains(errs, cause) {
			t.Errorf("%q: status %d, message %q, want one with %q", args, status, errs, cause)
		}
	}
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("wrote %v", left)
	}
}
