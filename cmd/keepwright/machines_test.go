package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/store"
)

// mustRefuse runs the program, which must end by itself with one line that names a cause.
func (d *desk) mustRefuse(cause string) {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, os.Args[0])
	cmd.Env = program("main", d.env).Env
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !isOneLineWith(string(out), cause) {
		d.t.Errorf("the program ended with %v and said %q", err, out)
	}
}

func isOneLineWith(output, phrase string) bool {
	return strings.Contains(output, phrase) && strings.Count(output, "\n") == 1
}

func TestWithoutADisplayTheProgramSaysSo(t *testing.T) {
	skipWithoutX(t)
	_, errs, status := runWithoutDisplay(t)
	if status != 1 || !isOneLineWith(errs, "no display") {
		t.Errorf("status %d, standard error %q", status, errs)
	}
}

func TestWithoutOpenGLTheProgramSaysSo(t *testing.T) {
	newDesk(t, "640x480", "-extension", "GLX").mustRefuse("needs OpenGL")
}

func TestTheWindowOpensInsideTheScreen(t *testing.T) {
	// The window should be as tall as these screens, to within this many pixels.
	const slack = 20
	for _, c := range []struct {
		width, height int
		scale         string
	}{
		{width: 1280, height: 720, scale: "1"},
		{width: 1920, height: 1080, scale: "1.8"},
		{width: 1920, height: 1080, scale: "3"},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			d := newDesk(t, fmt.Sprintf("%dx%d", c.width, c.height))
			d.env = append(d.env, "FYNE_SCALE="+c.scale)
			d.launch("Sir Percy's Keep - Keepwright", "../../assets/templates/percy.keep")
			geometry, err := d.xdotool("getwindowgeometry", d.waitForWindow("Sir Percy's Keep - Keepwright"))
			if err != nil {
				t.Fatal(err)
			}
			_, size, _ := strings.Cut(geometry, "Geometry: ")
			var width, height int
			_, err = fmt.Sscanf(size, "%dx%d", &width, &height)
			if err != nil || width > c.width || height > c.height || height < c.height-slack {
				t.Errorf("the window is %s, error %v", size, err)
			}
		})
	}
}

// waitForStructure waits until the design has some number of structures, and the last of them fills a box in feet.
func (d *desk) waitForStructure(count int, box geom.Box) {
	d.t.Helper()
	d.waitForSaved(fmt.Sprint("a structure at ", box), func(_ store.Entry, r store.Record) bool {
		all := takeoff.Measure(r.Design).Structures
		if len(all) != count {
			return false
		}
		const tolerance = 0.1
		last := all[count-1].Bounds
		return last.Grow(tolerance).Holds(box) && box.Grow(tolerance).Holds(last)
	})
}

func TestKeysWorkByPlaceOnARussianLayout(t *testing.T) {
	d := newDesk(t, "1280x800", "-noreset")
	layout := exec.Command("setxkbmap", "ru")
	layout.Env = append(os.Environ(), d.env...)
	out, err := layout.CombinedOutput()
	if err != nil {
		t.Fatalf("setxkbmap: %v: %s", err, out)
	}
	// These are X key codes: 57, 27 and 53 lie where a US keyboard has N, R and X.
	d.launch("Keepwright")
	d.keys("ctrl+57")
	d.waitForWindow("New keep - Keepwright")
	d.keys("27")
	d.click(20, 20)
	d.keys("6 0 53 3 0 Return")
	d.waitForStructure(1, geom.Rect(20, 20, 60, 30))
}

func TestScrollingPansAndCtrlZooms(t *testing.T) {
	d := newDesk(t, "1280x800")
	d.launch("Keepwright")
	d.keys("ctrl+n")
	d.waitForWindow("New keep - Keepwright")
	d.keys("r")
	// Buttons 5 and 7 scroll down and right, by 25 pixels each: four are 25', and eight are 50'.
	x, y := onScreen(20, 20)
	d.do("mousemove %d %d sleep 0.1 click --repeat 4 --delay 30 5 click --repeat 8 --delay 30 7", x, y)
	d.drag(20, 20, 60, 40)
	d.waitForStructure(1, geom.Rect(70, 45, 40, 20))

	// Five notches double the scale about the pointer, which is at 150', 105'.
	x, y = onScreen(100, 80)
	d.do("mousemove %d %d keydown ctrl sleep 0.1 click --repeat 5 --delay 30 4 sleep 0.1 keyup ctrl", x, y)
	d.drag(100, 80, 140, 120)
	d.waitForStructure(2, geom.Rect(150, 105, 20, 20))
}
