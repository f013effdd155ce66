package store

import (
	"testing"

	"keepwright/model"
)

func woodAt(gp model.Decimal) func(*model.Book) error {
	return func(b *model.Book) error {
		b.Materials[0].Walls[0].GP = gp * model.One
		return nil
	}
}

func TestOnlyACopyOfTheBookChangesAndNoDesignFollowsIt(t *testing.T) {
	lib := openIn(t, t.TempDir())
	if lib.ChangeBook(BuiltIn, woodAt(30)) == nil || lib.DeleteBook(BuiltIn) == nil {
		t.Error("the built-in book was changed")
	}
	id := get(lib.CopyBook(lib.Book(), "Ours"))(t)
	must(t, lib.ChangeBook(id, woodAt(30)))
	if lib.ChangeBook(id, woodAt(-1)) == nil {
		t.Error("a negative price was accepted")
	}
	d := fence("Dear", 10)
	d.Prices = get(lib.Books())(t)[1].Book
	add(t, lib, d)
	add(t, lib, fence("Plain", 10))
	must(t, lib.ChangeBook(id, woodAt(50)))
	must(t, lib.DeleteBook(id))
	holds(t, openIn(t, lib.folder), map[string]int64{"Dear": 30, "Plain": 10})
}
