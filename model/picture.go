package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // A picture may be a JPEG.
	_ "image/png"  // A picture may be a PNG.

	"github.com/bep/imagemeta"
)

// The limits of one picture, which bound the time and memory that decoding it takes.
const (
	// MaxPictureBytes is the size of the largest file that NewPicture takes.
	MaxPictureBytes = 64 << 20
	maxPictureSide  = 16_384
	maxMegapixels   = 120
)

// The EXIF orientations are numbered from 1 to 8. The last four exchange a picture's width and height.
const (
	upright       = 1
	firstSideways = 5
	lastSideways  = 8
)

// Picture is a PNG or JPEG file whose header has been read. It never changes, so every state of a design shares it.
// In JSON it is the file in base64.
type Picture struct {
	digest      string
	size        image.Point
	orientation int
	data        []byte
}

// NewPicture takes over the bytes of a PNG or JPEG file. It decodes no pixels, and refuses by its header a picture
// that would be too large to decode.
func NewPicture(data []byte) (*Picture, error) {
	if len(data) > MaxPictureBytes {
		return nil, fmt.Errorf("the picture is larger than the limit of %d MB", MaxPictureBytes>>20)
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case format != "png" && format != "jpeg":
		return nil, errors.New("the picture is not a PNG or a JPEG")
	case err != nil:
		return nil, fmt.Errorf("the picture cannot be read: %w", err)
	case min(header.Width, header.Height) == 0:
		return nil, errors.New("the picture has no pixels")
	case max(header.Width, header.Height) > maxPictureSide || header.Width*header.Height > maxMegapixels*1_000_000:
		return nil, fmt.Errorf("the picture is too large, at %d by %d pixels; the limit is %d a side and %d megapixels",
			header.Width, header.Height, maxPictureSide, maxMegapixels)
	}
	p := &Picture{
		digest:      fmt.Sprintf("%x", sha256.Sum256(data)),
		size:        image.Pt(header.Width, header.Height),
		orientation: upright,
		data:        data,
	}
	if format == "jpeg" {
		p.orientation = exifOrientation(data)
	}
	if p.orientation >= firstSideways {
		p.size = image.Pt(header.Height, header.Width)
	}
	return p, nil
}

// exifOrientation returns how the camera was held. A photo whose EXIF data is damaged is shown as it is stored.
func exifOrientation(jpeg []byte) int {
	orientation := upright
	_, err := imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(jpeg),
		ImageFormat: imagemeta.JPEG,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && tag.Tag == "Orientation"
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok && value >= upright && value <= lastSideways {
				orientation = int(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	if err != nil {
		return upright
	}
	return orientation
}

// Bytes returns the file, which the caller must not change.
func (p *Picture) Bytes() []byte { return p.data }

// Digest returns the file's SHA-256, in hexadecimal.
func (p *Picture) Digest() string { return p.digest }

// Size returns the width and height in pixels, once the picture is the right way up.
func (p *Picture) Size() image.Point { return p.size }

// Orientation returns the EXIF orientation, from 1 to 8. It is 1 if the pixels are stored the right way up.
func (p *Picture) Orientation() int { return p.orientation }

// MarshalText writes the file in base64.
func (p *Picture) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, p.data), nil
}

// UnmarshalText reads a file in base64.
func (p *Picture) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("the picture is not in base64: %w", err)
	}
	read, err := NewPicture(data)
	if err != nil {
		return err
	}
	*p = *read
	return nil
}
