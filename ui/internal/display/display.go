// Package display asks the window system what the toolkit does not tell: whether a window can open at all, how much
// room it has, and where a key lies on the keyboard. It shares the toolkit's GLFW, so its functions belong on the
// main goroutine, after Connect.
package display

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const commandsNeedNone = "keepwright --help lists the commands that need none"

// Connect reaches the window system. Without one the toolkit would panic.
func Connect() error {
	err := guarded(func() error {
		err := glfw.Init()
		if err == nil {
			glfw.DefaultWindowHints() // Init only logs that it failed; the call after it panics.
		}
		return err
	})
	if err == nil {
		return nil
	}
	cause := err.Error()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		cause = "DISPLAY is not set"
		if name := os.Getenv("DISPLAY"); name != "" {
			cause = fmt.Sprintf("DISPLAY is %q, which does not answer", name)
		}
	}
	return fmt.Errorf("there is no display to open a window on (%s); %s", cause, commandsNeedNone)
}

// Probe opens a hidden window to learn the room that the real one has. It fails if there is no OpenGL, without which
// the toolkit would wait for ever.
func Probe() (Screen, error) {
	var screen Screen
	err := guarded(func() error {
		defer glfw.DefaultWindowHints()
		glfw.WindowHint(glfw.Visible, glfw.False)
		glfw.WindowHint(glfw.ContextVersionMajor, 2)
		glfw.WindowHint(glfw.ContextVersionMinor, 1)
		if strings.HasPrefix(runtime.GOARCH, "arm") && runtime.GOOS != "darwin" {
			// On these machines the toolkit draws with OpenGL ES 2.0.
			glfw.WindowHint(glfw.ClientAPI, glfw.OpenGLESAPI)
			glfw.WindowHint(glfw.ContextVersionMinor, 0)
		}
		window, err := glfw.CreateWindow(200, 200, "", nil, nil)
		if err != nil {
			return err
		}
		if window == nil {
			return errors.New("the driver made no context")
		}
		defer window.Destroy()
		screen = measure(window)
		return nil
	})
	if err != nil {
		return Screen{}, fmt.Errorf("the window needs OpenGL 2.1, which this display lacks (%w); "+
			"install or update the graphics driver; %s", err, commandsNeedNone)
	}
	return screen, nil
}

// guarded makes calls to GLFW, whose binding reports some failures by logging them and others by a panic.
func guarded(calls func() error) (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *glfw.Error:
			err = failure
		default:
			panic(failure)
		}
	}()
	return calls()
}
