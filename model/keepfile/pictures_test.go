package keepfile_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"

	"keepwright/model"
	"keepwright/model/keepfile"
)

// pngHeader returns a PNG of one pixel, whose header claims another size.
func pngHeader(t *testing.T, width, height uint32) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	data := file.Bytes()
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func withTracing(picture []byte, fields string) string {
	return fmt.Sprintf(`{"keepwright": 2, "tracings": [{%s "image": "%s"}]}`,
		fields, base64.StdEncoding.EncodeToString(picture))
}

func TestATracingNeedsOnlyItsStoryAndImage(t *testing.T) {
	text := withTracing(pngHeader(t, 300, 400), `"story": 2,`)
	if err := validator(t)(text); err != nil {
		t.Error(err)
	}
	got := decode(t, text).Tracings[0]
	want := model.Tracing{Name: "Tracing", Story: 2, Width: 75 * model.Foot, Opacity: 50, Image: got.Image}
	if got != want || got.Depth() != 100*model.Foot {
		t.Errorf("got %+v, which is %v deep", got, got.Depth().Feet())
	}
}

func TestAPhotoTakenSidewaysHasItsUprightSize(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 30)), nil); err != nil {
		t.Fatal(err)
	}
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	photo := slices.Insert(file.Bytes(), 2, []byte(exif)...)
	got := decode(t, withTracing(photo, "")).Tracings[0].Image
	if got.Orientation() != 6 || got.Size() != image.Pt(30, 40) {
		t.Errorf("the orientation is %d and the size %v", got.Orientation(), got.Size())
	}
}

func TestABadTracingIsRefusedWithItsCause(t *testing.T) {
	good := pngHeader(t, 10, 10)
	for want, text := range map[string]string{
		"image: the picture is too large, at 60000 by 10": withTracing(pngHeader(t, 60_000, 10), ""),
		"too large, at 12000 by 12000":                    withTracing(pngHeader(t, 12_000, 12_000), ""),
		"not a PNG or a JPEG":                             withTracing([]byte("GIF89a"), ""),
		"cannot be read":                                  withTracing(good[:20], ""),
		"not in base64":                                   `{"keepwright": 2, "tracings": [{"image": "?"}]}`,
		"in base64, in quotes":                            `{"keepwright": 2, "tracings": [{"image": 5}]}`,
		"tracing 1: image is missing":                     `{"keepwright": 2, "tracings": [{"story": 1}]}`,
		"opacity_percent is 101":                          withTracing(good, `"opacity_percent": 101,`),
		"width is -5'":                                    withTracing(good, `"width": -5,`),
		"the limit of 16 MB":                              withTracing(good, strings.Repeat(" ", 16<<20)),
	} {
		_, err := keepfile.Decode([]byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPictureMayTakeAFilePastItsLimit(t *testing.T) {
	picture := append(pngHeader(t, 4000, 3000), make([]byte, 13<<20)...)
	d := decode(t, withTracing(picture, `"at": [5, -5], "angle": 12.5, "hidden": true,`))
	file, err := keepfile.Encode(d)
	if err != nil || len(file) < 16<<20 {
		t.Fatalf("wrote %d bytes, with error %v", len(file), err)
	}
	if back := decode(t, string(file)); !reflect.DeepEqual(back, d) {
		t.Error("the design changed on its way through the file")
	}
	linked, err := keepfile.EncodeLinked(d)
	if err != nil || len(linked) > 1000 {
		t.Errorf("the linked form has %d bytes, with error %v", len(linked), err)
	}
}
