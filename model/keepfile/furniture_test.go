package keepfile_test

import (
	"strings"
	"testing"

	"keepwright/model"
	"keepwright/model/keepfile"
)

func withOneFixture(fields string) (*model.Design, error) {
	return keepfile.Decode([]byte(`{"keepwright":2,"name":"Camp","fixtures":[{"at":[0,0],` + fields + `}]}`))
}

func TestAPieceTakesItsItemsUsualSize(t *testing.T) {
	d, err := withOneFixture(`"type":"furniture","item":"Double bed","price_gp":12`)
	if err != nil {
		t.Fatal(err)
	}
	want := model.Fixture{
		Type: model.Furniture, Item: "double-bed", Width: 6 * model.Foot, Length: 7 * model.Foot, Price: 12,
	}
	if d.Fixtures[0] != want {
		t.Errorf("read %+v, want %+v", d.Fixtures[0], want)
	}
}

func TestBadFurnitureIsRefusedWithItsCause(t *testing.T) {
	for fields, want := range map[string]string{
		`"type":"furniture","item":"thrown"`:            `the item "thrown" is unknown; use throne`,
		`"type":"furniture","item":"iron-anvil"`:        "use anvil",
		`"type":"furniture","item":"xyzzy"`:             "use bed, double-bed,",
		`"type":"furniture"`:                            "furniture needs an item",
		`"type":"furniture","item":"bed","price_gp":-1`: "the price",
		`"type":"well","price_gp":5`:                    `only a fixture of type "furniture"`,
	} {
		if _, err := withOneFixture(fields); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", fields, err, want)
		}
	}
}
