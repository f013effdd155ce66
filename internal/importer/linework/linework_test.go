package linework_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/check"
	"keepwright/internal/design/defaults"
	"keepwright/internal/design/geom"
	"keepwright/internal/design/shape"
	"keepwright/internal/importer/linework"
	"keepwright/model"
)

// path takes x and y in turn.
func path(xy ...float64) (points []geom.Pt) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, geom.XY(xy[i], xy[i+1]))
	}
	return points
}

func box(x, y, w, h float64) []geom.Pt { return path(x, y, x+w, y, x+w, y+h, x, y+h, x, y) }

func door(x0, y0, x1, y1 float64) linework.Portal {
	return linework.Portal{Seg: geom.Seg{A: geom.XY(x0, y0), B: geom.XY(x1, y1)}}
}

// census is what a drawing became.
type census struct {
	buildings, partitions, walls, openings int
}

func count(structures []*model.Structure) (c census) {
	for _, s := range structures {
		if s.Type == model.Building {
			c.buildings++
		} else {
			c.walls++
		}
		c.partitions += len(s.Stories[0].Partitions)
		c.openings += len(s.Stories[0].Openings)
	}
	return c
}

// build fails the test unless the result is a valid design in which everything is priced and no opening is stray.
func build(t *testing.T, drawing linework.Drawing) (linework.Result, *costing.Estimate) {
	t.Helper()
	result, err := linework.Build(drawing)
	if err != nil {
		t.Fatal(err)
	}
	d := model.New("Map")
	d.Structures = result.Structures
	defaults.Name(d)
	if err := check.Design(d, costing.BasicFantasy()); err != nil {
		t.Fatal(err)
	}
	estimate := costing.Price(d, costing.BasicFantasy())
	for _, f := range estimate.Findings {
		if f.Code != "no-way-in" && f.Code != "unreachable" {
			t.Errorf("%s: %s", f.Code, f.Message)
		}
	}
	return result, estimate
}

