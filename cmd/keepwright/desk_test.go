package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"keepwright/internal/store"
)

// patience is how long a test waits for the window before it gives up. It is no speed target.
const patience = 60 * time.Second

// desk is a private X server with an empty library.
type desk struct {
	t    testing.TB
	home string
	env  []string
	app  *exec.Cmd
	log  bytes.Buffer
}

func newDesk(t testing.TB, screen string, serverOptions ...string) *desk {
	if runtime.GOOS != "linux" {
		t.Skip("drives the window through Xvfb")
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen+"x24")
	server.Args = append(server.Args, serverOptions...)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("%v; make test installs Xvfb", err)
	}
	t.Cleanup(func() { _, _ = server.Process.Signal(os.Interrupt), server.Wait() })
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	d := &desk{t: t, home: t.TempDir()}
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(display), "KEEPWRIGHT_HOME=" + d.home, "HOME=" + d.home, "XDG_CONFIG_HOME=", "FYNE_SCALE=1"}
	return d
}

func (d *desk) xdotool(args ...string) (string, error) {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), d.env...)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

// do runs xdotool commands, and leaves the window a few frames to take them in.
func (d *desk) do(format string, values ...int) {
	d.t.Helper()
	for _, v := range values {
		format = strings.Replace(format, "#", fmt.Sprint(v), 1)
	}
	if out, err := d.xdotool(append(strings.Fields(format), "sleep", "0.08")...); err != nil {
		d.t.Fatalf("xdotool %s: %v: %s", format, err, out)
	}
}

func (d *desk) waitFor(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the program said: %s", what, &d.log)
		}
	}
}

// launch starts the program and waits for a window with a title.
func (d *desk) launch(title string, args ...string) {
	d.app = program("main", d.env, args...)
	d.app.Stdout, d.app.Stderr = &d.log, &d.log
	if err := d.app.Start(); err != nil {
		d.t.Fatal(err)
	}
	app := d.app
	d.t.Cleanup(func() { _, _ = app.Process.Kill(), app.Wait() })
	window := d.window(title)
	d.do("windowmove " + window + " 0 0 windowfocus --sync " + window + " sleep 0.5")
}

func (d *desk) window(title string) (id string) {
	d.t.Helper()
	d.waitFor("the window "+title, func() bool {
		found, err := d.xdotool("search", "--onlyvisible", "--name", "^"+title+"$")
		id = found
		return err == nil
	})
	return id
}

func (d *desk) quit() {
	d.t.Helper()
	d.do("key ctrl+q")
	timer := time.AfterFunc(patience, func() { _ = d.app.Process.Kill() })
	defer timer.Stop()
	if err := d.app.Wait(); err != nil {
		d.t.Fatalf("the program ended with %v: %s", err, &d.log)
	}
}

// saved waits until the library's latest design, read from outside the window, passes a test.
func (d *desk) saved(what string, ok func(store.Entry, store.Record) bool) {
	d.t.Helper()
	lib, err := store.Open(d.home)
	if err != nil {
		d.t.Fatal(err)
	}
	defer lib.Close()
	d.waitFor(what, func() bool {
		entries, err := lib.List()
		if err != nil || len(entries) == 0 {
			return false
		}
		record, err := lib.Load(entries[0].ID)
		return err == nil && ok(entries[0], record)
	})
}
