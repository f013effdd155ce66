package export

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"keepwright/internal/design/secrets"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/safefile"
	"keepwright/model/keepfile"
)

// replaceAll writes every file in full before it replaces any, so that a full disk, one hopeless path or a
// cancelled context leaves them all as they were.
func replaceAll(ctx context.Context, paths []string, contents [][]byte) error {
	var drafts []*safefile.Draft
	for i, path := range paths {
		if isDatabase(path) {
			return fmt.Errorf("%s leads to a library or a backup, which an export must not replace",
				filepath.Base(path))
		}
		draft, err := safefile.Prepare(path, bytes.NewReader(contents[i]))
		if err != nil {
			return err
		}
		defer draft.Discard()
		if err := ctx.Err(); err != nil {
			return err
		}
		if slices.ContainsFunc(drafts, func(other *safefile.Draft) bool { return other.Target == draft.Target }) {
			return fmt.Errorf("two of its files are links to %s", draft.Target)
		}
		drafts = append(drafts, draft)
	}
	for _, draft := range drafts {
		if err := draft.Commit(); err != nil {
			return err
		}
	}
	return nil
}

// isDatabase reports whether path is a link to a file named as the library and its backups are.
func isDatabase(path string) bool {
	target, err := safefile.Resolve(path)
	return err == nil && hasExtension(target, ".db")
}

// Bystanders returns the files that Write would replace although path does not name them. A map and its own
// picture are not among them, so that a map can be exported again.
func (j Job) Bystanders(path string) []string {
	paths := j.Paths(path)
	var bystanders []string
	for _, file := range paths {
		_, err := os.Stat(file)
		if err != nil || file == path {
			continue
		}
		stem := strings.TrimSuffix(file, filepath.Ext(file))
		if !hasExtension(path, ".dd2vtt") || !isMapWithItsPicture(stem+filepath.Ext(path), stem+".png") {
			bystanders = append(bystanders, file)
		}
	}
	return bystanders
}

// isMapWithItsPicture reports whether a file is a VTT map, and the picture is either absent or the one inside it.
func isMapWithItsPicture(mapPath, picturePath string) bool {
	var embedded struct {
		Image []byte `json:"image"`
	}
	data, err := readRegular(mapPath)
	if err != nil || json.Unmarshal(data, &embedded) != nil || len(embedded.Image) == 0 {
		return false
	}
	picture, err := readRegular(picturePath)
	return os.IsNotExist(err) || bytes.Equal(picture, embedded.Image)
}

// readRegular reads a file, but not a pipe or a device, which might never end.
func readRegular(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", path)
	}
	return os.ReadFile(path)
}

// KeepsEverything reports whether the file that Write would write to path holds the whole design.
func (j Job) KeepsEverything(path string) bool { return !j.Players && hasExtension(path, ".keep") }

// WouldLoseSecrets reports whether Write would put a players' copy in place of a design that has more in it than
// its own players' copy.
func (j Job) WouldLoseSecrets(path string) bool {
	if !j.Players || !hasExtension(path, ".keep") {
		return false
	}
	data, err := readRegular(path)
	if err != nil {
		return false
	}
	old, err := keepfile.Decode(data)
	if err != nil {
		return false
	}
	whole, errWhole := keepfile.EncodeCompact(old)
	stripped, errStripped := keepfile.EncodeCompact(secrets.ForPlayers(takeoff.Measure(old)).Design)
	return errWhole != nil || errStripped != nil || !bytes.Equal(whole, stripped)
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}
