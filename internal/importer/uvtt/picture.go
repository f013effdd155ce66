package uvtt

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"strings"

	"golang.org/x/image/webp"

	"keepwright/internal/design/check"
	"keepwright/internal/design/defaults"
	"keepwright/internal/design/humanize"
	"keepwright/model"
)

const (
	maxWebPMegapixels = 120
	jpegQuality       = 90
)

// tracing lays the map's picture under the ground floor, with its top left corner at the origin.
func (f *file) tracing() (model.Tracing, error) {
	picture, err := readPicture(f.Image)
	if err != nil {
		return model.Tracing{}, err
	}
	// The size in squares comes first, because people shrink a map's picture and leave pixels_per_grid as it was.
	var squares float64
	switch r := f.Resolution; {
	case r.Size != nil && r.Size.X != nil:
		squares = *r.Size.X
	case r.Pixels > 0:
		squares = float64(picture.Size().X) / r.Pixels
	default:
		return model.Tracing{}, errors.New(`the picture has no scale: "map_size" and "pixels_per_grid" are missing`)
	}
	if widest := check.MaxSize.Feet() / square; squares < 1 || squares > widest {
		return model.Tracing{}, fmt.Errorf("the map is %v squares wide; it must be from 1 to %s",
			squares, humanize.Number(widest))
	}
	t := defaults.Tracing(model.Tracing{Name: "Map", Width: model.Feet(squares * square), Image: picture})
	t.At = model.Point{t.Width / 2, t.Depth() / 2}
	return t, nil
}

// readPicture reads a PNG, JPEG or WebP file from base64, which some programs write as a data URL.
func readPicture(text string) (*model.Picture, error) {
	data, err := base64.StdEncoding.DecodeString(text[strings.IndexByte(text, ',')+1:])
	if err != nil {
		return nil, fmt.Errorf("the picture is not in base64: %w", err)
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("the picture is not a PNG, a JPEG or a WebP")
	case err != nil:
		return nil, damaged(err)
	case format == "webp":
		return convertWebP(data, header)
	}
	picture, err := model.NewPicture(data)
	if err != nil {
		return nil, err
	}
	// NewPicture has read only the header, and a file that was cut short should be refused while the user is there.
	if _, _, err := image.Decode(bytes.NewReader(data)); err != nil {
		return nil, damaged(err)
	}
	return picture, nil
}

func damaged(cause error) error { return fmt.Errorf("the picture is damaged: %w", cause) }

// convertWebP returns a picture in a format that a design can hold: JPEG, or PNG if some of it is transparent.
func convertWebP(data []byte, header image.Config) (*model.Picture, error) {
	if header.Width*header.Height > maxWebPMegapixels*1_000_000 {
		return nil, fmt.Errorf("the picture is too large, at %d by %d pixels; the limit is %d megapixels",
			header.Width, header.Height, maxWebPMegapixels)
	}
	pixels, err := webp.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	var converted bytes.Buffer
	if known, ok := pixels.(interface{ Opaque() bool }); ok && known.Opaque() {
		err = jpeg.Encode(&converted, pixels, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&converted, pixels)
	}
	if err != nil {
		return nil, err
	}
	return model.NewPicture(converted.Bytes())
}
