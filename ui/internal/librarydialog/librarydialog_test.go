package librarydialog

import (
	"testing"

	"keepwright/model"
	"keepwright/ui/internal/uitest"
)

func TestCompareSaysWhenTheLibraryCannotBeRead(t *testing.T) {
	u, s := uitest.Hall(t)
	if err := s.Library.Close(); err != nil {
		t.Fatal(err)
	}
	Compare(s, Held("Nothing", model.New("Nothing")))
	u.MustSee("Some versions are not listed")
	u.MustSee("2,233 gp")
}
