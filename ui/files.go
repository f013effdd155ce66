package ui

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
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"
)

// folder returns where the user last opened or wrote a file.
func (s *shell) folder() string {
	last := s.library.Setting(folderSetting)
	if _, err := os.Stat(last); err == nil {
		return last
	}
	home, _ := os.UserHomeDir()
	return cmp.Or(home, ".")
}

func (s *shell) browse(d *dialog.FileDialog, folder string) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		d.SetLocation(start)
	}
	d.SetView(dialog.ListView)
	s.show(d)
	d.Resize(fyne.NewSize(780, 520))
}

func (s *shell) chooseFileToOpen() {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if !s.failed(err) && file != nil {
			_ = file.Close() // only its path is wanted
			s.library.SetSetting(folderSetting, filepath.Dir(file.URI().Path()))
			s.openFile(file.URI().Path())
		}
	}, s.window)
	d.SetFilter(storage.NewExtensionFileFilter([]string{".keep"}))
	s.browse(d, s.folder())
}

// destination picks a path to write to. The toolkit's own save dialog is of no
// use: it empties the chosen file before there is anything to put in it.
type destination struct {
	s         *shell
	content   fyne.CanvasObject
	entry     *dialogEntry
	extension string
}

func (s *shell) newDestination(name, extension string) *destination {
	stem := strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsControl(r) || unicode.IsSpace(r) || strings.ContainsRune(`<>:"/\|?*.`, r)
	}), " ")
	d := &destination{s: s, extension: extension, entry: s.newEntry(filepath.Join(s.folder(), fmt.Sprintf("%.60s", cmp.Or(stem, "design"))+extension))}
	d.content = container.NewBorder(nil, nil, nil, widget.NewButton("Folder…", func() {
		s.browse(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
			if !s.failed(err) && folder != nil {
				d.entry.SetText(filepath.Join(folder.Path(), filepath.Base(d.entry.Text)))
			}
		}, s.window), filepath.Dir(d.path()))
	}), d.entry)
	return d
}

func (d *destination) path() string {
	path := strings.TrimSpace(d.entry.Text)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(d.s.folder(), path)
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
