package manual

import (
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

const (
	margin = 24
	// widestText keeps lines short enough to read in a wide window.
	widestText = 820
	// narrowestText is the least width that the manual's tables need.
	narrowestText = 520
)

// pageView shows one page in a scroller. It sets the page again when its width or the theme changes.
type pageView struct {
	widget.BaseWidget
	gallery *gallery
	follow  func(link string) func()
	scroll  *container.Scroll

	page   *page
	sought []string
	// set is the page as it was last laid out, at textWidth.
	set       *typesetter
	textWidth float32
}

func newPageView(files fs.FS, first *page, follow func(link string) func()) *pageView {
	v := &pageView{gallery: newGallery(files), follow: follow, page: first, textWidth: narrowestText}
	v.scroll = container.NewVScroll(container.NewWithoutLayout())
	v.ExtendBaseWidget(v)
	return v
}

func (v *pageView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.scroll) }

func (v *pageView) MinSize() fyne.Size { return fyne.NewSize(narrowestText+2*margin, 2*margin) }

func (v *pageView) Resize(size fyne.Size) {
	v.BaseWidget.Resize(size)
	width := min(max(size.Width-2*margin, narrowestText), widestText)
	if width != v.textWidth || v.set == nil {
		v.textWidth = width
		v.Refresh()
	}
}

func (v *pageView) Refresh() {
	v.set = &typesetter{
		page:    v.page,
		gallery: v.gallery,
		follow:  v.follow,
		sought:  v.sought,
		y:       margin,
		anchors: map[string]float32{},
	}
	v.set.blocks(v.page.root, margin, v.textWidth)
	extent := &canvas.Rectangle{}
	extent.SetMinSize(fyne.NewSize(0, v.set.y+margin))
	v.scroll.Content = container.NewStack(extent, container.NewWithoutLayout(v.set.objects...))
	v.scroll.Refresh()
}

// show turns to a place, with the sought words highlighted. It scrolls on past the place's heading if the first of
// those words would otherwise be out of sight.
func (v *pageView) show(to place, sought []string) {
	v.page = to.page
	v.sought = sought
	v.Refresh()
	top := v.set.anchors[to.anchor]
	for _, y := range v.set.highlights {
		if y >= top {
			top = max(top, y-v.Size().Height/2)
			break
		}
	}
	v.scrollTo(top - margin)
}

func (v *pageView) scrollTo(y float32) {
	end := v.scroll.Content.MinSize().Height - v.Size().Height
	v.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, end))))
}
