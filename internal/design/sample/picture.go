package sample

import (
	"bytes"
	"image"
	"image/png"

	"keepwright/model"
)

// Scan returns a grey PNG of ruled paper, to trace over.
func Scan(width, height int) *model.Picture {
	const ruling = 40 // pixels
	paper := image.NewGray(image.Rect(0, 0, width, height))
	for i := range paper.Pix {
		if i%width%ruling != 0 && i/width%ruling != 0 {
			paper.Pix[i] = 0xff
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, paper); err != nil {
		panic(err)
	}
	picture, err := model.NewPicture(file.Bytes())
	if err != nil {
		panic(err)
	}
	return picture
}
