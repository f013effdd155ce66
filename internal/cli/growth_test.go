//go:build unix

package cli_test

import (
	"io"
	"strings"
	"testing"

	"keepwright/internal/cli"
	"keepwright/internal/design/sample"
)

// BenchmarkGrowth runs each command on a design and on one ten times its size.
// The target is at most 12 times the time and the memory. A command that a
// stated limit refuses logs the refusal, which should take under a second.
func BenchmarkGrowth(b *testing.B) {
	commands := []struct{ name, line string }{
		{name: "cost", line: "cost"},
		{name: "schedule", line: "schedule"},
		{name: "defense", line: "defense"},
		{name: "defense-pathfinder", line: "defense --system pathfinder"},
		{name: "siege", line: "siege --engine trebuchet --trials 10"},
		{name: "keep", line: "export -o out.keep"},
		{name: "keep-players", line: "export -o out.keep --players"},
		{name: "csv", line: "export -o out.csv"},
		{name: "vtt", line: "export -o out.dd2vtt"},
		{name: "svg-plan", line: "export -o out.svg"},
		{name: "svg-elevation", line: "export -o out.svg --view elevation"},
		{name: "svg-isometric", line: "export -o out.svg --view isometric"},
		{name: "svg-schedule", line: "export -o out.svg --view schedule"},
		{name: "png-plan", line: "export -o out.png"},
		{name: "png-elevation", line: "export -o out.png --view elevation"},
		{name: "png-isometric", line: "export -o out.png --view isometric"},
		{name: "png-schedule", line: "export -o out.png --view schedule"},
		{name: "pdf-summary", line: "export -o out.pdf --preset summary"},
		{name: "pdf-gm", line: "export -o out.pdf --preset gm"},
		{name: "pdf-plans", line: "export -o out.pdf --sections plans"},
		{name: "pdf-elevations", line: "export -o out.pdf --sections elevations"},
		{name: "pdf-bill", line: "export -o out.pdf --sections bill,rulings"},
		{name: "pdf-schedule", line: "export -o out.pdf --sections schedule"},
		{name: "pdf-defense", line: "export -o out.pdf --sections defense"},
		{name: "pdf-battle-map", line: "export -o out.pdf --preset battle-map"},
	}
	b.Chdir(b.TempDir())
	for _, pair := range sample.Pairs() {
		save(b, "small.keep", pair.Small)
		save(b, "large.keep", pair.Large)
		for _, command := range commands {
			b.Run(pair.Name+"/"+command.name, func(b *testing.B) {
				sample.Growth(b, runner(b, command.line+" small.keep"), runner(b, command.line+" large.keep"))
			})
		}
	}
}

func runner(b *testing.B, line string) func() {
	logged := false
	return func() {
		var refusal strings.Builder
		status := cli.Program{Out: io.Discard, Err: &refusal}.Run(strings.Fields(line))
		if status != 0 && !logged {
			b.Log(line, refusal.String())
			logged = true
		}
	}
}
