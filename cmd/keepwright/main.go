// Keepwright designs and prices strongholds for tabletop games.
package main

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"keepwright/cmd/keepwright/internal/quiet"
	"keepwright/internal/cli"
	"keepwright/ui"
)

// A test holds these equal to FyneApp.toml.
const (
	id      = "app.keepwright.Keepwright"
	version = "0.1.0"
)

func main() {
	os.Exit(cli.Program{Version: version, Out: os.Stdout, Err: os.Stderr, OpenWindow: openWindow}.Run(os.Args[1:]))
}

func openWindow(path string) error {
	quiet.End()
	app.SetMetadata(fyne.AppMetadata{ID: id, Name: "Keepwright", Version: version, Migrations: map[string]bool{"fyneDo": true}})
	err := ui.Run(app.NewWithID(id), path)
	if err != nil {
		return alert(err)
	}
	return nil
}
