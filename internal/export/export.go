// Package export writes a design to the files that people take away.
package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"keepwright/costing"
	"keepwright/internal/draw"
	"keepwright/internal/keepfile"
	"keepwright/internal/render/pdf"
	"keepwright/internal/sheet/paper"
	"keepwright/internal/takeoff"
	"keepwright/internal/words"
)

// Job is one export.
type Job struct {
	Survey   *takeoff.Survey
	Estimate *costing.Estimate
	Paper    paper.Size
}

// Write exports to a path, in the format that its extension names. It returns
// warnings for the user. If it fails, a file that was there is untouched.
func (j Job) Write(ctx context.Context, path string) (warnings []string, err error) {
	var data []byte
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".keep":
		data, err = keepfile.Encode(j.Survey.Design)
	case ".pdf":
		var out bytes.Buffer
		pages := paper.Sheet(j.Survey, j.Estimate, j.Paper)
		err = pdf.Write(ctx, &out, j.Survey.Design.Name, pages, func(int) {})
		data, warnings = out.Bytes(), missingCharacters(pages)
	default:
		err = fmt.Errorf("cannot export to %q files; end the name in .pdf or .keep", extension)
	}
	if err == nil {
		err = replace(path, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return warnings, nil
}

// replace writes beside the target and renames, so that no reader sees half a file.
func replace(path string, data []byte) error {
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return errors.New("its folder does not exist")
	}
	_, statErr := os.Stat(path)
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil || statErr == nil {
		return err
	}
	return os.Chmod(path, 0o644) // a new file would keep the temporary one's private mode
}

func missingCharacters(pages []draw.Page) []string {
	const mostNamed = 12
	var missing []string
	for _, page := range pages {
		for _, item := range page.Items {
			_, runes := item.Type.Font.Printable(item.Text)
			for _, r := range runes {
				if name := fmt.Sprintf("%c (%U)", r, r); len(missing) < mostNamed && !slices.Contains(missing, name) {
					missing = append(missing, name)
				}
			}
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The font lacks %s, so %c is printed instead.", words.List(missing, "and"), draw.StandIn)}
}
