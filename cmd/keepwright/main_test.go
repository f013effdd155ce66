package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// roleVariable makes the test binary act as another program, so that the tests
// run the real main without building it again.
const roleVariable = "KEEPWRIGHT_TEST_ROLE"

func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		os.Exit(m.Run())
	case "main":
		main()
	default:
		measureWindow(role)
	}
}

// program returns a command that runs the test binary in a role, with env added to the environment.
func program(role string, env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = slices.Concat(os.Environ(), []string{roleVariable + "=" + role}, env)
	return cmd
}

func runWithoutDisplay(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs bytes.Buffer
	env := []string{"DISPLAY=", "LANG=C.UTF-8", "LC_ALL=", "KEEPWRIGHT_HOME=" + t.TempDir()}
	cmd := program("main", env, args...)
	cmd.Stdout = &out
	cmd.Stderr = &errs
	err := cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func TestACommandNeedsNoDisplayAndKeepsStandardErrorClean(t *testing.T) {
	out, errs, status := runWithoutDisplay(t, "cost", "../../assets/templates/percy.keep")
	if status != 0 || errs != "" || !strings.Contains(out, "39,296 gp") {
		t.Errorf("status %d, standard error %q, output %q", status, errs, out)
	}
}

func TestTheVersionAndIDAreThoseOfFyneAppToml(t *testing.T) {
	manifest, err := os.ReadFile("../../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{fmt.Sprintf("Version = %q", version), fmt.Sprintf("ID = %q", appID)} {
		if !bytes.Contains(manifest, []byte(line)) {
			t.Errorf("FyneApp.toml lacks %s", line)
		}
	}
}
