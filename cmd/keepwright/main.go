// Keepwright designs and prices strongholds for tabletop games.
package main

import (
	"log"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"keepwright/cmd/keepwright/internal/quiet"
	"keepwright/internal/cli"
	"keepwright/internal/crashlog"
	"keepwright/internal/store"
	"keepwright/ui"
)

// FyneApp.toml has the same values, and a test keeps them equal.
const (
	appID   = "app.keepwright.Keepwright"
	version = "0.1.0"
)

func main() {
	program := cli.Program{Version: version, Out: os.Stdout, Err: os.Stderr, OpenWindow: openWindow}
	os.Exit(program.Run(os.Args[1:]))
}

// openWindow shows the window until it is closed, with the file at path if that is not empty.
func openWindow(path string) error {
	quiet.End()
	if err := crashlog.Watch(store.Home()); err != nil {
		// The window can do without a crash log, and it explains by itself a folder that cannot be written.
		log.Print(err)
	}
	if err := ui.Run(newApp(), path); err != nil {
		return alert(err)
	}
	return nil
}

func newApp() fyne.App {
	app.SetMetadata(fyne.AppMetadata{
		ID:      appID,
		Name:    "Keepwright",
		Version: version,
		// This promises the toolkit that other goroutines touch widgets only through fyne.Do.
		Migrations: map[string]bool{"fyneDo": true},
	})
	return app.NewWithID(appID)
}
