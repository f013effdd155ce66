package shape_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

// roofed returns a building with a roof 12' high, in the direction that suits it.
func roofed(o *model.Outline, form model.RoofShape) *model.Structure {
	s := building(o)
	s.Roof = model.Roof{Type: "slate", Height: 12 * foot, Shape: form, Angle: shape.RoofAngle(o, form)}
	return s
}

// turned returns the polygon through pairs of coordinates, turned by some degrees.
func turned(degrees float64, coordinates ...float64) *model.Outline {
	right := geom.Polar(1, degrees*math.Pi/180)
	var corners []geom.Pt
	for i := 0; i < len(coordinates); i += 2 {
		corners = append(corners, right.Mul(coordinates[i]).Add(right.Perp().Mul(coordinates[i+1])))
	}
	return &model.Outline{Polygon: shape.Points(corners)}
}

var (
	ell   = []float64{0, 0, 44, 0, 44, 24, 16, 24, 16, 40, 0, 40}
	cross = []float64{0, 10, 20, 10, 20, 0, 36, 0, 36, 10, 60, 10, 60, 34, 36, 34, 36, 46, 20, 46, 20, 34, 0, 34}
	apse  = shape.DShape(geom.XY(0, 10), geom.XY(0, 0), 20)
	drum  = shape.Circle(geom.Pt{}, 30)
)

func TestEveryShapeOfRoofCoversItsPlanAndReachesItsHeight(t *testing.T) {
	plans := []*model.Outline{hall, apse, drum, shape.Circle(geom.Pt{}, 3)}
	for degrees := 0.0; degrees < 90; degrees += 15 {
		plans = append(plans, turned(degrees, ell...), turned(degrees, cross...), turned(degrees, 0, 0, 30, 0, 9, 20))
	}
	for i, plan := range plans {
		for _, form := range []model.RoofShape{"", model.Gabled, model.Conical, model.Domed, model.LeanTo} {
			for _, parapet := range []bool{false, true} {
				s := roofed(plan, form)
				s.Parapet = parapet
				roof := shape.NewRoof(s)
				var covered, peak float64
				for _, pane := range roof.Panes {
					covered += pane.Plan.Area()
					for _, p := range pane.Plan {
						peak = max(peak, pane.HeightAt(p))
					}
					if pane.Uphill.Len() == 0 {
						t.Errorf("plan %d, %q: it has a flat top", i, form)
					}
				}
				if want := roof.Eaves.Area(); !(math.Abs(covered-want) < 1 && math.Abs(peak-12) < 0.1) {
					t.Errorf("plan %d, %q: it covers %.1f of %.1f and reaches %.2f", i, form, covered, want, peak)
				}
			}
		}
	}
}

func TestARoofStaysWithinItsHeightOnARaggedPlan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		corners := make([]geom.Pt, 4+random.IntN(9))
		for j := range corners {
			corners[j] = geom.Polar(5+30*random.Float64(), 2*math.Pi*float64(j)/float64(len(corners)))
		}
		for _, form := range []model.RoofShape{model.Hipped, model.Gabled, model.Conical, model.Domed, model.LeanTo} {
			s := roofed(&model.Outline{Polygon: shape.Points(corners)}, form)
			s.Parapet = i%2 == 0
			roof := shape.NewRoof(s)
			covered := 0.0
			for _, pane := range roof.Panes {
				covered += pane.Plan.Area()
				for _, p := range pane.Plan {
					if z := pane.HeightAt(p); !(z > -0.1 && z < 12.1) {
						t.Fatalf("plan %d, %s: a corner is %v feet up", i, form, z)
					}
				}
			}
			if want := roof.Eaves.Area(); !(math.Abs(covered-want) < want/100) {
				t.Fatalf("plan %d, %s: it covers %.1f of %.1f", i, form, covered, want)
			}
		}
	}
}

func TestGablesCloseTheRoof(t *testing.T) {
	cases := []struct {
		name string
		plan *model.Outline
		form model.RoofShape
		area float64
	}{
		{name: "a hipped hall", plan: hall, form: model.Hipped, area: 0},
		{name: "a hall's short ends", plan: hall, form: model.Gabled, area: 2 * 30 * 12 / 2},
		{name: "a turned hall's", plan: turned(30, 0, 0, 40, 0, 40, 30, 0, 30), form: model.Gabled, area: 360},
		{name: "a lean-to's back and ends", plan: hall, form: model.LeanTo, area: 40*12 + 2*30*12/2},
		{name: "an L's wings, at one pitch", plan: turned(0, ell...), form: model.Gabled, area: 24*12/2 + 16*8/2},
		{name: "a cross's four arms", plan: turned(0, cross...), form: model.Gabled, area: 24*12 + 16*8},
		{name: "an apse's back", plan: apse, form: model.Gabled, area: 20 * 12 / 2},
		{name: "a round tower", plan: drum, form: model.Gabled, area: 0},
	}
	for _, c := range cases {
		area := 0.0
		for _, g := range shape.NewRoof(roofed(c.plan, c.form)).Gables() {
			area += g.Len() * (g.HeightA + g.HeightB) / 2
		}
		if math.Abs(area-c.area) > 0.5 {
			t.Errorf("%s: %.1f square feet of gable, want %v", c.name, area, c.area)
		}
	}
}

func TestAWingsRoofRunsIntoTheHallsAsFarAsItsValleys(t *testing.T) {
	wing := roofed(shape.Rect(geom.Rect(10, 20, 20, 30)), model.Gabled)
	wing.Roof.Height = 8 * foot
	area := 0.0
	for _, patch := range shape.NewRoof(wing).Above(shape.NewRoof(roofed(hall, model.Gabled)), 0) {
		area += patch.Plan.Area()
	}
	// The hall's roof rises 12' in 15', so the wing's ridge meets it 10' in from the eaves.
	about(t, "the triangle between the valleys", area, 20*10/2)
}
