package importer_test

import (
	"os"
	"path/filepath"
	"testing"

	"keepwright/internal/importer"
)

func TestTheExtensionChoosesTheReaderInAnyCase(t *testing.T) {
	const fence = `{"resolution": {}, "line_of_sight": [[{"x": 0, "y": 0}, {"x": 4, "y": 0}]]}`
	for name, text := range map[string]string{
		"Fence.dd2vtt": fence,
		"Fence.UVTT":   fence,
		"Fence.Df2Vtt": fence,
		"other.KEEP":   `{"keepwright": 1, "name": "Fence"}`,
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		d, notes, err := importer.Load(path, "")
		if err != nil || !importer.Takes(path) || d.Name != "Fence" || (len(notes) > 0) != (text == fence) {
			t.Errorf("%s: got %+v, %q and %v", name, d, notes, err)
		}
	}
	if importer.Takes("fence.png") {
		t.Error("a picture is not a design")
	}
}
