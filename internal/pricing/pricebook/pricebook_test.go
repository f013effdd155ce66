package pricebook_test

import (
	"cmp"
	"reflect"
	"slices"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/check"
	"keepwright/internal/design/humanize"
	"keepwright/internal/pricing/pricebook"
)

func TestEveryFigureIsReadBackAsShown(t *testing.T) {
	book := costing.BasicFantasy()
	for _, f := range pricebook.Figures(costing.BasicFantasy(), humanize.Imperial) {
		if err := f.Change(book, f.Value); err != nil {
			t.Errorf("%s, %s: %v", f.Group, f.Name, err)
		}
	}
	if !reflect.DeepEqual(book, costing.BasicFantasy()) {
		t.Errorf("the book became %+v", book)
	}
}

func TestAWallIsAddedListedAndRemoved(t *testing.T) {
	standard, house := costing.BasicFantasy(), costing.BasicFantasy()
	if err := pricebook.AddWall(house, "Dwarven Granite", "20 ft", "1,200", humanize.Imperial); err != nil {
		t.Fatal(err)
	}
	if err := check.Book(house, standard); err != nil {
		t.Fatal(err)
	}
	got := pricebook.Differences(standard, house, humanize.Imperial)
	for _, want := range []pricebook.Difference{
		{Name: "Dwarven granite walls: 20' thick, a section", Was: "none", Now: "1,200"},
		{Name: "Greatest height: 20' thick", Was: "none", Now: "100'"},
	} {
		if !slices.Contains(got, want) {
			t.Errorf("%v is not among %v", want, got)
		}
	}
	pricebook.Added(standard, house)[0].Remove(house)
	if !reflect.DeepEqual(house, standard) {
		t.Errorf("removing it leaves %v", pricebook.Differences(standard, house, humanize.Imperial))
	}
}

func TestABookIsEditedInMetres(t *testing.T) {
	standard, house := costing.BasicFantasy(), costing.BasicFantasy()
	typed := map[string]string{"Parapet height": "1.8", "Sq m per resident": "27"}
	for _, f := range pricebook.Figures(standard, humanize.Metric) {
		if err := f.Change(house, cmp.Or(typed[f.Name], f.Value)); err != nil {
			t.Errorf("%s, %s: %v", f.Group, f.Name, err)
		}
	}
	want := []pricebook.Difference{
		{Name: "General: Parapet height", Was: "5'", Now: "6'"},
		{Name: "General: Sq ft per resident", Was: "200", Now: "300"},
	}
	if got := pricebook.Differences(standard, house, humanize.Imperial); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
