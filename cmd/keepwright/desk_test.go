package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"keepwright/internal/store"
)

const (
	// patience is how long a test waits for the window before it gives up. It is not a speed target.
	patience     = 60 * time.Second
	pollInterval = 50 * time.Millisecond
)

// A blank plan in a window of 1280x800 has its origin at this pixel.
const (
	originX       = 270
	originY       = 141
	pixelsPerFoot = 4
)

// desk is a private X server with an empty library, on which a test works the real program.
type desk struct {
	t testing.TB
	// home is the folder of the library.
	home string
	env  []string
	// app is the program that was launched last, and output is what the launched programs have printed.
	app    *exec.Cmd
	output bytes.Buffer
}

func skipWithoutX(t testing.TB) {
	if runtime.GOOS != "linux" {
		t.Skip("drives the window through Xvfb")
	}
}

// newDesk starts an X server whose screen has a size such as "1280x800".
func newDesk(t testing.TB, screen string, serverOptions ...string) *desk {
	skipWithoutX(t)
	d := &desk{t: t, home: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen+"x24")
	server.Args = append(server.Args, serverOptions...)
	out, err := server.StdoutPipe()
	d.must(err)
	if err := server.Start(); err != nil {
		t.Fatalf("%v; make test installs Xvfb", err)
	}
	t.Cleanup(func() { d.end(server, os.Interrupt) })
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	d.env = []string{
		"DISPLAY=:" + strings.TrimSpace(display),
		"KEEPWRIGHT_HOME=" + d.home,
		"HOME=" + d.home,
		"XDG_CONFIG_HOME=",
		"FYNE_SCALE=1",
	}
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// end stops a process with a signal and waits for it, unless that has been done.
func (d *desk) end(cmd *exec.Cmd, signal os.Signal) {
	if cmd.ProcessState != nil {
		return
	}
	if err := cmd.Process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		d.t.Error(err)
	}
	// Dying of the signal gives an ExitError, which is what was asked for.
	var exit *exec.ExitError
	if err := cmd.Wait(); err != nil && !errors.As(err, &exit) {
		d.t.Error(err)
	}
}

func (d *desk) xdotool(args ...string) (string, error) {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), d.env...)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

// do runs xdotool commands, with a value for each %d, and leaves the window a few frames to take them in.
func (d *desk) do(commands string, values ...int) {
	d.t.Helper()
	for _, value := range values {
		commands = strings.Replace(commands, "%d", fmt.Sprint(value), 1)
	}
	out, err := d.xdotool(strings.Fields(commands + " sleep 0.08")...)
	if err != nil {
		d.t.Fatalf("xdotool %s: %v: %s", commands, err, out)
	}
}

// onScreen turns a point of a blank plan, in feet, into pixels.
func onScreen(x, y int) (int, int) { return originX + pixelsPerFoot*x, originY + pixelsPerFoot*y }

// click clicks a point of the plan, in feet.
func (d *desk) click(x, y int) {
	x, y = onScreen(x, y)
	d.do("mousemove %d %d sleep 0.05 click 1", x, y)
}

// drag drags from one point of the plan to another, in feet.
func (d *desk) drag(fromX, fromY, toX, toY int) {
	fromX, fromY = onScreen(fromX, fromY)
	toX, toY = onScreen(toX, toY)
	d.do("mousemove %d %d sleep 0.05 mousedown 1 mousemove %d %d mousemove %d %d sleep 0.05 mouseup 1",
		fromX, fromY, (fromX+toX)/2, (fromY+toY)/2, toX, toY)
}

// keys presses keys one after another. Their xdotool names are separated by spaces.
func (d *desk) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		d.do("key " + name)
	}
}

// launch starts the program and waits for a window with a title.
func (d *desk) launch(title string, args ...string) {
	app := program("main", d.env, args...)
	app.Stdout = &d.output
	app.Stderr = &d.output
	d.must(app.Start())
	d.app = app
	d.t.Cleanup(func() { d.end(app, os.Kill) })
	window := d.waitForWindow(title)
	d.do("windowmove " + window + " 0 0 windowfocus --sync " + window + " sleep 0.5")
}

// quit closes the program as a user would, and requires it to end well.
func (d *desk) quit() {
	d.t.Helper()
	d.keys("ctrl+q")
	timer := time.AfterFunc(patience, func() {
		d.t.Error("the program did not quit; killing it gave: ", d.app.Process.Kill())
	})
	defer timer.Stop()
	if err := d.app.Wait(); err != nil {
		d.t.Fatalf("the program ended with %v: %s", err, &d.output)
	}
}

func (d *desk) waitFor(what string, done func() bool) {
	d.t.Helper()
	deadline := time.Now().Add(patience)
	for !done() {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the program said: %s", what, &d.output)
		}
		time.Sleep(pollInterval)
	}
}

func (d *desk) waitForWindow(title string) (id string) {
	d.t.Helper()
	d.waitFor("the window "+title, func() bool {
		found, err := d.xdotool("search", "--onlyvisible", "--name", "^"+title+"$")
		id = found
		return err == nil
	})
	return id
}

// waitForSaved waits until the library's latest design, read from outside the window, passes a test.
func (d *desk) waitForSaved(what string, passes func(store.Entry, store.Record) bool) {
	d.t.Helper()
	library, err := store.Open(d.home)
	d.must(err)
	defer library.Close()
	d.waitFor(what, func() bool {
		entries, err := library.List()
		if err != nil || len(entries) == 0 {
			return false
		}
		record, err := library.Load(entries[0].ID)
		return err == nil && passes(entries[0], record)
	})
}

func (d *desk) waitForTotal(gp int64) {
	d.t.Helper()
	d.waitForSaved(fmt.Sprint("a total of ", gp), func(entry store.Entry, _ store.Record) bool {
		return entry.Total == gp
	})
}
