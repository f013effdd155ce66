// Package importer reads a design from any kind of file that the library takes, going by the file's extension.
package importer

import (
	"path/filepath"
	"slices"
	"strings"

	"keepwright/internal/importer/uvtt"
	"keepwright/model"
	"keepwright/model/keepfile"
)

var mapExtensions = []string{".dd2vtt", ".uvtt", ".df2vtt"}

// Extensions returns the endings of the files that Load reads, in lower case.
func Extensions() []string { return append([]string{".keep"}, mapExtensions...) }

// Takes reports whether a file's name has one of the Extensions, in any letter case.
func Takes(path string) bool { return slices.Contains(Extensions(), extension(path)) }

// Load reads a Universal VTT map, or else a .keep file. The notes are sentences that tell the user what a map was
// turned into; a .keep file has none. A map is given the units, and a .keep file keeps its own. Errors begin with the
// path.
func Load(path string, units model.Units) (d *model.Design, notes []string, err error) {
	if slices.Contains(mapExtensions, extension(path)) {
		return uvtt.Load(path, units)
	}
	d, err = keepfile.Load(path)
	return d, nil, err
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }
