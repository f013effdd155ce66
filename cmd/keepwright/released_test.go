package main

import (
	"fyne.io/fyne/v2"

	"keepwright/ui"
)

// Run is the one exported name of the first release's ui package. This stops compiling if a program written against
// that release would.
var _ func(app fyne.App, path string) error = ui.Run
