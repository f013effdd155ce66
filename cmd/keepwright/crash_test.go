package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestTheStartAfterACrashKeepsItsLog(t *testing.T) {
	d := newDesk(t, "1280x800")
	d.launch("Keepwright")
	// The runtime treats this signal as it does a fatal error.
	d.must(d.app.Process.Signal(syscall.SIGABRT))
	if d.app.Wait() == nil {
		t.Fatal("the program did not crash")
	}

	d.launch("Keepwright")
	var logs []string
	d.waitFor("the crash log", func() bool {
		var err error
		logs, err = filepath.Glob(filepath.Join(d.home, "crash-*.log"))
		d.must(err)
		return len(logs) == 1
	})
	report, err := os.ReadFile(logs[0])
	d.must(err)
	if !strings.Contains(string(report), "SIGABRT") || !strings.Contains(string(report), "keepwright/ui.Run") {
		t.Errorf("the log does not show the crash: %.500s", report)
	}
}