// A 40' x 20' hall is 120' of wall at 4 gp a foot, 38' x 18' of floor and 800 sq ft of roof at 0.1 gp each, and 10%
// for its height: (480 + 68.4 + 80) x 1.1 = 691 gp. A wooden wall across it adds 18 gp before the 10%, making 711 gp.
// A free-standing wall is 4.4 gp a foot.
func TestLinesBecomeBuildingsAndWalls(t *testing.T) {
	for _, c := range []struct {
		name    string
		lines   [][]geom.Pt
		portals []linework.Portal
		want    census
		gp      int64
	}{
		{name: "a closed outline", lines: [][]geom.Pt{box(0, 0, 40, 20)}, want: census{buildings: 1}, gp: 691},
		{
			name:    "a gap with a door in it",
			lines:   [][]geom.Pt{path(15, 0, 40, 0, 40, 20, 0, 20, 0, 0, 10, 0)},
			portals: []linework.Portal{door(10, 0, 15, 0)},
			want:    census{buildings: 1, openings: 1},
			gp:      691,
		},
		{
			name:    "a door narrower than its gap, and off the line",
			lines:   [][]geom.Pt{path(15, 0, 40, 0, 40, 20, 0, 20, 0, 0, 10, 0)},
			portals: []linework.Portal{door(11.2, 0.5, 13.8, 0.5)},
			want:    census{buildings: 1, openings: 1},
			gp:      691,
		},
		{
			name:    "a door listed twice over an unbroken line",
			lines:   [][]geom.Pt{box(0, 0, 40, 20)},
			portals: []linework.Portal{door(10, 0, 15, 0), door(15, 0, 10, 0)},
			want:    census{buildings: 1, openings: 1},
			gp:      691,
		},
		{
			name:  "two rooms that each draw the wall between them",
			lines: [][]geom.Pt{box(0, 0, 20, 20), box(20, 0, 20, 20)},
			want:  census{buildings: 1, partitions: 1},
			gp:    711,
		},
		{
			name:    "a line that runs through a building and on for 10'",
			lines:   [][]geom.Pt{box(0, 0, 40, 20), path(20, 0, 20, 5), path(20, 10, 20, 30)},
			portals: []linework.Portal{door(20, 5, 20, 10)},
			want:    census{buildings: 1, partitions: 1, walls: 1, openings: 1},
			gp:      711 + 44,
		},
		{
			name:    "a wall with a gate, drawn again in part",
			lines:   [][]geom.Pt{path(0, 0, 20, 0), path(50, 0, 30, 0), path(35, 0.2, 45, 0.2)},
			portals: []linework.Portal{door(20, 0, 30, 0)},
			want:    census{walls: 1, openings: 1},
			gp:      220,
		},
		{
			name:    "a door on its own",
			portals: []linework.Portal{door(0, 0, 5, 0)},
			want:    census{walls: 1, openings: 1},
			gp:      22,
		},
		{name: "a pillar", lines: [][]geom.Pt{box(0, 0, 5, 5)}, want: census{walls: 1}, gp: 88},
		{
			name:  "a hall in a yard",
			lines: [][]geom.Pt{box(0, 0, 100, 100), box(10, 10, 40, 20)},
			want:  census{buildings: 1, walls: 1},
			gp:    691 + 1760,
		},
		{
			// (140' x 9 gp + 90 for the floor + 160 for the roof) x 1.1
			name: "both faces of a 5' wall",
			lines: [][]geom.Pt{path(
				25, 0, 40, 0, 40, 40, 0, 40, 0, 0, 20, 0,
				20, 5, 5, 5, 5, 35, 35, 35, 35, 5, 25, 5, 25, 0,
			)},
			portals: []linework.Portal{door(20, 2.5, 25, 2.5)},
			want:    census{buildings: 1, openings: 1},
			gp:      1661,
		},
		{
			name:  "both faces of a 5' wall with no door",
			lines: [][]geom.Pt{box(0, 0, 40, 40), path(5, 5, 5, 35, 35, 35, 35, 5, 5, 5)},
			want:  census{buildings: 1},
			gp:    1661,
		},
		{
			// (120' x 4 gp + 48' x 8' x 0.1 + 50 for the roof + 8 for the wall that holds the door) x 1.1
			name:    "a door across a corridor",
			lines:   [][]geom.Pt{box(0, 0, 50, 10)},
			portals: []linework.Portal{door(20, 0, 20, 10)},
			want:    census{buildings: 1, partitions: 1, openings: 1},
			gp:      634,
		},
		{name: "lines with no length", lines: [][]geom.Pt{nil, path(1, 1), path(2, 2, 2, 2)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			result, estimate := build(t, linework.Drawing{Lines: c.lines, Portals: c.portals})
			if got := count(result.Structures); got != c.want || estimate.Total != c.gp {
				t.Errorf("got %+v at %d gp, want %+v at %d gp", got, estimate.Total, c.want, c.gp)
			}
		})
	}
}

func TestRectanglesAndCirclesKeepTheirShape(t *testing.T) {
	round := geom.Arc(geom.XY(100, 20), 15, 0, 2*math.Pi, 32)
	result, _ := build(t, linework.Drawing{Lines: [][]geom.Pt{box(5, 10, 40, 20), round}})
	want := []*model.Outline{shape.Rect(geom.Rect(5, 10, 40, 20)), shape.Circle(geom.XY(100, 20), 30)}
	for i, s := range result.Structures {
		if !reflect.DeepEqual(s.Outline, want[i]) {
			t.Errorf("outline %d is %+v, want %+v", i, s.Outline, want[i])
		}
	}
	if len(result.Structures) != len(want) {
		t.Errorf("got %+v", count(result.Structures))
	}
}

