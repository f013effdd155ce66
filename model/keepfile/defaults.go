package keepfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"keepwright/costing"
	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

const unset = check.Unset

// preset starts each T from a value, then lets the usual decoding go on.
func preset[T any](start T) *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(_ *jsontext.Decoder, v *T) error {
		*v = start
		return errors.ErrUnsupported
	})
}

var errFraction = errors.New("want a whole number, with no fraction")

// wholeNumbers reads 50.0 as 50, since scripts and spreadsheets write it so. A
// null counts as left out, so the field keeps its default or is reported as missing.
var wholeNumbers = json.UnmarshalFunc(func(text []byte, n *int64) error {
	kind := jsontext.Value(text).Kind()
	if kind == 'n' {
		return nil
	}
	if kind != '0' {
		return json.Unmarshal(text, n)
	}
	var number float64
	err := json.Unmarshal(text, &number)
	if err != nil {
		return err
	}
	if number != math.Trunc(number) {
		return errFraction
	}
	return json.Unmarshal(strconv.AppendFloat(nil, number+0, 'f', 0, 64), n)
})

var presets = json.JoinUnmarshalers(
	limits, wholeNumbers,
	preset(model.Story{Height: shape.StoryHeight}),
	preset(model.Roof{Height: unset}),
	preset(model.Opening{At: model.Point{unset}, Width: unset, Height: unset}),
	preset(model.Fixture{At: model.Point{unset}, Width: unset, Length: unset}),
	preset(model.Side{At: model.Point{unset}}),
	preset(model.Room{At: model.Point{unset}}),
	preset(model.Extra{GP: int64(unset)}),
	preset(model.Rate{Value: model.Decimal(unset)}),
	json.UnmarshalFromFunc(func(_ *jsontext.Decoder, b *model.Book) error {
		*b = *costing.BasicFantasy() // a table that a file leaves out is the standard one
		b.Name = "House prices"
		return errors.ErrUnsupported
	}),
)

func orDefault(l *model.Length, usual model.Length) {
	if *l == unset {
		*l = usual
	}
}

func keyword[S ~string](field *S, usual S) { *field = cmp.Or(humanize.Keyword(*field), usual) }

// complete fills in defaults and brings keywords to one spelling.
func complete(d *model.Design) error {
	usual := model.New("Untitled")
	d.Name = cmp.Or(strings.TrimSpace(d.Name), usual.Name)
	keyword(&d.Kind, usual.Kind)
	keyword(&d.Site.Foundation, usual.Site.Foundation)
	keyword(&d.Rulings.InteriorWalls, usual.Rulings.InteriorWalls)
	keyword(&d.Rulings.HeightSurcharge, usual.Rulings.HeightSurcharge)
	keyword(&d.Rulings.SHPVolume, usual.Rulings.SHPVolume)
	if len(d.Structures) == 0 {
		d.Structures = nil
	}
	taken := map[string]bool{}
	for i, s := range d.Structures {
		if s == nil {
			return fmt.Errorf("structure %d is null", i+1)
		}
		taken[s.ID] = true
	}
	next := 0
	for i, s := range d.Structures {
		for s.ID == "" {
			next++
			if id := "s" + strconv.Itoa(next); !taken[id] {
				s.ID = id
			}
		}
		completeStructure(s, i)
	}
	keyword(&d.Defense.Game, "")
	for i := range d.Defense.Walls {
		t := &d.Defense.Walls[i]
		t.Material, t.Row, t.Facing = humanize.Keyword(t.Material), humanize.Keyword(t.Row), humanize.Keyword(t.Facing)
	}
	for i := range d.Schedule.Events {
		keyword(&d.Schedule.Events[i].Type, "")
	}
	completeContents(&model.Contents{Fixtures: d.Fixtures})
	if d.Prices != nil {
		completeBook(d.Prices)
	}
	return nil
}

func completeBook(b *model.Book) {
	for i := range b.Materials {
		keyword(&b.Materials[i].ID, "")
	}
	for _, rates := range []model.Rates{b.Roofs, b.Grounds, b.Miners, b.Kinds} {
		for i := range rates {
			keyword(&rates[i].ID, "")
		}
	}
}

func completeStructure(s *model.Structure, index int) {
	keyword(&s.Type, "")
	keyword(&s.Kind, "")
	s.Name = cmp.Or(strings.TrimSpace(s.Name), humanize.Title(string(s.Type))+" "+strconv.Itoa(index+1))
	s.Path = distinct(s.Path, s.Closed)
	completeOutline(s.Outline)
	switch s.Type {
	case model.Excavation:
		keyword(&s.Ground, "")
		keyword(&s.Miners, "skilled")
		keyword(&s.Use, model.Dungeon)
	case model.Building:
		if s.Roof == (model.Roof{}) {
			s.Roof.Type = model.NoRoof
		}
		keyword(&s.Roof.Type, "")
		orDefault(&s.Roof.Height, shape.RoofHeight(s.Roof.Type))
	}
	for i := range s.Stories {
		story := &s.Stories[i]
		keyword(&story.Material, "")
		completeOutline(story.Outline)
		for j := range story.Sides {
			keyword(&story.Sides[j].Material, "")
		}
	}
	for _, layer := range shape.Layers(s) {
		completeContents(shape.Contents(s, layer))
	}
}

func completeOutline(o *model.Outline) {
	if o != nil {
		o.Polygon = distinct(o.Polygon, true)
	}
}

// distinct drops repeated points, and the last of a ring that repeats its first.
func distinct(path []model.Point, closed bool) []model.Point {
	path = slices.Compact(path)
	if n := len(path); closed && n > 1 && path[0] == path[n-1] {
		return path[:n-1]
	}
	return path
}

func completeContents(c *model.Contents) {
	for i := range c.Openings {
		o := &c.Openings[i]
		keyword(&o.Type, "")
		if o.Type == "arrow-slit" {
			o.Type = model.Slit
		}
		usual := shape.NewOpening(o.Type)
		orDefault(&o.Width, usual.Width)
		orDefault(&o.Height, usual.Height)
	}
	for i := range c.Partitions {
		p := &c.Partitions[i]
		keyword(&p.Material, "wood")
		p.Path = distinct(p.Path, false)
	}
	for i := range c.Fixtures {
		f := &c.Fixtures[i]
		keyword(&f.Type, "")
		usual := shape.NewFixture(f.Type)
		orDefault(&f.Width, usual.Width)
		orDefault(&f.Length, usual.Length)
	}
}
