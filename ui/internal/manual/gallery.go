package manual

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
)

// gallery decodes each picture once, because a page is set again at every step while its window is resized.
type gallery struct {
	files   fs.FS
	decoded map[string]image.Image
}

func newGallery(files fs.FS) *gallery {
	return &gallery{files: files, decoded: map[string]image.Image{}}
}

func (g *gallery) picture(name string) (image.Image, error) {
	if pixels, ok := g.decoded[name]; ok {
		return pixels, nil
	}
	data, err := fs.ReadFile(g.files, name)
	if err != nil {
		return nil, err
	}
	pixels, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	g.decoded[name] = pixels
	return pixels, nil
}
