package main

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"keepwright/ui"
)

// These are the roles in which measureWindow can run. A "bare" window is an empty one, to compare Keepwright's with.
const (
	roleBareIdle = "bare-idle"
	roleIdle     = "idle"
	roleBare     = "bare"
	rolePan      = "pan"
	// roleSettledPan first waits for a tracing to be decoded.
	roleSettledPan = "settled-pan"
	// roleDrag is a format, which holds the point at which the drag starts.
	roleDrag = "drag %f %f"
)

// decodingTime is many times what the benchmark's tracing takes to decode.
const decodingTime = 5 * time.Second

// surface is the plan, as the toolkit sees it.
type surface interface {
	fyne.CanvasObject
	fyne.Draggable
	desktop.Mouseable
}

// findSurface returns the plan inside an object, or nil if there is none.
func findSurface(object fyne.CanvasObject) surface {
	if found, ok := object.(surface); ok {
		return found
	}
	if parent, ok := object.(*fyne.Container); ok {
		for _, child := range parent.Objects {
			if found := findSurface(child); found != nil {
				return found
			}
		}
	}
	return nil
}

// measureWindow is the program that the benchmarks watch. It opens a window and prints a line at its first frame.
// Unless its role is to idle, it then moves the pointer for each frame and prints the median time between frames.
func measureWindow(role string) {
	// The channel has room for every frame, so that painting never waits for the reader.
	const mostFrames = 1000
	painted := make(chan time.Time, mostFrames)
	probe := canvas.NewRaster(func(int, int) image.Image {
		painted <- time.Now()
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	app := newApp()
	app.Lifecycle().SetOnStarted(func() {
		content := app.Driver().AllWindows()[0].Content().(*fyne.Container)
		probe.Resize(fyne.NewSize(1, 1))
		content.Objects = append(content.Objects, probe)
		go func() {
			<-painted
			fmt.Println("painted")
			if role == roleSettledPan {
				time.Sleep(decodingTime)
			}
			if role != roleIdle && role != roleBareIdle {
				fmt.Println(medianFrame(role, findSurface(content), probe, painted).Seconds())
			}
		}()
	})
	if strings.HasPrefix(role, roleBare) {
		window := app.NewWindow("Bare")
		window.SetContent(container.NewWithoutLayout())
		window.Resize(fyne.NewSize(screenWidth, screenHeight))
		window.ShowAndRun()
		return
	}
	if err := ui.Run(app, ""); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

// medianFrame pans or drags the plan to and fro, one step for each frame. A bare window has no plan, and only repaints.
func medianFrame(role string, plan surface, probe fyne.CanvasObject, painted <-chan time.Time) time.Duration {
	const (
		frames         = 150
		framesPerSweep = 60
		pixelsPerFrame = 7
	)
	press := &desktop.MouseEvent{Button: desktop.MouseButtonTertiary}
	_, err := fmt.Sscanf(role, roleDrag, &press.Position.X, &press.Position.Y)
	if err == nil {
		press.Button = desktop.MouseButtonPrimary
	}
	var gaps []time.Duration
	last := time.Now()
	for frame := range frames {
		fyne.Do(func() {
			switch {
			case plan == nil:
			case frame == 0:
				plan.MouseDown(press)
			default:
				steps := min(frame%framesPerSweep, framesPerSweep-frame%framesPerSweep)
				to := press.Position.AddXY(float32(pixelsPerFrame*steps), 0)
				plan.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
			}
			probe.Refresh()
		})
		now := <-painted
		gaps = append(gaps, now.Sub(last))
		last = now
	}
	return median(gaps)
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
