package costing_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/model/keepfile"
)

var book = costing.BasicFantasy()

// figures is what a case's expected file holds.
type figures struct {
	Base         float64  `json:"base_gp"`
	Total        int64    `json:"total_gp"`
	WorkerDays   int64    `json:"worker_days"`
	MaxCrew      int64    `json:"max_crew"`
	WorkingDays  int64    `json:"working_days"`
	Living       float64  `json:"living_sqft"`
	Residents    int64    `json:"residents"`
	Cargo        float64  `json:"cargo_tons"`
	SHP          int64    `json:"shp"`
	Units        float64  `json:"unit_capacity"`
	FindingCodes []string `json:"finding_codes"`
	Structures   []struct {
		Height    float64 `json:"height"`
		Sections  float64 `json:"wall_sections"`
		Base      float64 `json:"base_gp"`
		Surcharge float64 `json:"surcharge_percent"`
		Total     int64   `json:"total_gp"`
	} `json:"structures"`
}

func TestCasesGiveTheirExpectedFigures(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*.keep")
	if len(paths) == 0 {
		t.Fatal("no cases found", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want figures
			data, err := os.ReadFile(strings.TrimSuffix(path, ".keep") + ".expected.json")
			if err == nil {
				err = json.Unmarshal(data, &want)
			}
			if err != nil {
				t.Fatal(err)
			}
			d, err := keepfile.Load(path)
			if err != nil {
				t.Fatal(err)
			}
			compare(t, costing.Price(d, book), want)
		})
	}
}

func compare(t *testing.T, e *costing.Estimate, want figures) {
	t.Helper()
	gotWhole := []int64{e.Total, e.WorkerDays, e.MaxCrew, e.WorkingDays, e.Residents, e.SHP}
	wantWhole := []int64{want.Total, want.WorkerDays, want.MaxCrew, want.WorkingDays, want.Residents, want.SHP}
	gotParts := []float64{e.Base.Float(), e.LivingSqFt.Float(), e.CargoTons.Float(), e.UnitCapacity.Float()}
	wantParts := []float64{want.Base, want.Living, want.Cargo, want.Units}
	for i, s := range want.Structures {
		got := e.Structures[i]
		gotWhole, wantWhole = append(gotWhole, got.Total), append(wantWhole, s.Total)
		gotParts = append(gotParts, got.Height.Feet(), got.WallSections.Float(),
			got.Base.Float(), got.SurchargePercent.Float())
		wantParts = append(wantParts, s.Height, s.Sections, s.Base, s.Surcharge)
	}
	if !slices.Equal(gotWhole, wantWhole) {
		t.Errorf("whole figures are %v, want %v", gotWhole, wantWhole)
	}
	// The expected files have two decimals and their own polygons for circles.
	if !slices.EqualFunc(gotParts, wantParts, func(a, b float64) bool { return math.Abs(a-b) <= 0.006+2e-5*b }) {
		t.Errorf("fractional figures are %v, want %v", gotParts, wantParts)
	}
	if got := codes(e, false); !slices.Equal(got, want.FindingCodes) {
		t.Errorf("findings are %v, want %v", got, want.FindingCodes)
	}
}

func codes(e *costing.Estimate, advice bool) []string {
	var all []string
	for _, f := range e.Findings {
		if f.Advice == advice {
			all = append(all, f.Code)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
