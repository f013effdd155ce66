package manual

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

// These sizes are in points, except lineSpacing, which is a multiple of the text's size.
const (
	bodySize       = 14
	tableSize      = 13
	codeSize       = 12
	titleSize      = 24
	headingSize    = 18
	subheadingSize = 15
	lineSpacing    = 1.5
	blockGap       = 10
	itemGap        = 4
	listIndent     = 24
	padding        = 7
)

// typesetter lays one page out at one width, from the top down. The toolkit's rich text is not used, because it has
// no tables, cannot wrap a link, and does not tell where a heading is.
type typesetter struct {
	page    *page
	gallery *gallery
	// follow returns what a click on a link does, or nil if the link leads out of the manual.
	follow func(link string) func()
	// sought holds the words to highlight, in lower case.
	sought []string

	objects []fyne.CanvasObject
	// y is where the next block goes.
	y float32
	// anchors holds the y of each heading.
	anchors map[string]float32
	// highlights holds the y of each highlighted word.
	highlights []float32
}

func (t *typesetter) add(object fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	object.Move(at)
	object.Resize(size)
	t.objects = append(t.objects, object)
}

// blocks sets the children of a node one under another.
func (t *typesetter) blocks(parent ast.Node, left, width float32) {
	for i, node := range children(parent) {
		if i > 0 {
			t.y += blockGap
		}
		t.block(node, left, width)
	}
}

func (t *typesetter) block(node ast.Node, left, width float32) {
	switch node := node.(type) {
	case *ast.Heading:
		t.heading(node, left, width)
	case *ast.Paragraph, *ast.TextBlock:
		if image, ok := node.FirstChild().(*ast.Image); ok && node.ChildCount() == 1 {
			t.picture(image, left, width)
			return
		}
		t.y = t.flow(t.page.spans(node, span{}), bodySize, fyne.NewPos(left, t.y), width)
	case *ast.List:
		t.list(node, left, width)
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		t.code(node, left, width)
	case *tables.Table:
		t.table(node, left, width)
	default:
		t.blocks(node, left+listIndent, width-listIndent)
	}
}

func (t *typesetter) heading(heading *ast.Heading, left, width float32) {
	size := float32(subheadingSize)
	switch heading.Level {
	case 1:
		size = titleSize
	case 2:
		size = headingSize
		t.y += blockGap
	}
	t.anchors[anchor(t.page.plainText(heading))] = t.y
	t.y = t.flow(t.page.spans(heading, span{}), size, fyne.NewPos(left, t.y), width) - itemGap
}

func (t *typesetter) list(list *ast.List, left, width float32) {
	for i, item := range children(list) {
		if i > 0 {
			t.y += itemGap
		}
		marker := "•"
		if list.IsOrdered() {
			marker = fmt.Sprintf("%d.", list.Start+i)
		}
		t.flow([]span{{text: marker}}, bodySize, fyne.NewPos(left, t.y), listIndent)
		t.blocks(item, left+listIndent, width-listIndent)
	}
}

func (t *typesetter) code(block ast.Node, left, width float32) {
	top := t.y
	shade := canvas.NewRectangle(theme.Color(theme.ColorNameHover))
	t.add(shade, fyne.NewPos(left, top), fyne.Size{})
	t.y += padding
	for line := range strings.Lines(t.page.plainText(block)) {
		code := span{text: strings.TrimRight(line, "\r\n"), style: fyne.TextStyle{Monospace: true}}
		t.y = t.flow([]span{code}, codeSize, fyne.NewPos(left+padding, t.y), width-2*padding)
	}
	t.y += padding
	shade.Resize(fyne.NewSize(width, t.y-top))
}

// picture sets an image at its own size, or smaller if the page is narrower, with its description under it.
func (t *typesetter) picture(image *ast.Image, left, width float32) {
	caption := t.page.spans(image, span{style: fyne.TextStyle{Italic: true}})
	pixels, err := t.gallery.picture(string(image.Destination))
	if err != nil {
		caption = append(caption, span{text: fmt.Sprintf(" (%v)", err)})
	} else {
		size := fyne.NewSize(float32(pixels.Bounds().Dx()), float32(pixels.Bounds().Dy()))
		scale := min(1, width/size.Width)
		size = fyne.NewSize(size.Width*scale, size.Height*scale)
		frame := &canvas.Rectangle{StrokeColor: theme.Color(theme.ColorNameSeparator), StrokeWidth: 1}
		t.add(canvas.NewImageFromImage(pixels), fyne.NewPos(left, t.y), size)
		t.add(frame, fyne.NewPos(left, t.y), size)
		t.y += size.Height + itemGap
	}
	t.y = t.flow(caption, codeSize, fyne.NewPos(left, t.y), width)
}
