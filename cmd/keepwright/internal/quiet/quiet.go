// Package quiet silences the standard logger before the toolkit's packages are initialised.
//
// Under a locale such as C.UTF-8, Fyne logs an error while its packages are initialised, which would end up on the
// standard error of every command. Go initialises each package as soon as its imports are ready, so this one, which
// needs only log, runs first.
package quiet

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End sends the logger's output to standard error again.
func End() { log.SetOutput(os.Stderr) }
