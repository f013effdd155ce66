package underlay

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/sample"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/render/raster"
	"keepwright/model"
)

// photo is stored with the shades 0 and 60 in its top half, and 120 and 180 below them.
func photo(t *testing.T, orientation byte) *model.Picture {
	stored := image.NewGray(image.Rect(0, 0, 64, 32))
	for i := range 4 {
		quarter := image.Rect(0, 0, 32, 16).Add(image.Pt(i%2*32, i/2*16))
		imagedraw.Draw(stored, quarter, image.NewUniform(color.Gray{Y: uint8(60 * i)}), image.Point{}, imagedraw.Src)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, stored, nil); err != nil {
		t.Fatal(err)
	}
	exif := fmt.Appendf(nil, "\xff\xe1\x00\x22Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00"+
		"\x12\x01\x03\x00\x01\x00\x00\x00%c\x00\x00\x00\x00\x00\x00\x00", orientation)
	picture, err := model.NewPicture(slices.Insert(file.Bytes(), 2, exif...))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// quarters paints a tracing, and returns which stored quarter is seen at top left, top right, bottom left and so on.
func quarters(t *testing.T, tracing model.Tracing) (seen string) {
	copies, err := Decode(t.Context(), tracing.Image, 1000)
	if err != nil {
		t.Fatal(err)
	}
	var list draw.List
	Draw(draw.NewPen(&list).Scaled(2, geom.Pt{}), tracing, copies, 1)
	frame := Bounds([]model.Tracing{tracing})
	img := raster.Image(list, geom.Box{Min: frame.Min.Mul(2), Max: frame.Max.Mul(2)}, 1)
	for i := range 4 {
		corner := img.RGBAAt(i%2*(img.Rect.Dx()-1), i/2*(img.Rect.Dy()-1))
		if corner.A < 250 {
			t.Errorf("the picture does not reach corner %d of its frame", i)
		}
		seen += fmt.Sprint((corner.R + 30) / 60)
	}
	return seen
}

func TestAPhotoIsShownTheWayUpThatItWasTaken(t *testing.T) {
	for i, want := range []string{"0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"} {
		tracing := model.Tracing{Image: photo(t, byte(i+1)), Width: 20 * model.Foot, Opacity: 100}
		if got := quarters(t, tracing); got != want {
			t.Errorf("orientation %d shows %s, want %s", i+1, got, want)
		}
	}
}

func TestATracingTurnsClockwiseAboutItsCentre(t *testing.T) {
	tracing := model.Tracing{
		Image:   photo(t, 1),
		At:      model.Point{100 * model.Foot, 50 * model.Foot},
		Width:   20 * model.Foot,
		Angle:   90 * model.One,
		Opacity: 100,
	}
	if got := quarters(t, tracing); got != "2031" {
		t.Errorf("it shows %s", got)
	}
	if topLeft := Frame(tracing)[0]; topLeft.Dist(geom.XY(105, 40)) > 1e-9 {
		t.Errorf("its top left corner is at %v", topLeft)
	}
}

func TestAReducedCopyKeepsThinLinesAsShades(t *testing.T) {
	copies, err := Decode(t.Context(), sample.Scan(401, 200), 30_000)
	if err != nil {
		t.Fatal(err)
	}
	if copies.Pixels() != 201*100 {
		t.Errorf("the largest copy has %d pixels", copies.Pixels())
	}
	// One column in four of this pixel is the black rule.
	pixels, reduction := copies.nearest(0.2)
	if shade := pixels.RGBAAt(10, 5).R; reduction != 4 || shade != 191 {
		t.Errorf("the copy is reduced %d times, and its rule has the shade %d", reduction, shade)
	}
}

func TestAPictureThatIsCutShortIsReported(t *testing.T) {
	picture, err := model.NewPicture(sample.Scan(400, 200).Bytes()[:80])
	if err == nil {
		_, err = Decode(t.Context(), picture, 1000)
	}
	if err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}
