package pathfinder_test

import (
	"fmt"
	"testing"

	"keepwright/internal/design/vocabulary"
	"keepwright/internal/siege/pathfinder"
	st "keepwright/internal/siege/siegetest"
)

// wall has three courses, and more fields for its wall type.
func wall(t *testing.T, material string, thickness int, fields string) *st.Battle {
	defense := `"walls": [{"material": "` + material + `"` + fields + `}]`
	return st.NewBattle(t, pathfinder.Game{}, st.Defended(t, defense, st.Wall(st.Stories(3, material, thickness))))
}

// masonry has 90 hp, hardness 8, SP 4/8/15 and break DC 35.
func masonry(t *testing.T) *st.Battle { return wall(t, "brick", 1, "") }

func table(t *testing.T, title string, structures ...string) string {
	return st.Text(st.Table(t, st.Works(t, structures...), pathfinder.Game{}, title))
}

func TestWallsScaleWithThicknessAndMagic(t *testing.T) {
	for _, c := range []struct {
		material     string
		thickness    int
		fields, want string
	}{
		{
			material:  "hard-stone",
			thickness: 10,
			fields:    "",
			want:      "1,800 hp, hardness 8, SP 50/100/200, break DC 60, climb DC 20",
		},
		{
			material:  "hard-stone",
			thickness: 15,
			fields:    "",
			want:      "2,700 hp, hardness 8, SP 75/150/300, break DC 60, climb DC 20",
		},
		{
			material:  "soft-stone",
			thickness: 5,
			fields:    "",
			want:      "450 hp, hardness 8, SP 20/40/75, break DC 45, climb DC 20",
		},
		{material: "brick", thickness: 1, fields: "", want: "90 hp, hardness 8, SP 4/8/15, break DC 35, climb DC 20"},
		{material: "wood", thickness: 1, fields: "", want: "120 hp, hardness 5, SP 4/8/16, break DC 25, climb DC 21"},
		{
			material:  "hard-stone",
			thickness: 1,
			fields:    `, "row": "unworked-stone"`,
			want:      "180 hp, hardness 8, SP 8/15/30, break DC 65, climb DC 15",
		},
		// The table's 0.08' is an inch, so a foot is 12 of them.
		{
			material:  "hard-stone",
			thickness: 1,
			fields:    `, "row": "adamantine"`,
			want:      "480 hp, hardness 20, SP 240/480/960, break DC 55, climb DC 25",
		},
		{
			material:  "hard-stone",
			thickness: 10,
			fields:    `, "caster_level": 9`,
			want:      "3,600 hp, hardness 16, SP 100/200/400, break DC 80, climb DC 20",
		},
		{
			material:  "hard-stone",
			thickness: 10,
			fields:    `, "row": "force-field"`,
			want:      "20 hp, hardness 30, SP 11/22/44",
		},
		{
			material:  "hard-stone",
			thickness: 10,
			fields:    `, "row": "force-field", "caster_level": 9`,
			want:      "70 hp, hardness 60, SP 22/44/88",
		},
	} {
		b := wall(t, c.material, c.thickness, c.fields)
		st.Equal(t, fmt.Sprint(c.thickness, "' ", c.material, c.fields), b.Game.Rate(b.Works, b.At(0, 2)).Text, c.want)
	}
}

func TestWallTableHasEveryRow(t *testing.T) {
	st.Equal(t, "rows", len(vocabulary.WallRows()), 36)
	st.Says(t, table(t, "Walls"), "|Paper|0.03125|0|1 (12)|0/0/1|5|30|", "|Hewn stone|36|8|540 (15)|23/45/90|50|15|",
		"|Iron|3|10|90 (30)|5/9/18|30|25|", "|Force field||30|20|11/22/44|||")
}

const cannon = "cannon-small"

