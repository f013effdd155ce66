package manual

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/yuin/goldmark/ast"

	"keepwright/docs"
)

// repository is the top of the source tree.
var repository = os.DirFS("../../..")

func mustRead(t *testing.T, files fs.FS, order []string) []*page {
	t.Helper()
	pages, err := readPages(files, order)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func descendants(node ast.Node) []ast.Node {
	var all []ast.Node
	for _, child := range children(node) {
		all = append(all, child)
		all = append(all, descendants(child)...)
	}
	return all
}

// checkLink requires a link on a page in a folder of the repository to reach a file, and any heading that it names.
func checkLink(t *testing.T, folder string, from *page, link string) {
	t.Helper()
	if strings.HasPrefix(link, "https://") {
		return
	}
	file, heading, _ := strings.Cut(link, "#")
	if file == "" {
		file = from.file
	}
	file = path.Join(folder, file)
	if _, err := fs.Stat(repository, file); err != nil {
		t.Errorf("%s links to %s: %v", from.file, link, err)
		return
	}
	if heading == "" {
		return
	}
	source, err := fs.ReadFile(repository, file)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(parsePage(file, source).topics(), func(to topic) bool { return to.anchor == heading }) {
		t.Errorf("%s links to %s, but there is no such heading", from.file, link)
	}
}

func TestEveryLinkAndPictureOfTheManualResolves(t *testing.T) {
	unused, err := fs.Glob(docs.Files, "images/*")
	if err != nil {
		t.Fatal(err)
	}
	for folder, files := range map[string]fs.FS{"docs": docs.Files, ".": repository} {
		for _, p := range mustRead(t, files, nil) {
			for _, node := range descendants(p.root) {
				switch node := node.(type) {
				case *ast.Link:
					checkLink(t, folder, p, string(node.Destination))
				case *ast.Image:
					name := string(node.Destination)
					if _, err := newGallery(files).picture(name); err != nil {
						t.Errorf("%s shows %s: %v", p.file, name, err)
					}
					shown := strings.TrimPrefix(name, "docs/")
					unused = slices.DeleteFunc(unused, func(file string) bool { return file == shown })
				}
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no page shows %v", unused)
	}
}

func openReader(t *testing.T, files fs.FS, order []string) *reader {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.DefaultTheme())
	window := app.NewWindow(title)
	r := newReader(window, files, mustRead(t, files, order))
	window.Resize(fyne.NewSize(980, 550))
	return r
}

// texts returns the text objects of the page on show, in reading order.
func (r *reader) texts() []*canvas.Text {
	var texts []*canvas.Text
	for _, object := range r.view.set.objects {
		if text, ok := object.(*canvas.Text); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func (r *reader) links() []*link {
	var links []*link
	for _, object := range r.view.set.objects {
		if l, ok := object.(*link); ok {
			links = append(links, l)
		}
	}
	return links
}

func (r *reader) titles() []string {
	var titles []string
	for _, t := range r.listed {
		titles = append(titles, t.title)
	}
	return titles
}

func TestEveryPageFitsTheSmallestWindow(t *testing.T) {
	r := openReader(t, docs.Files, docs.ReadingOrder)
	for _, p := range r.pages {
		r.goTo(place{page: p})
		for _, text := range r.texts() {
			if text.Position().X+text.Size().Width > r.view.Size().Width {
				t.Errorf("%s: %q runs off the page", p.file, text.Text)
			}
		}
	}
}

var (
	filler      = strings.Repeat("Stone upon stone.\n\n", 60)
	smallManual = fstest.MapFS{
		"walls.md": {Data: []byte("# Walls\n\nSee [moats](digging.md#wet-moats) and [a file](x.json).\n\n" + filler)},
		"digging.md": {Data: []byte("# Digging\n\n" + filler + "## Wet moats\n\n" +
			"| Ground | Flag |\n|---|---|\n| Earth | `a\\|b` |\n\n" + filler)},
	}
)

func TestALinkGoesToItsHeadingAndBackReturns(t *testing.T) {
	r := openReader(t, smallManual, []string{"walls.md"})
	links := r.links()
	if len(links) != 1 {
		t.Fatalf("there are %d links, where only the one to a page should be clickable", len(links))
	}
	r.view.scrollTo(30)
	test.Tap(links[0])
	texts := r.texts()
	heading := slices.IndexFunc(texts, func(text *canvas.Text) bool { return text.Text == "Wet moats" })
	if heading < 0 {
		t.Fatalf("the link led to %s", r.view.page.file)
	}
	if depth := texts[heading].Position().Y - r.view.scroll.Offset.Y; depth < 0 || depth > 2*margin {
		t.Errorf("the heading is %v points below the top of the view", depth)
	}
	test.Tap(r.back)
	if r.view.page.file != "walls.md" || r.view.scroll.Offset.Y != 30 || !r.back.Disabled() {
		t.Errorf("Back led to %s at %v", r.view.page.file, r.view.scroll.Offset)
	}
}

func TestATableIsSetInRowsAndColumns(t *testing.T) {
	r := openReader(t, smallManual, []string{"digging.md"})
	at := map[string]fyne.Position{}
	for _, text := range r.texts() {
		at[text.Text] = text.Position()
	}
	inColumns := at["Ground"].X == at["Earth"].X && at["Flag"].X == at["a|b"].X && at["Flag"].X > at["Ground"].X
	inRows := at["Ground"].Y == at["Flag"].Y && at["Earth"].Y > at["Ground"].Y
	if !inColumns || !inRows {
		t.Errorf("the cells are at %v", at)
	}
}

func TestColumnsShareTheRoom(t *testing.T) {
	columns := []column{{least: 40, most: 40}, {least: 50, most: 150}, {least: 50, most: 950}}
	for room, want := range map[float32][]float32{
		2000: {40, 150, 950},
		// The 200 points to spare go as the roots of 100 and 900, which is 1 to 3.
		340: {40, 100, 200},
		100: {40, 50, 50},
	} {
		if got := columnWidths(columns, room); !slices.Equal(got, want) {
			t.Errorf("in %v points the widths are %v, want %v", room, got, want)
		}
	}
}

func TestSearchListsTheTopicsThatHoldEveryWord(t *testing.T) {
	r := openReader(t, smallManual, []string{"walls.md"})
	for query, want := range map[string][]string{
		"":            {"Walls", "Digging"},
		"moats":       {"Walls", "Wet moats · Digging"},
		"EARTH moats": {"Wet moats · Digging"},
		"moa":         {"Walls", "Wet moats · Digging"},
		"oats":        nil,
	} {
		r.query.SetText(query)
		if !slices.Equal(r.titles(), want) || r.nothing.Visible() != (want == nil) {
			t.Errorf("%q lists %q, want %q", query, r.titles(), want)
		}
	}
	r.query.SetText("earth")
	r.query.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if r.view.page.file != "digging.md" || len(r.view.set.highlights) != 1 {
		t.Errorf("Enter led to %s, with %d words highlighted", r.view.page.file, len(r.view.set.highlights))
	}
}

func TestTheWindowOpensOnceAndCanBeOpenedAgain(t *testing.T) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.DefaultTheme())
	var manual Window
	show := func() fyne.Window {
		if err := manual.Show(app, fyne.NewSize(1000, 600)); err != nil {
			t.Fatal(err)
		}
		return manual.window
	}
	first := show()
	if size := first.Canvas().Size(); size != fyne.NewSize(1000, 600) {
		t.Errorf("the window is %v", size)
	}
	if show() != first {
		t.Error("a second window opened")
	}
	first.Close()
	if show() == first {
		t.Error("the closed window was used again")
	}
}
