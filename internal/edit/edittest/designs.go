package edittest

import (
	"testing"

	"keepwright/model/keepfile"
)

// StoneStory is a story of thin hard stone, as a file has it.
const StoneStory = `{"height":10,"material":"hard-stone","thickness":1}`

// Manor covers 0, 0 to 100, 60. It has a cellar, a bridge, a well in the open and a label underground.
const Manor = `"structures":[
	{"type":"building","name":"House","outline":{"rect":[0,0,40,60]},"stories":[` + StoneStory + `]},
	{"type":"excavation","name":"Cellar","outline":{"rect":[0,0,20,30]},"depth":10,"ground":"earth"},
	{"type":"building","name":"Bridge","base":20,"outline":{"rect":[60,0,40,10]},
		"stories":[{"height":12,"material":"wood","thickness":1}],"parapet":true}],
	"fixtures":[{"type":"well","at":[80,40]},{"type":"label","text":"Damp","at":[50,40],"level":-10}]`

// Opened opens a file in the testdata folder of the package under test.
func Opened(t testing.TB, name string) *Hand {
	t.Helper()
	d, err := keepfile.Load("testdata/" + name + ".keep")
	if err != nil {
		t.Fatal(err)
	}
	return On(t, d)
}

// Written opens a design that has some fields, written as in a file.
func Written(t testing.TB, fields string) *Hand {
	t.Helper()
	d, err := keepfile.Decode([]byte(`{"keepwright":1,"name":"Test",` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return On(t, d)
}

// SlateHall opens a design that costs (2 x (1,260 + 90) + 640 of slate) + 30% = 4,342 gp.
func SlateHall(t testing.TB) *Hand {
	t.Helper()
	h := Written(t, `"structures":[{"type":"building","name":"Hall","outline":{"rect":[0,0,40,40]},
		"stories":[{"material":"hard-stone","thickness":5},{"material":"hard-stone","thickness":5}],
		"roof":{"type":"slate"}}]`)
	h.WantTotal(4342)
	return h
}

// Hall draws a 50' x 40' building with a door in its east wall and an interior
// wall from west to east that has a door of its own, and selects the building.
func Hall(t testing.TB) *Hand {
	h := New(t)
	h.Keys("r")
	h.Drag(0, 0, 50, 40)
	h.Keys("i")
	h.Drag(5, 15, 45, 15)
	h.Keys("dd")
	h.Click(48, 25)
	h.Click(20, 15)
	h.Pick(25, 28)
	return h
}