func TestStructuralPointsBringEachCondition(t *testing.T) {
	b := masonry(t)
	for _, c := range []struct {
		roll int
		want string
	}{
		{roll: 3, want: ""},
		{roll: 1, want: "damaged"},
		{roll: 3, want: "damaged"},
		{roll: 1, want: "breached"},
		{roll: 6, want: "breached"},
		{roll: 1, want: "destroyed"},
	} {
		log := b.Do(b.At(0, 2), cannon, 10, c.roll)
		st.Equal(t, log, b.State(b.At(0, 2)).Name, c.want)
	}
}

func TestHitPointsDamageAtHalfAndDestroyAtDouble(t *testing.T) {
	b := masonry(t)
	// Hardness is 8, and 6 once damaged: the totals are 44, 45, 89, 90, 179 and 180.
	for i, want := range []string{"", "damaged", "damaged", "breached", "breached", "destroyed"} {
		order := []string{"cannon-huge", "cannon-medium"}[i%2]
		log := b.Do(b.At(0, 2), order+" track=hp", 15, []int{52, 9, 50, 7, 95, 7}[i])
		st.Equal(t, log, b.State(b.At(0, 2)).Name, want)
	}
}

func TestHitPointsAndStructuralPointsDoNotAddUp(t *testing.T) {
	b := masonry(t)
	b.Do(b.At(0, 2), cannon, 10, 3)
	b.Do(b.At(0, 2), "cannon-huge track=hp", 15, 52)
	st.Equal(t, "3 of 4 SP and 44 of 45 hp", b.State(b.At(0, 2)).Name, "")
}

func TestBreachDamagesNeighboursAndDestructionBreachesThem(t *testing.T) {
	b := masonry(t)
	for _, c := range []struct {
		roll int
		want string
	}{{roll: 4, want: ""}, {roll: 4, want: "damaged"}, {roll: 7, want: "breached"}} {
		b.Do(b.At(1, 2), "cannon-medium", 10, c.roll)
		for _, at := range [][2]int{{0, 2}, {2, 2}, {1, 1}, {1, 3}} {
			st.Equal(t, fmt.Sprint(at), b.State(b.At(at[0], at[1])).Name, c.want)
		}
		st.Equal(t, "further off", b.State(b.At(1, 0)).Name+b.State(b.At(0, 1)).Name, "")
	}
}

func TestDamagedSectionLoses2FromACHardnessAndBreakDC(t *testing.T) {
	b := masonry(t)
	shot := b.Aim(b.At(0, 2), cannon+" track=hp size=large")
	heave := b.Aim(b.At(0, 2), "ram-large track=break-check")
	st.Equal(t, "AC", [2]int{shot.Need(0, 44), shot.Need(0, 45)}, [2]int{4, 2})
	st.Equal(t, "20 less hardness", [2]int{shot.Net(20, 44), shot.Net(20, 45)}, [2]int{12, 14})
	// DC 35, less Strength 2, the ram's 2, five helpers' 10 and its size's 4.
	st.Equal(t, "break roll", [2]int{heave.Need(0, 0), heave.Need(0, 1)}, [2]int{17, 15})
	st.Equal(t, "damaged by other means", b.Aim(b.At(0, 2), cannon+" track=hp weakened=yes").Net(20, 0), 14)
}

func TestLaddersTowersRampsAndBridgesMustReach(t *testing.T) {
	const title = "Ladders, towers and bridges"
	tall := func(stories int, more ...string) string {
		return st.Wall(append(more, st.Stories(stories, "hard-stone", 10))...)
	}
	// A ramp to 20' is 20 x 20 / 2 x 10 = 2,000 cu ft, or 16 cubes; one to 60' is 432.
	st.Says(t, table(t, title, tall(2)), "|Wall|20'|Large, 20'|Reaches|128 worker-hours|None||")
	st.Says(t, table(t, title, tall(2, `"parapet": true`), st.Moat(40)), "|25'|Huge, 30'|Short by 5'|",
		"|40'|Gargantuan, 40'|")
	st.Says(t, table(t, title, tall(6), st.Moat(61)),
		"|60'|Colossal, 60'|Short by 40'|3,456 worker-hours|61'|None reaches|")
	st.Says(t, table(t, title, tall(7)), "|70'|None reaches|")
}
