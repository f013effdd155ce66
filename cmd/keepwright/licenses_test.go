package main

import (
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
)

func TestThePackagedLicencesCoverWhatIsLinked(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("runs a shell script")
	}
	out, err := exec.Command("../../scripts/licenses").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %.500s", err, out)
	}
	build, ok := debug.ReadBuildInfo()
	if !ok || len(build.Deps) == 0 {
		t.Fatal("the linker recorded no modules")
	}
	wanted := []string{
		"The Go Authors",
		"Camilla Löwy",                   // GLFW
		"The author disclaims copyright", // SQLite
		"The Khronos Group Inc.",
		"theme/font/LICENSE.txt",
	}
	for _, module := range build.Deps {
		wanted = append(wanted, module.Path+" "+module.Version+": ")
	}
	for _, want := range wanted {
		if !strings.Contains(string(out), want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if strings.Contains(string(out), "pgregory.net/rapid") {
		t.Error("the licences name a module that only tests use")
	}
}
