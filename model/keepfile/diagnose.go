package keepfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"keepwright/model"
)

// diagnose explains why text is not a design of this version. The version
// comes first, since a newer file's unknown fields are no fault of its author.
func diagnose(text []byte, cause error) error {
	var head struct {
		Version *int64 `json:"keepwright"`
	}
	err := json.Unmarshal(text, &head, json.WithUnmarshalers(json.UnmarshalFunc(readWholeNumber)))
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return errors.New("the file is empty")
	case err != nil:
		return locate(text, err)
	case head.Version == nil:
		return errors.New(`it is not a Keepwright design: the field "keepwright" is missing`)
	}
	err = checkVersion(*head.Version)
	if err != nil {
		return err
	}
	return locate(text, cause)
}

var strayComma = regexp.MustCompile(`^,\s*[\]}]`)

// locate rewrites a decoding error as line, field and cause.
func locate(text []byte, err error) error {
	at := func(offset int64, pointer jsontext.Pointer, cause string) error {
		line := 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n"))
		return fmt.Errorf("line %d%s: %s", line, place(pointer), cause)
	}
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		switch cause := e.Err.Error(); {
		case errors.Is(e.Err, io.ErrUnexpectedEOF):
			return at(e.ByteOffset, "", "the file ends before the design does")
		case strings.Contains(cause, "UTF-8"):
			return at(e.ByteOffset, e.JSONPointer, "the text is not UTF-8; save the file as UTF-8")
		case strayComma.Match(text[min(e.ByteOffset, int64(len(text))):]):
			return at(e.ByteOffset, "", "not valid JSON: remove the comma before the closing bracket")
		default:
			return at(e.ByteOffset, e.JSONPointer, "not valid JSON: "+cause)
		}
	}
	e, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err
	case errors.As(e.Err, new(tooLong)):
		return at(e.ByteOffset, e.JSONPointer.Parent(), e.Err.Error())
	case errors.Is(e.Err, json.ErrUnknownName):
		cause := fmt.Sprintf("unknown field %.40q", e.JSONPointer.LastToken())
		return at(e.ByteOffset, e.JSONPointer.Parent(), cause)
	case errors.Is(e.Err, errFraction) && strings.HasSuffix(e.JSONPointer.LastToken(), "gp"):
		return at(e.ByteOffset, e.JSONPointer, "an amount must be in whole coins, with no fraction")
	case errors.Is(e.Err, errFraction):
		return at(e.ByteOffset, e.JSONPointer, e.Err.Error())
	case e.GoType == reflect.TypeFor[model.Picture]() && e.JSONKind != '"':
		return at(e.ByteOffset, e.JSONPointer, "want a PNG or a JPEG in base64, in quotes")
	case e.Err != nil && picturePlace.MatchString(string(e.JSONPointer)):
		return at(e.ByteOffset, e.JSONPointer, e.Err.Error())
	case e.Err != nil && e.GoType.PkgPath() != "" && e.GoType.Kind() == reflect.Int64:
		// A Length or a Decimal words its own errors.
		return at(e.ByteOffset, e.JSONPointer, e.Err.Error())
	}
	return at(e.ByteOffset, e.JSONPointer, "want "+wanted(e.GoType))
}

// place writes /structures/0/stories/1/height as ", structures #1, stories #2, height".
func place(pointer jsontext.Pointer) string {
	const longest = 200
	var b strings.Builder
	for token := range pointer.Tokens() {
		if i, err := strconv.Atoi(token); err == nil {
			fmt.Fprintf(&b, " #%d", i+1)
		} else {
			fmt.Fprintf(&b, ", %.40s", token)
		}
		if b.Len() > longest {
			break
		}
	}
	return b.String()
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Array:
		return fmt.Sprintf("a list of %d numbers", t.Len())
	case reflect.Slice:
		return "a list in [ ]"
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number, without quotes"
	default:
		return "an object in { }"
	}
}
