// Package assets holds the rule tables, symbols, templates, generator styles, fonts and icons that are built into the
// program.
package assets

import "embed"

//go:embed generator rooms rules symbols templates fonts icons
var files embed.FS

// Read returns a built-in file, such as "rules/acks.json". It panics if there
// is none, which is a fault in the program and not in its input.
func Read(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}
