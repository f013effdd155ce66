package exportdialog

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"keepwright/ui/internal/host"
)

// destination picks a path to write to. The toolkit's own save dialog is of no
// use: it empties the chosen file before there is anything to put in it.
type destination struct {
	host      *host.Host
	content   fyne.CanvasObject
	entry     *host.Entry
	extension string
}

func newDestination(h *host.Host, name, extension string) *destination {
	stem := strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsControl(r) || unicode.IsSpace(r) || strings.ContainsRune(`<>:"/\|?*.`, r)
	}), " ")
	file := fmt.Sprintf("%.60s", cmp.Or(stem, "design")) + extension
	d := &destination{host: h, extension: extension, entry: h.NewEntry(filepath.Join(h.Folder(), file))}
	d.content = container.NewBorder(nil, nil, nil, widget.NewButton("Folder…", d.chooseFolder), d.entry)
	return d
}

func (d *destination) chooseFolder() {
	chooser := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			d.host.Report(err)
		} else if folder != nil {
			d.entry.SetText(filepath.Join(folder.Path(), filepath.Base(d.entry.Text)))
		}
	}, d.host.Window)
	d.host.Browse(chooser, filepath.Dir(d.path()))
}

func (d *destination) path() string {
	path := strings.TrimSpace(d.entry.Text)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(d.host.Folder(), path)
	}
	if !strings.EqualFold(filepath.Ext(path), d.extension) {
		path += d.extension
	}
	return path
}

func (d *destination) setExtension(extension string) {
	d.entry.SetText(strings.TrimSuffix(d.path(), filepath.Ext(d.path())) + extension)
	d.extension = extension
}

// setSuffix adds or removes an ending of the file's name, before its extension.
func (d *destination) setSuffix(suffix string, wanted bool) {
	stem := strings.TrimSuffix(d.path(), filepath.Ext(d.path()))
	stem = strings.TrimSuffix(stem, suffix)
	if wanted {
		stem += suffix
	}
	d.entry.SetText(stem + d.extension)
}
