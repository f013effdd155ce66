package stock

import (
	"maps"
	"slices"
	"testing"

	"keepwright/internal/design/catalogue"
)

func TestTheTablesNameOnlyWhatExists(t *testing.T) {
	uses := slices.Collect(maps.Keys(customs.Most))
	for _, n := range customs.Names {
		uses = append(uses, n.Use)
	}
	for _, l := range customs.Lodgings {
		uses = append(uses, l.Uses...)
	}
	for _, p := range customs.Posts {
		uses = append(uses, p.Use)
		if !slices.ContainsFunc(customs.Lodgings, func(l lodging) bool { return l.Rank == p.Rank }) {
			t.Errorf("a %s has nowhere to sleep", p.Rank)
		}
	}
	for _, o := range owners {
		for _, byUse := range []map[string]string{o.Names, o.Swaps, o.Notes, o.Lairs} {
			uses = slices.AppendSeq(uses, maps.Keys(byUse))
		}
		for _, name := range o.Swaps {
			uses = append(uses, useOfName(name))
		}
		for _, secret := range o.Hideaways {
			uses = append(uses, secret.Use)
		}
		for _, item := range o.Litter {
			if catalogue.PieceOf(item).Name == "" {
				t.Errorf("%s: there is no such piece as %q", o.ID, item)
			}
		}
		hasPeople := o.Folk[leader].One != "" && o.Folk[guard].One != ""
		if len(o.Hideaways) == 0 || len(o.Caches) == 0 || hasPeople == o.Deserted {
			t.Errorf("%s lacks secrets, a leader or guards", o.ID)
		}
	}
	for _, use := range uses {
		if catalogue.UseOf(use).Name == "" {
			t.Errorf("there is no such use as %q", use)
		}
	}
}
