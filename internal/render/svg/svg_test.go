package svg

import (
	"encoding/xml"
	"image/color"
	"strings"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
)

// writtenLine is a line of text, as an XML reader finds it.
type writtenLine struct {
	Defined []struct {
		ID string `xml:"id,attr"`
	} `xml:"g>defs>path"`
	Used []struct {
		Link string `xml:"href,attr"`
	} `xml:"g>use"`
	Text struct {
		Words   string `xml:",chardata"`
		Family  string `xml:"font-family,attr"`
		Opacity string `xml:"fill-opacity,attr"`
	} `xml:"text"`
}

func writeAndRead(t *testing.T, text string) writtenLine {
	page := draw.Page{Width: 100, Height: 100}
	draw.NewPen(&page.Items).Text(geom.XY(10, 50), text, draw.Type{Size: 12, Colour: color.NRGBA{A: 255}})
	var file struct {
		Line writtenLine `xml:"g"`
	}
	err := xml.Unmarshal(Encode(text, page), &file)
	if err != nil {
		t.Fatal(err)
	}
	if file.Line.Text.Words != text || file.Line.Text.Family != "serif" {
		t.Errorf("the text is %+v", file.Line.Text)
	}
	return file.Line
}

func TestAFileCarriesTheOutlineOfEachLetterOnce(t *testing.T) {
	line := writeAndRead(t, "Hall <&>")
	if len(line.Defined) != 6 || len(line.Used) != 7 || line.Text.Opacity != "0" {
		t.Fatalf("want 7 letters from 6 outlines under invisible text, got %+v", line)
	}
	defined := map[string]bool{}
	for _, outline := range line.Defined {
		defined[outline.ID] = true
	}
	for _, letter := range line.Used {
		if !defined[strings.TrimPrefix(letter.Link, "#")] {
			t.Errorf("%s has no outline", letter.Link)
		}
	}
}

func TestTextThatTheFontLacksIsLeftToTheViewer(t *testing.T) {
	line := writeAndRead(t, "城")
	if len(line.Used) != 0 || line.Text.Opacity != "" {
		t.Errorf("want visible text alone, got %+v", line)
	}
}
