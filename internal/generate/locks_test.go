package generate_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"keepwright/internal/generate"
	"keepwright/model"
)

func layoutOf(t *testing.T, r generate.Request) *generate.Layout {
	t.Helper()
	layout, err := generate.LayOut(t.Context(), r, book)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return layout
}

func named(d *model.Design, name string) *model.Structure {
	for _, s := range d.Structures {
		if s.Name == name {
			return s
		}
	}
	return nil
}

func TestALockedStructureStaysWhileTheRestIsRedrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, style := range generate.Styles() {
		for range max(*orders/5, 1) {
			r := order(style, 20_000+random.Int64N(int64(*orders)*6000), random.Int64N(9000))
			first := layoutOf(t, r)
			was := first.Design.Structures[random.IntN(len(first.Design.Structures))]
			r.Locks = first.Lock(was.ID)
			r.Seed++
			second, err := generate.LayOut(t.Context(), r, book)
			if err != nil {
				t.Errorf("%s for %d, seed %d, with the %s locked: %v", style, r.Amount, r.Seed, was.Name, err)
				continue
			}
			keepsItsPromises(t, r, second.Design)
			ids := second.Locked(r.Locks)
			isKept := func(is *model.Structure) bool {
				return slices.Equal(ids, []string{is.ID}) && reflect.DeepEqual(is.Outline, was.Outline) &&
					slices.Equal(is.Path, was.Path) && is.Top() == was.Top() && is.Roof == was.Roof
			}
			if !slices.ContainsFunc(second.Design.Structures, isKept) {
				t.Errorf("%s for %d, seed %d, lost its %s", style, r.Amount, r.Seed, was.Name)
			}
		}
	}
}

func TestALockedKeepGetsAnotherWallAndALockedTowerHoldsItsOwn(t *testing.T) {
	r := order("castle", 40_000, 1)
	first := layoutOf(t, r)
	wall := named(first.Design, "Curtain wall")
	if held := first.Held([]string{named(first.Design, "Gatehouse").ID}); !slices.Equal(held, []string{wall.ID}) {
		t.Errorf("the gatehouse holds %v, not the wall %s", held, wall.ID)
	}
	r.Locks = first.Lock(named(first.Design, "Keep").ID)
	r.Seed++
	second := layoutOf(t, r)
	if slices.Equal(named(second.Design, "Curtain wall").Path, wall.Path) || second.Repeats(r.Locks) {
		t.Error("the wall was not redrawn")
	}
	var all []string
	for _, s := range first.Design.Structures {
		all = append(all, s.ID)
	}
	r.Locks = first.Lock(all...)
	if !layoutOf(t, r).Repeats(r.Locks) {
		t.Error("a castle that was wholly locked has changed")
	}
}

func TestAnOrderThatCannotKeepItsLocksSaysWhy(t *testing.T) {
	first := layoutOf(t, order("keep", 20_000, 1))
	for want, r := range map[string]generate.Request{
		"comes to at least about": order("keep", 6000, 2),
		"comes to at most about":  order("keep", 200_000, 2),
		"of another style":        order("temple", 20_000, 2),
	} {
		r.Locks = first.Lock(named(first.Design, "Keep").ID)
		if _, err := generate.Design(t.Context(), r, book); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
