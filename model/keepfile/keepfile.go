// Package keepfile reads and writes the .keep format of docs/file-format.md.
package keepfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"keepwright/costing"
	"keepwright/internal/design/check"
	"keepwright/model"
)

// MaxBytes is the largest file that is read or written.
const MaxBytes = 16 << 20

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)

type file struct {
	// Schema is for text editors. It is allowed, and not kept.
	Schema  string `json:"$schema,omitzero"`
	Version int64  `json:"keepwright"`
	model.Design
}

// Load reads a design from a file. Its errors begin with the path.
func Load(path string) (*model.Design, error) {
	data, err := readFile(path)
	var d *model.Design
	if err == nil {
		d, err = Decode(data)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxBytes+1))
}

// Decode reads a design, fills in its defaults and checks it.
func Decode(data []byte) (*model.Design, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	f := file{Design: *model.New("")}
	err = json.Unmarshal(text, &f, json.RejectUnknownMembers(true), json.WithUnmarshalers(presets))
	if err == nil {
		err = upgrade(&f.Design, f.Version)
	}
	if err != nil {
		return nil, diagnose(text, err)
	}
	if err := complete(&f.Design); err != nil {
		return nil, err
	}
	if err := check.Design(&f.Design, costing.BasicFantasy()); err != nil {
		return nil, err
	}
	return &f.Design, nil
}

// EncodeCompact writes a design without white space, for the library. It writes
// nothing that Decode would refuse.
func EncodeCompact(d *model.Design) ([]byte, error) {
	data, err := json.Marshal(&file{Version: Version, Design: *d})
	if err == nil {
		_, err = Decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("the design cannot be saved: %w", err)
	}
	return data, nil
}

// A JSON string holds no raw line break, so this matches only real arrays.
var numberList = regexp.MustCompile(`\[\n[-\d.,\s]+\]`)

// Encode writes a design for people to read, with each point on one line.
func Encode(d *model.Design) ([]byte, error) {
	compact, err := EncodeCompact(d)
	if err != nil {
		return nil, err
	}
	text := jsontext.Value(bytes.Clone(compact))
	if err := text.Indent(jsontext.WithIndent("  ")); err != nil {
		return nil, err
	}
	text = numberList.ReplaceAllFunc(text, func(list []byte) []byte {
		return fmt.Appendf(nil, "[%s]", bytes.Join(bytes.Fields(list[1:len(list)-1]), []byte(" ")))
	})
	if len(text) >= MaxBytes {
		return compact, nil // never write what could not be read
	}
	return append(text, '\n'), nil
}
