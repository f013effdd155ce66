package templates_test

import (
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/generate/templates"
	"keepwright/model"
	"keepwright/model/keepfile"
)

var book = costing.BasicFantasy()

func designOf(t *testing.T, template templates.Template) *model.Design {
	t.Helper()
	d, err := template.Design()
	if err != nil {
		t.Fatalf("%s: %v", template.ID, err)
	}
	return d
}

func TestEveryTemplateIsDescribedAndHasAPriceWithNoFinding(t *testing.T) {
	for _, template := range templates.All() {
		estimate := costing.Price(designOf(t, template), book)
		if template.About == "" || estimate.Total == 0 || !estimate.Complete || len(estimate.Findings) > 0 {
			t.Errorf("%+v costs %d, with the findings %v", template, estimate.Total, estimate.Findings)
		}
	}
}

func TestEveryPartIsDescribedAndHasAPrice(t *testing.T) {
	for _, part := range templates.Parts() {
		estimate := costing.Price(designOf(t, part), book)
		if part.About == "" || estimate.Total == 0 || !estimate.Complete {
			t.Errorf("%+v costs %d, with the findings %v", part, estimate.Total, estimate.Findings)
		}
	}
}

func ravenmoor(t *testing.T) *model.Design {
	t.Helper()
	d, err := keepfile.Load("../../../docs/samples/ravenmoor.keep")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEverythingInThePartsAndTheSampleCanBeReached(t *testing.T) {
	designs := []*model.Design{ravenmoor(t)}
	for _, part := range templates.Parts() {
		designs = append(designs, designOf(t, part))
	}
	for _, d := range designs {
		for _, f := range costing.Price(d, book).Findings {
			if f.Code == "unreachable" {
				t.Errorf("%s: %v", d.Name, f)
			}
		}
	}
}

func TestATemplateIsFoundHoweverItsIDIsTyped(t *testing.T) {
	found, err := templates.Find("Wizard Tower")
	if err != nil || found.ID != "wizard-tower" {
		t.Errorf("found %+v (%v)", found, err)
	}
	_, err = templates.Find("igloo")
	if err == nil || !strings.Contains(err.Error(), `"igloo" is unknown`) || !strings.Contains(err.Error(), "bodiam") {
		t.Errorf("an unknown template gives %v", err)
	}
}

func TestChangingADesignLeavesItsTemplateAlone(t *testing.T) {
	template := templates.All()[0]
	designOf(t, template).Structures[0].Name = "Changed"
	if designOf(t, template).Structures[0].Name == "Changed" {
		t.Error("two designs share a structure")
	}
}
