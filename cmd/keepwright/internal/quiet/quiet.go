// Package quiet silences the standard logger from before the toolkit starts.
//
// Under a locale such as C.UTF-8, Fyne logs an error while its packages are
// initialised, which would end up on the standard error of every command. Go
// initialises each package as soon as its imports are ready, so this one, which
// needs only log, runs first.
package quiet

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the logger speak again.
func End() { log.SetOutput(os.Stderr) }
