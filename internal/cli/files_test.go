package cli_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// tower has two stories.
const tower = `{"keepwright": 1, "name": "Tower", "structures": [{"type": "building", "name": "Tower",
	"outline": {"rect": [0, 0, 20, 20]}, "roof": {"type": "flat"},
	"stories": [{"material": "hard-stone", "thickness": 1}, {"material": "hard-stone", "thickness": 1}]}]}`

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contentsOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	succeeds(t, err)
	return string(data)
}

func refuses(t *testing.T, want string, args ...string) {
	t.Helper()
	_, errs, status := run(args...)
	if status != 1 {
		t.Errorf("%v was not refused", args)
	}
	says(t, errs, want)
}

func wantFiles(t *testing.T, pattern string, want ...string) {
	t.Helper()
	got, err := filepath.Glob(pattern)
	succeeds(t, err)
	if !slices.Equal(got, want) {
		t.Errorf("%s matches %q, want %q", pattern, got, want)
	}
}

func TestAnExportNeverReplacesItsSourceWithLess(t *testing.T) {
	desk(t)
	absolute, err := filepath.Abs("fort.keep")
	succeeds(t, err)
	succeeds(t, os.Mkdir("sub", 0o750))
	succeeds(t, os.Link("fort.keep", "hard.keep"))
	for _, link := range []string{"soft.keep", "soft.pdf", "map.png"} {
		succeeds(t, os.Symlink("fort.keep", link))
	}
	for _, out := range []string{"fort.keep", "./sub/../fort.keep", absolute, "hard.keep", "soft.keep"} {
		refuses(t, "would be lost", "export", "fort.keep", "-o", out, "--players", "--force")
		refuses(t, "would be lost", "export", out, "-o", "fort.keep", "--preset", "players")
	}
	refuses(t, "would be lost", "export", "fort.keep", "-o", "soft.pdf")
	refuses(t, "would be lost", "export", "fort.keep", "-o", "map.dd2vtt", "--force")
	if contentsOf(t, "fort.keep") != fort {
		t.Error("the source was changed")
	}
	output(t, "export", "fort.keep", "-o", "fort.keep")
	says(t, output(t, "cost", "fort.keep"), "1,661 gp")
}

func TestAMapReplacesItsOwnPictureButNoOther(t *testing.T) {
	desk(t)
	for picture, story := range map[string]string{"map.png": "1", "map-1.png": "all"} {
		output(t, "export", "fort.keep", "-o", "map.dd2vtt", "--story", story)
		output(t, "export", "brick.keep", "-o", "map.dd2vtt", "--story", story)
		succeeds(t, os.WriteFile(picture, []byte("a painting"), 0o600))
		refuses(t, picture+"; give -o another name", "export", "fort.keep", "-o", "map.dd2vtt", "--story", story)
		if contentsOf(t, picture) != "a painting" {
			t.Errorf("%s was replaced", picture)
		}
		output(t, "export", "fort.keep", "-o", "map.dd2vtt", "--story", story, "--force")
		says(t, contentsOf(t, picture)[:4], "PNG")
	}
	succeeds(t, os.WriteFile("photo.png", []byte("a photo"), 0o600))
	refuses(t, "would also replace photo.png", "export", "fort.keep", "-o", "photo.dd2vtt")
	wantFiles(t, "photo*", "photo.png")
}

func TestEveryStoryGetsThePictureThatItWouldAlone(t *testing.T) {
	desk(t)
	succeeds(t, os.WriteFile("tower.keep", []byte(tower), 0o600))
	for _, extension := range []string{".png", ".svg"} {
		output(t, "export", "tower.keep", "-o", "all"+extension, "--story", "all")
		for _, story := range []string{"1", "2"} {
			output(t, "export", "tower.keep", "-o", "one"+extension, "--story", story)
			if contentsOf(t, "one"+extension) != contentsOf(t, "all-"+story+extension) {
				t.Errorf("story %s differs as %s", story, extension)
			}
		}
		refuses(t, "--force", "export", "fort.keep", "-o", "all"+extension, "--story", "all")
		output(t, "export", "tower.keep", "-o", "side"+extension, "--story", "all", "--view", "elevation")
	}
	wantFiles(t, "side*", "side.png", "side.svg")
}

func TestEveryCommandWritesThroughASymbolicLink(t *testing.T) {
	desk(t)
	succeeds(t, os.Mkdir("sub", 0o750))
	succeeds(t, os.Symlink("../real.keep", "sub/link.keep"))
	previous := ""
	for _, command := range [][]string{
		{"export", "fort.keep"},
		{"new", "--template", parsed[[]struct{ ID string }](t, "templates", "--json")[0].ID},
		{"generate", "--style", "tower", "--budget", "15000"},
	} {
		output(t, append(command, "-o", "sub/link.keep")...)
		_, err := os.Readlink("sub/link.keep")
		succeeds(t, err)
		written := contentsOf(t, "real.keep")
		if written == previous {
			t.Errorf("%s did not write the link's target", command[0])
		}
		previous = written
	}
	output(t, "import", "fort.keep")
	succeeds(t, os.Symlink("home/library.db", "library.keep"))
	refuses(t, "leads to a library", "export", "Old Fort", "-o", "library.keep")
	succeeds(t, os.Symlink("loop.keep", "loop.keep"))
	refuses(t, "circle", "export", "fort.keep", "-o", "loop.keep")
}

func TestOneFileThatCannotBeWrittenLeavesTheOthers(t *testing.T) {
	desk(t)
	succeeds(t, os.WriteFile("map.dd2vtt", []byte("old"), 0o600))
	succeeds(t, os.WriteFile("map.png", []byte("locked"), 0o400))
	refuses(t, "map.png is read-only", "export", "fort.keep", "-o", "map.dd2vtt", "--force")
	if contentsOf(t, "map.dd2vtt") != "old" {
		t.Error("the map was replaced without its picture")
	}
	wantFiles(t, ".keepwright-*")
}
