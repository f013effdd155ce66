package planview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/symbols"
	"keepwright/internal/edit/tools"
	"keepwright/internal/render/raster"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// The measures of the furniture palette, in points.
const (
	pieceTileWidth, pieceTileHeight = 92, 74
	piecePictureSide                = 50
	pieceNameSize                   = 10.5
)

// furniturePalette offers every piece by its picture, in place of the inspector, while the Furniture tool is in hand.
type furniturePalette struct {
	session *host.Session
	content *fyne.Container
	search  *searchEntry
	list    kit.Refill
	scroll  *container.Scroll
	// tiles holds each piece's tile by its name. A tile is made when it is first shown, to keep launching quick.
	tiles map[string]*kit.Tap
}

// searchEntry is an entry that gives the keys back to the plan on Esc.
type searchEntry struct {
	widget.Entry
	leave func()
}

func (e *searchEntry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.SetText("")
		e.leave()
		return
	}
	e.Entry.TypedKey(key)
}

func newFurniturePalette(s *host.Session) *furniturePalette {
	p := &furniturePalette{
		session: s,
		search:  &searchEntry{leave: s.Window.Canvas().Unfocus},
		list:    kit.Refill{Container: kit.Column(4)},
		tiles:   map[string]*kit.Tap{},
	}
	p.search.ExtendBaseWidget(p.search)
	p.search.SetPlaceHolder("Search furniture (F2)")
	p.search.OnChanged = func(string) { p.refresh() }
	p.search.OnSubmitted = func(query string) {
		if found := catalogue.Search(query); len(found) > 0 {
			p.takeUp(found[0])
		}
	}
	p.scroll = container.NewVScroll(kit.Padded(0, 14, p.list.Container))
	p.content = container.NewBorder(kit.Padded(8, 14, p.search), nil, nil, nil, p.scroll)
	p.content.Hide()
	return p
}

func (p *furniturePalette) takeUp(piece catalogue.Piece) {
	p.search.leave()
	p.session.Do(func() { p.session.Editor.TakeUpPiece(piece.Item) })()
}

// inUse reports whether the palette is to be shown.
func (p *furniturePalette) inUse() bool { return p.session.Editor.Tool() == tools.Furniture }

func (p *furniturePalette) refresh() {
	s := p.session
	kit.SetVisible(p.content, p.inUse())
	if !p.inUse() {
		return
	}
	if s.FocusInspector {
		s.FocusInspector = false
		s.Window.Canvas().Focus(p.search)
		p.search.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	if changed := p.list.Fill(p.search.Text, p.sections); changed {
		p.scroll.ScrollToTop()
		p.scroll.Refresh()
	}
	for name, tile := range p.tiles {
		tile.Choose(name == s.Editor.Variant().Name)
	}
}

// sections returns the pieces that the search finds or, if nothing is typed, all of them under their groups.
func (p *furniturePalette) sections() []fyne.CanvasObject {
	colours := p.session.Palette
	found := catalogue.Search(p.search.Text)
	if len(found) == 0 {
		return []fyne.CanvasObject{kit.Text("No furniture has that name.", kit.TextSize, colours.Faint)}
	}
	var sections []fyne.CanvasObject
	var grid *fyne.Container
	for i, piece := range found {
		startsGroup := p.search.Text == "" && (i == 0 || piece.Group != found[i-1].Group)
		if startsGroup {
			sections = append(sections, kit.Padded(4, 4, kit.Heading(piece.Group, colours)))
		}
		if startsGroup || i == 0 {
			grid = container.NewGridWithColumns(3)
			sections = append(sections, grid)
		}
		grid.Objects = append(grid.Objects, p.tile(piece))
	}
	return sections
}

func (p *furniturePalette) tile(piece catalogue.Piece) *kit.Tap {
	if tile, made := p.tiles[piece.Name]; made {
		return tile
	}
	colours := p.session.Palette
	drawing := symbols.Picture(piece.Item, piecePictureSide, colours)
	density := float64(p.session.Window.Canvas().Scale())
	square := geom.Rect(0, 0, piecePictureSide, piecePictureSide)
	picture := canvas.NewImageFromImage(raster.Image(drawing, square, density))
	picture.ScaleMode = canvas.ImageScaleFastest
	name := kit.Cut(piece.Name, pieceNameSize, pieceTileWidth, colours.Ink)
	name.Alignment = fyne.TextAlignCenter
	content := kit.Arrange(0, pieceTileHeight, func(size fyne.Size) {
		kit.Place(picture, (size.Width-piecePictureSide)/2, 4, piecePictureSide, piecePictureSide)
		kit.Place(name, 0, piecePictureSide+5, size.Width, 16)
	}, picture, name)
	p.tiles[piece.Name] = kit.NewTap(colours, content, func() { p.takeUp(piece) })
	return p.tiles[piece.Name]
}
