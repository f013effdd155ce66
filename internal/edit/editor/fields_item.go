package editor

import (
	"cmp"
	"strings"

	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/internal/design/vocabulary"
	"keepwright/internal/siege/games"
	"keepwright/model"
)

// item adds the fields of something that is not a whole structure.
func (f *form) item(r Ref) {
	switch r.Kind {
	case Opening:
		f.opening(r)
	case Partition:
		f.partition(r)
	case Fixture:
		f.fixture(r)
	case Side:
		f.side(r)
	default:
		f.room(r)
	}
}

// onItem returns a setter that changes an item, which get finds.
func onItem[I, T any](r Ref, get func(*edit, Ref) *I, set func(*I, T)) func(*edit, T) {
	return func(x *edit, value T) { set(get(x, r), value) }
}

func (x *edit) opening(r Ref) *model.Opening     { return &x.contents(r).Openings[r.Index] }
func (x *edit) partition(r Ref) *model.Partition { return &x.contents(r).Partitions[r.Index] }

func (x *edit) fixture(r Ref) *model.Fixture {
	if r.ID == "" {
		return &x.Fixtures[r.Index]
	}
	return &x.contents(r).Fixtures[r.Index]
}

func (f *form) opening(r Ref) {
	o, get := gather(f.e.state.Design, []Ref{r}).Openings[0], (*edit).opening
	f.Title = typeName(o.Type)
	choose(f, "Type", o.Type, check.Openings, typeName, onItem(r, get, func(o *model.Opening, t model.OpeningType) {
		// An opening that is of the type already keeps its size.
		if o.Type != t {
			usual := shape.NewOpening(t)
			o.Type, o.Width, o.Height = t, usual.Width, usual.Height
		}
	}))
	f.length("Width", o.Width, onItem(r, get, func(o *model.Opening, l model.Length) { o.Width = l }))
	tall := "Height"
	if o.Type == model.Drawbridge {
		tall = "Length"
	}
	f.length(tall, o.Height, onItem(r, get, func(o *model.Opening, l model.Length) { o.Height = l }))
	f.toggle("Flip side", o.Flip, onItem(r, get, func(o *model.Opening, on bool) { o.Flip = on }))
	f.toggle("Secret", o.Secret, onItem(r, get, func(o *model.Opening, on bool) { o.Secret = on }))
	if f.e.state.Design.Defense.Game == "adnd" && f.alone() {
		f.rating(o.Rating, vocabulary.Opening, func(x *edit) *model.Rating { return &x.opening(r).Rating })
	}
}

func (f *form) partition(r Ref) {
	p, get := gather(f.e.state.Design, []Ref{r}).Partitions[0], (*edit).partition
	f.Title = "Interior wall"
	f.size()
	choose(f, "Material", p.Material, f.e.book().MaterialIDs(), typeName,
		onItem(r, get, func(p *model.Partition, material string) {
			p.Material, f.e.brushes[partitionBrush] = material, brush{material: material}
		}))
	height := Field{Label: "Height", Placeholder: "To the ceiling"}
	if p.Height > 0 {
		height.Value = humanize.Length(p.Height)
	}
	parsed(f, height, func(text string) (model.Length, error) {
		return humanize.ParseLength(cmp.Or(strings.TrimSpace(text), "0"))
	},
		onItem(r, get, func(p *model.Partition, l model.Length) { p.Height = l }))
	f.toggle("Secret", p.Secret, onItem(r, get, func(p *model.Partition, on bool) { p.Secret = on }))
}

func (f *form) fixture(r Ref) {
	fix, get := gather(f.e.state.Design, []Ref{r}).Fixtures[0], (*edit).fixture
	f.Title = typeName(fix.Type)
	if game, engine, err := games.Engine(fix.Engine); fix.Type == model.Engine && err == nil {
		f.Title, f.Detail = typeName(engine.ID)+" ("+game.Name()+")", humanize.GP(engine.GP)
	}
	both := onItem(r, get, func(f *model.Fixture, l model.Length) { f.Width, f.Length = l, l })
	switch fix.Type {
	case model.Label:
		f.text("Text", fix.Text, Entry,
			onItem(r, get, func(f *model.Fixture, text string) { f.Text = cmp.Or(text, "Label") }))
		f.length("Letter height", fix.Length, both)
	case model.Well, model.SpiralStairs:
		f.length("Diameter", fix.Width, both)
	default:
		f.length("Width", fix.Width, onItem(r, get, func(f *model.Fixture, l model.Length) { f.Width = l }))
		f.length("Length", fix.Length, onItem(r, get, func(f *model.Fixture, l model.Length) { f.Length = l }))
	}
	parsed(f, Field{Label: "Angle", Value: humanize.Number(fix.Angle.Float()) + "°"}, humanize.ParseDecimal,
		onItem(r, get, func(f *model.Fixture, angle model.Decimal) { f.Angle = degrees(angle.Float()) }))
	f.toggle("Secret", fix.Secret, onItem(r, get, func(f *model.Fixture, on bool) { f.Secret = on }))
}

func (f *form) side(r Ref) {
	e, s := f.e, f.e.state.Design.Structure(r.ID)
	side, story := shape.Sides(s, r.Layer)[r.Index], s.Stories[r.Layer]
	f.Title, f.Detail = "Side of "+s.Name, humanize.Feet(side.Length())
	f.wall(brush{side.Material, side.Thickness}, func(x *edit, change func(*brush)) {
		b := brush{side.Material, side.Thickness}
		change(&b)
		e.changeSide(x, r, func(own *model.Side) {
			if own.Material, own.Thickness = b.material, b.thickness; b == (brush{story.Material, story.Thickness}) {
				own.Material, own.Thickness = "", 0
			}
		})
	})
	if len(s.Stories) > 1 {
		f.scope()
	}
	f.toggle("No wall", side.Open, func(x *edit, open bool) { e.changeSide(x, r, func(own *model.Side) { own.Open = open }) })
}

func (f *form) room(r Ref) {
	room, _ := roomAt(f.e.state.Survey.Structure(r.ID).Floor(r.Layer), r.At)
	f.Title, f.Detail = cmp.Or(room.Name, "Room"), humanize.Rounded(room.Region.Area(), 0)+" sq ft"
	text := func(label, value string, control Control, field func(*model.Room) *string) {
		f.text(label, value, control, func(x *edit, text string) { x.changeRoom(r, func(room *model.Room) { *field(room) = text }) })
	}
	text("Name", room.Name, Entry, func(room *model.Room) *string { return &room.Name })
	text("Number", room.Number, Entry, func(room *model.Room) *string { return &room.Number })
	text("Note", room.Note, Paragraph, func(room *model.Room) *string { return &room.Note })
	f.toggle("Secret", room.Secret, func(x *edit, on bool) { x.changeRoom(r, func(room *model.Room) { room.Secret = on }) })
}
