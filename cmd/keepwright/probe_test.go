package main

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/ui"
)

// surface is the plan, as the toolkit sees it.
type surface interface {
	fyne.CanvasObject
	fyne.Draggable
	desktop.Mouseable
}

func findSurface(o fyne.CanvasObject) surface {
	if c, ok := o.(*fyne.Container); ok {
		for _, child := range c.Objects {
			if s := findSurface(child); s != nil {
				return s
			}
		}
	}
	s, _ := o.(surface)
	return s
}

// measureWindow is the program that the benchmarks watch. It opens an empty
// window ("bare") or Keepwright's, prints a line at its first frame, and then
// idles ("idle") or moves the pointer for each frame ("bare", "pan", "drag X Y")
// and prints the median time between frames.
func measureWindow(role string) {
	app.SetMetadata(fyne.AppMetadata{ID: id, Migrations: map[string]bool{"fyneDo": true}})
	a, painted := app.NewWithID(id), make(chan time.Time, 1000)
	probe := canvas.NewRaster(func(int, int) image.Image {
		painted <- time.Now()
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	a.Lifecycle().SetOnStarted(func() {
		content := a.Driver().AllWindows()[0].Content().(*fyne.Container)
		probe.Resize(fyne.NewSize(1, 1))
		content.Objects = append(content.Objects, probe)
		go func() {
			<-painted
			fmt.Println("painted")
			if !strings.HasSuffix(role, "idle") {
				fmt.Println(medianFrame(role, findSurface(content), probe, painted).Seconds())
			}
		}()
	})
	if strings.HasPrefix(role, "bare") {
		w := a.NewWindow("Bare")
		w.SetContent(container.NewWithoutLayout())
		w.Resize(fyne.NewSize(1280, 800))
		w.ShowAndRun()
	} else if err := ui.Run(a, ""); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

func medianFrame(role string, plan surface, probe fyne.CanvasObject, painted <-chan time.Time) time.Duration {
	const frames, stride = 150, 7
	press := &desktop.MouseEvent{Button: desktop.MouseButtonTertiary}
	if _, err := fmt.Sscanf(role, "drag %f %f", &press.Position.X, &press.Position.Y); err == nil {
		press.Button = desktop.MouseButtonPrimary
	}
	var gaps []time.Duration
	last := time.Now()
	for i := range frames {
		fyne.Do(func() {
			if plan != nil && i == 0 {
				plan.MouseDown(press)
			} else if plan != nil { // to and fro
				plan.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: press.Position.AddXY(stride*float32(min(i%60, 60-i%60)), 0)}})
			}
			probe.Refresh()
		})
		now := <-painted
		gaps, last = append(gaps, now.Sub(last)), now
	}
	slices.Sort(gaps)
	return gaps[frames/2]
}