func TestWhatLiesBeyondThePictureIsLeftOut(t *testing.T) {
	result, estimate := build(t, linework.Drawing{
		Lines:   [][]geom.Pt{box(0, 0, 100, 20)},
		Portals: []linework.Portal{door(100, 5, 100, 10)},
		Frame:   new(geom.Rect(0, 0, 40, 20)),
	})
	// (100' x 4 gp + 39' x 18' x 0.1 + 80) x 1.1, since the cut side has no wall.
	if estimate.Total != 605 || math.Round(result.LengthBeyond) != 140 || result.PortalsBeyond != 1 {
		t.Errorf("got %d gp and %+v", estimate.Total, result)
	}
}

// drawnLength adds up the outlines and paths, without regard to their thickness.
func drawnLength(structures []*model.Structure) (feet float64) {
	for _, s := range structures {
		for _, side := range shape.Sides(s, 0) {
			feet += side.Length()
		}
		for _, p := range s.Stories[0].Partitions {
			feet += geom.TotalLength(geom.Segments(shape.Pts(p.Path), false))
		}
	}
	return feet
}

func TestALongCaveIsSplitToFitTheLimits(t *testing.T) {
	const corners = 1200
	var cave []geom.Pt
	for i := range corners {
		cave = append(cave, geom.XY(float64(4*i), float64(3*(i%2))))
	}
	result, _ := build(t, linework.Drawing{Lines: [][]geom.Pt{cave}})
	if got := drawnLength(result.Structures); len(result.Structures) != 3 || math.Round(got) != 5*(corners-1) {
		t.Errorf("got %d walls of %v' in all", len(result.Structures), got)
	}
}

func TestRandomMazesKeepEveryWallOnceAndEveryDoor(t *testing.T) {
	const (
		mazes = 60
		cells = 6
	)
	for seed := range uint64(mazes) {
		random := rand.New(rand.NewPCG(seed, 1))
		east := geom.Polar(10, float64(seed%2)*random.Float64())
		var drawing linework.Drawing
		var want float64
		for i := range 2 * cells * cells {
			from := east.Mul(float64(i % cells)).Add(east.Perp().Mul(float64(i / cells % cells)))
			edge := geom.Seg{A: from, B: from.Add(east)}
			if i >= cells*cells {
				edge.B = from.Add(east.Perp())
			}
			switch random.IntN(6) {
			case 0, 1:
				continue
			case 2:
				gap := geom.Seg{A: edge.At(0.25), B: edge.At(0.75)}
				drawing.Lines = append(drawing.Lines, []geom.Pt{edge.A, gap.A}, []geom.Pt{gap.B, edge.B})
				drawing.Portals = append(drawing.Portals, linework.Portal{Seg: gap})
			case 3:
				drawing.Lines = append(drawing.Lines, []geom.Pt{edge.A, edge.B}, []geom.Pt{edge.B, edge.A})
			default:
				drawing.Lines = append(drawing.Lines, []geom.Pt{edge.A, edge.B})
			}
			want += edge.Len()
		}
		result, _ := build(t, drawing)
		got := drawnLength(result.Structures)
		if doors := count(result.Structures).openings; math.Abs(got-want) > want/100 || doors != len(drawing.Portals) {
			t.Errorf("seed %d: %.1f' and %d doors, want %.0f' and %d", seed, got, doors, want, len(drawing.Portals))
		}
	}
}

func TestADrawingBeyondTheLimitsIsRefused(t *testing.T) {
	var specks, lattice [][]geom.Pt
	for i := range 10_001 {
		specks = append(specks, path(float64(i), 0, float64(i), 5))
	}
	for i := range 300 {
		at := float64(5 * i)
		lattice = append(lattice, path(at, 0, at, 1500), path(0, at, 1500, at))
	}
	for cause, lines := range map[string][][]geom.Pt{
		"10,001 straight stretches": specks,
		"too tangled":               lattice,
		"12,000' across":            {path(0, 0, 12_000, 0)},
	} {
		_, err := linework.Build(linework.Drawing{Lines: lines})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
