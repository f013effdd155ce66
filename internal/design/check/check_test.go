package check_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"keepwright/internal/design/check"
	"keepwright/internal/design/standard"
	"keepwright/model"
)

const foot = model.Foot

// keep returns a sound design of one 40' square building.
func keep() *model.Design {
	d := model.New("Test")
	d.Structures = []*model.Structure{{
		ID:      "s1",
		Type:    model.Building,
		Name:    "Keep",
		Outline: &model.Outline{Rect: &[4]model.Length{0, 0, 40 * foot, 40 * foot}},
		Stories: []model.Story{{Height: 10 * foot, Material: "hard-stone", Thickness: 5 * foot}},
		Roof:    model.Roof{Type: "flat"},
	}}
	return d
}

// faults are changes to keep, by what their errors say.
type faults map[string]func(d *model.Design, s *model.Structure)

var faultsOfPrice = faults{
	`kind "palace" is unknown`:  func(d *model.Design, _ *model.Structure) { d.Kind = "palace" },
	"the site multiplier is -1": func(d *model.Design, _ *model.Structure) { d.Site.Multiplier = -model.One },
	`ruling shp_volume "guess"`: func(d *model.Design, _ *model.Structure) { d.Rulings.SHPVolume = "guess" },
	"days a month is -3":        func(d *model.Design, _ *model.Structure) { d.Schedule.Calendar.DaysPerMonth = -3 },
	`the price of "Land" is -5`: func(d *model.Design, _ *model.Structure) {
		d.Extras = []model.Extra{{Name: "Land", GP: -5}}
	},
	"it has no stories":          func(_ *model.Design, s *model.Structure) { s.Stories = nil },
	"its walls reach":            func(_ *model.Design, s *model.Structure) { s.Base = math.MaxInt64 },
	"from the origin":            func(_ *model.Design, s *model.Structure) { s.Outline.Rect[1] = math.MinInt64 },
	"exactly one of":             func(_ *model.Design, s *model.Structure) { s.Outline.Circle = &[3]model.Length{} },
	"building cannot have depth": func(_ *model.Design, s *model.Structure) { s.Depth = foot },
	"standing is 101":            func(_ *model.Design, s *model.Structure) { s.Stories[0].Standing = 101 },
	`roof type "tin"`:            func(_ *model.Design, s *model.Structure) { s.Roof.Type = "tin" },
}

var otherFaults = faults{
	"the name is empty":           func(_ *model.Design, s *model.Structure) { s.Name = "" },
	"already that of structure 1": func(d *model.Design, s *model.Structure) { d.Structures = append(d.Structures, s) },
	`the game "gurps"`:            func(d *model.Design, _ *model.Structure) { d.Defense.Game = "gurps" },
	`fixture 1: type "dragon"`: func(_ *model.Design, s *model.Structure) {
		s.Fixtures = []model.Fixture{{Type: "dragon"}}
	},
	`phase 1: "s9" is the id of no structure`: func(d *model.Design, _ *model.Structure) {
		d.Schedule.Phases = []model.Phase{{Structures: []string{"s9"}}}
	},
	"event 1: its count is 11; it must be from 0 to 10": func(d *model.Design, _ *model.Structure) {
		d.Schedule.Events = []model.Event{{Type: model.Worked, Day: 10, Count: 11}}
	},
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAFaultThatBearsOnThePriceIsRefusedAndOmitted(t *testing.T) {
	for want, spoil := range faultsOfPrice {
		d := keep()
		spoil(d, d.Structures[0])
		wantError(t, check.Design(d, standard.Book()), want)
		sound, omissions := check.Priceable(d, standard.Book())
		if len(omissions) != 1 {
			t.Fatalf("%s: the omissions are %v", want, omissions)
		}
		wantError(t, omissions[0].Cause, want)
		if _, again := check.Priceable(sound, standard.Book()); len(again) > 0 {
			t.Errorf("%s: what was kept has the faults %v", want, again)
		}
	}
}

func TestAnyOtherFaultIsRefusedButCanBePriced(t *testing.T) {
	for want, spoil := range otherFaults {
		d := keep()
		spoil(d, d.Structures[0])
		wantError(t, check.Design(d, standard.Book()), want)
		if _, omissions := check.Priceable(d, standard.Book()); len(omissions) > 0 {
			t.Errorf("%s: the omissions are %v", want, omissions)
		}
	}
}

func TestWallsMayFillAStoryButNoMore(t *testing.T) {
	d := keep()
	d.Structures[0].Stories[0].Thickness = 20 * foot
	if err := check.Design(d, standard.Book()); err != nil {
		t.Error(err)
	}
	d.Structures[0].Stories[0].Thickness = 21 * foot
	if err := check.Design(d, standard.Book()); !errors.Is(err, check.ErrTooThick) {
		t.Errorf("got %v for 21' walls in a 40' story", err)
	}
}

func TestAHouseBookIsHeldToMoreThanItsArithmeticNeeds(t *testing.T) {
	for want, c := range map[string]struct {
		spoil     func(*model.Book)
		priceable bool
	}{
		`"wood" is missing`:        {spoil: func(b *model.Book) { b.Materials = b.Materials[1:] }, priceable: true},
		"must start with a letter": {spoil: func(b *model.Book) { b.Roofs[1].ID = "=1" }, priceable: true},
		"out of order":             {spoil: func(b *model.Book) { b.HeightLimits[0].Thickness *= 9 }, priceable: true},
		`"none" is there twice`:    {spoil: func(b *model.Book) { b.Roofs[1].ID = "none" }},
		"its price is 0":           {spoil: func(b *model.Book) { b.Materials[0].Walls[0].GP = 0 }},
		"a resident is 0":          {spoil: func(b *model.Book) { b.Figures.ResidentSqFt = 0 }},
		"coins to a gp is -1":      {spoil: func(b *model.Book) { b.CoinsPerGP = -model.One }},
	} {
		book := standard.Book()
		c.spoil(book)
		wantError(t, check.Book(book, standard.Book()), want)
		if err := check.PriceableBook(book); (err == nil) != c.priceable {
			t.Errorf("%s: PriceableBook gives %v", want, err)
		}
	}
}
