package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/editor"
	"keepwright/internal/store"
	"keepwright/model"
)

// watched is a running measureWindow.
type watched struct {
	pid    int
	launch time.Duration
	out    *bufio.Reader
	stop   func()
}

func (d *desk) watch(role string) watched {
	cmd := program(role, d.env)
	out, err := cmd.StdoutPipe()
	start := time.Now()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		d.t.Fatal(err)
	}
	w := watched{pid: cmd.Process.Pid, out: bufio.NewReader(out), stop: func() { _, _ = cmd.Process.Kill(), cmd.Wait() }}
	if _, err := w.out.ReadString('\n'); err != nil {
		d.t.Fatal("no first frame: ", err)
	}
	w.launch = time.Since(start)
	return w
}

func (d *desk) frame(role string) (seconds float64) {
	w := d.watch(role)
	defer w.stop()
	if _, err := fmt.Fscan(w.out, &seconds); err != nil {
		d.t.Fatal(err)
	}
	return seconds
}

// reopen makes a design the one that the window opens with.
func (d *desk) reopen(design *model.Design) {
	lib, err := store.Open(d.home)
	if err != nil {
		d.t.Fatal(err)
	}
	defer lib.Close()
	record, err := lib.Add(design)
	if err != nil {
		d.t.Fatal(err)
	}
	lib.SetSetting("last_design", strconv.FormatInt(record.ID, 10))
}

func BenchmarkFrame(b *testing.B) {
	for _, scale := range []int{1, 2} {
		for _, design := range []*model.Design{sample.Castle(), sample.City()} {
			b.Run(fmt.Sprintf("%s/%dx", design.Name, scale), func(b *testing.B) {
				d := newDesk(b, fmt.Sprintf("%dx%d", 1280*scale, 800*scale))
				d.env = append(d.env, fmt.Sprint("FYNE_SCALE=", scale))
				d.reopen(design)
				survey, view := takeoff.Measure(design), editor.View{Size: geom.XY(769, 714)}
				view.Fit(survey.Bounds())
				tower := view.ToScreen(survey.Structures[2].Bounds.Centre().Add(geom.XY(0, 12)))
				bare, pan, drag := d.frame("bare"), d.frame("pan"), d.frame(fmt.Sprint("drag ", tower.X, tower.Y))
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(1000*bare, "bare-ms")
				b.ReportMetric(pan/bare, "pan/bare")
				b.ReportMetric(drag/bare, "drag/bare")
			})
		}
	}
}

// procField reads a number from a file of /proc, by its place among the words.
func procField(b *testing.B, pid int, file string, place int) float64 {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	if err != nil {
		b.Fatal(err)
	}
	n, _ := strconv.ParseFloat(strings.Fields(string(data))[place], 64)
	return n
}

func BenchmarkLaunchAndIdle(b *testing.B) {
	const launches, rest = 9, 5
	d := newDesk(b, "1280x800")
	d.reopen(sample.Castle())
	for _, role := range []string{"bare-idle", "idle"} {
		var times []time.Duration
		for range launches {
			w := d.watch(role)
			times = append(times, w.launch)
			w.stop()
		}
		slices.Sort(times)
		w := d.watch(role)
		ticks := func() float64 { return procField(b, w.pid, "stat", 13) + procField(b, w.pid, "stat", 14) }
		time.Sleep(2 * time.Second)
		before := ticks()
		time.Sleep(rest * time.Second)
		name := strings.TrimSuffix(role, "idle")
		b.ReportMetric(float64(times[launches/2].Milliseconds()), name+"launch-ms")
		b.ReportMetric((ticks()-before)/rest, name+"idle-cpu-%")
		b.ReportMetric(procField(b, w.pid, "statm", 1)*float64(os.Getpagesize())/1e6, name+"resident-MB")
		w.stop()
	}
	b.ReportMetric(0, "ns/op")
}
