package crashlog

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// folderVariable makes the test binary act as a program that keeps its crash log in that folder.
const folderVariable = "CRASHLOG_TEST_FOLDER"

func TestMain(m *testing.M) {
	folder := os.Getenv(folderVariable)
	if folder == "" {
		os.Exit(m.Run())
	}
	if err := Watch(folder); err != nil {
		log.Fatal(err)
	}
	fmt.Println("watching")
	message, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	if len(message) == 0 {
		os.Exit(0)
	}
	go func() { panic(string(message)) }()
	select {}
}

// child is a running program that is watching for crashes.
type child struct {
	t     *testing.T
	cmd   *exec.Cmd
	input io.WriteCloser
}

func startChild(t *testing.T, folder string) child {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), folderVariable+"="+folder)
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return child{t: t, cmd: cmd, input: input}
}

func (c child) quit() {
	c.t.Helper()
	must(c.t, c.input.Close())
	must(c.t, c.cmd.Wait())
}

// crash makes the child panic with a message, on a goroutine other than its main one.
func (c child) crash(message string) {
	c.t.Helper()
	_, err := io.WriteString(c.input, message)
	must(c.t, err)
	must(c.t, c.input.Close())
	if c.cmd.Wait() == nil {
		c.t.Fatal("the child did not crash")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantNoReport(t *testing.T, folder string) {
	t.Helper()
	path, err := Collect(folder)
	if path != "" || err != nil {
		t.Errorf("Collect gave %q and %v, where there is no crash to report", path, err)
	}
}

func wantReport(t *testing.T, folder string, phrases ...string) {
	t.Helper()
	path, err := Collect(folder)
	must(t, err)
	if filepath.Dir(path) != folder {
		t.Fatalf("the log is %q, which is not in %s", path, folder)
	}
	report, err := os.ReadFile(path)
	must(t, err)
	for _, phrase := range phrases {
		if !strings.Contains(string(report), phrase) {
			t.Errorf("the log lacks %q:\n%s", phrase, report)
		}
	}
}

func TestAPanicIsReportedOnceWithItsStack(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not yet made")
	startChild(t, folder).crash("the tower fell")
	wantReport(t, folder, "panic: the tower fell", "crashlog_test.go")
	wantNoReport(t, folder)
}

func TestAFirstStartAndAQuitAreNoCrashes(t *testing.T) {
	folder := t.TempDir()
	wantNoReport(t, folder)
	startChild(t, folder).quit()
	wantNoReport(t, folder)
}

func TestACrashOutlastsARunThatDidNotReportIt(t *testing.T) {
	folder := t.TempDir()
	startChild(t, folder).crash("the first")
	startChild(t, folder).crash("the second")
	startChild(t, folder).quit()
	wantReport(t, folder, "panic: the first", "panic: the second")
}

func TestACopyThatIsStillRunningKeepsItsLog(t *testing.T) {
	folder := t.TempDir()
	survivor := startChild(t, folder)
	wantNoReport(t, folder)
	startChild(t, folder).crash("the first")
	wantReport(t, folder, "panic: the first")
	survivor.crash("the second")
	wantReport(t, folder, "panic: the second")
}

func TestAFolderThatCannotBeMadeIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	err := Watch(file)
	if err == nil || !strings.Contains(err.Error(), "cannot keep a crash log") {
		t.Errorf("Watch gave %v", err)
	}
}
