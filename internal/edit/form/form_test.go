package form

import (
	"strconv"
	"strings"
	"testing"
)

func TestAChoiceSetsOnlyWhatItOffers(t *testing.T) {
	chosen := 0
	field := ChoiceField("Grid", 5, []int{1, 5, 10}, strconv.Itoa, func(n int) { chosen = n })
	if err := field.Set("10"); err != nil || chosen != 10 || field.Value != "5" {
		t.Errorf("the field shows %s and chose %d (%v)", field.Value, chosen, err)
	}
	if err := field.Set("7"); err == nil || !strings.Contains(err.Error(), `"7" is not one of`) || chosen != 10 {
		t.Errorf("a value that is not offered chose %d (%v)", chosen, err)
	}
}
