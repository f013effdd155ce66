package planview

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"keepwright/internal/design/geom"
	"keepwright/internal/drawing/draw"
	"keepwright/internal/drawing/underlay"
	"keepwright/internal/edit/tools"
	"keepwright/model"
	"keepwright/ui/internal/background"
	"keepwright/ui/internal/host"
	"keepwright/ui/internal/kit"
)

// A decoded pixel takes about five bytes, with its share of the reduced copies.
const (
	// mostPixelsEach is the size at which one picture is kept. A larger one is reduced.
	mostPixelsEach = 32_000_000
	// mostPixelsKept is shared among the pictures in sight. Past it, those out of sight are forgotten.
	mostPixelsKept = 96_000_000
)

var pictureExtensions = []string{".png", ".jpg", ".jpeg"}

// IsPicture reports whether a file is named as a picture that can be traced.
func IsPicture(path string) bool {
	return slices.Contains(pictureExtensions, strings.ToLower(filepath.Ext(path)))
}

// PictureName returns what a tracing of a file is called.
func PictureName(path string) string {
	return strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "?")
}

// tracings decodes each picture once, off the window's thread, and draws those that are ready.
type tracings struct {
	session *host.Session
	// decoded is by digest. It holds nil for a picture that is damaged.
	decoded  map[string]*underlay.Copies
	decoding *background.Task
}

func newTracings(s *host.Session) *tracings {
	return &tracings{session: s, decoded: map[string]*underlay.Copies{}, decoding: s.Background.NewTask()}
}

// draw returns the tracings in sight, in points from the design's 0, 0.
func (ts *tracings) draw() (list draw.List) {
	s := ts.session
	pen := draw.NewPen(&list).Scaled(s.Editor.View.Scale, geom.Pt{})
	inSight := s.Editor.TracingsInSight()
	for _, t := range inSight {
		if _, known := ts.decoded[t.Image.Digest()]; !known && !ts.decoding.Busy() {
			ts.decode(t.Image, min(mostPixelsEach, mostPixelsKept/len(inSight)))
		}
		switch copies, known := ts.decoded[t.Image.Digest()]; {
		case copies != nil:
			underlay.Draw(pen, t, copies, s.Density())
		case known:
			ts.standIn(pen, t, "The picture is damaged, and cannot be shown.")
		default:
			ts.standIn(pen, t, "Reading the picture…")
		}
	}
	return list
}

func (ts *tracings) standIn(pen draw.Pen, t model.Tracing, words string) {
	p := ts.session.Palette
	frame := underlay.Frame(t)
	pen.Polygon(draw.Line(p.Faint, 1), frame...)
	pen.Label(geom.BoxOf(frame...).Centre(), words, p.Note(kit.TextSize).Aligned(draw.Centre))
}

func (ts *tracings) decode(picture *model.Picture, mostPixels int) {
	background.Start(ts.decoding,
		func(ctx context.Context) (*underlay.Copies, error) { return underlay.Decode(ctx, picture, mostPixels) },
		func(copies *underlay.Copies, _ error) {
			ts.keep(picture, copies) // If it failed, the plan says so in the picture's place.
			ts.session.Background.Post(ts.session.Changed)
		})
}

func (ts *tracings) keep(picture *model.Picture, copies *underlay.Copies) {
	kept := 0
	for _, other := range ts.decoded {
		if other != nil {
			kept += other.Pixels()
		}
	}
	if kept > mostPixelsKept {
		inSight := ts.session.Editor.TracingsInSight()
		maps.DeleteFunc(ts.decoded, func(digest string, _ *underlay.Copies) bool {
			return !slices.ContainsFunc(inSight, func(t model.Tracing) bool { return t.Image.Digest() == digest })
		})
	}
	ts.decoded[picture.Digest()] = copies
}

// readPicture is a file that has been read and decoded.
type readPicture struct {
	picture *model.Picture
	copies  *underlay.Copies
}

func read(ctx context.Context, path string) (readPicture, error) {
	file, err := os.Open(path)
	if err != nil {
		return readPicture{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, model.MaxPictureBytes+1))
	if err != nil {
		return readPicture{}, err
	}
	picture, err := model.NewPicture(data)
	if err != nil {
		return readPicture{}, err
	}
	copies, err := underlay.Decode(ctx, picture, mostPixelsEach)
	return readPicture{picture: picture, copies: copies}, err
}

// Trace puts a picture file under the story shown, once it has been read in the background.
func (p *Plan) Trace(path string) {
	s := p.session
	s.Tab = host.PlanTab
	s.News = "Reading " + filepath.Base(path) + "…"
	s.Changed()
	work := func(ctx context.Context) (readPicture, error) { return read(ctx, path) }
	background.Start(s.Background.NewTask(), work, func(file readPicture, err error) {
		if p.closed {
			return
		}
		s.News = ""
		if err == nil {
			p.tracings.keep(file.picture, file.copies)
			err = s.Editor.AddTracing(PictureName(path), file.picture)
		}
		if err != nil {
			s.Report(fmt.Errorf("%s: %w", filepath.Base(path), err))
		}
		s.Changed()
	})
}

// Close drops the pictures that are still being read, when the design is closed.
func (p *Plan) Close() {
	p.closed = true
	p.tracings.decoding.Cancel()
}

// ChoosePicture asks for a picture to trace.
func (p *Plan) ChoosePicture() { p.session.ChooseFile(pictureExtensions, p.Trace) }

// newTracingButtons returns the strip that adds and removes pictures, and the function that refreshes it.
func (p *Plan) newTracingButtons() (fyne.CanvasObject, func()) {
	s := p.session
	commands := []func(){p.ChoosePicture, s.Editor.RemoveTracing}
	strip := s.NewChips(func(index int) { commands[index]() })
	return strip.Container, func() {
		const noneChosen = -1
		var names []string
		if s.Editor.Tool() == tools.Tracing {
			names = []string{"Add a picture…", "Remove the picture"}
		}
		strip.Offer(names, noneChosen)
	}
}
