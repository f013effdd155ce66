package bfrpg_test

import (
	"fmt"
	"testing"

	"keepwright/internal/siege"
	"keepwright/internal/siege/bfrpg"
	st "keepwright/internal/siege/siegetest"
)

// keep is 50' square and 40' high, so each face has five columns and four courses.
func keep(t *testing.T, material string, thickness int, more ...string) *st.Battle {
	structures := append([]string{st.Keep(50, st.Stories(4, material, thickness))}, more...)
	return st.NewBattle(t, bfrpg.Game{}, st.Works(t, structures...))
}

// breached draws a column from the bottom up, with x for a breach.
func breached(b *st.Battle, column int) (marks string) {
	for row := range 4 {
		marks += map[bool]string{true: "x", false: "."}[b.State(b.At(row, column)).Open]
	}
	return marks
}

func TestSectionHasItsPriceInHitPoints(t *testing.T) {
	for _, c := range []struct {
		material                string
		thickness, hp, hardness int
	}{
		{material: "wood", thickness: 1, hp: 10, hardness: 6},
		{material: "brick", thickness: 1, hp: 20, hardness: 8},
		{material: "brick", thickness: 5, hp: 50, hardness: 8},
		{material: "soft-stone", thickness: 1, hp: 30, hardness: 12},
		{material: "soft-stone", thickness: 5, hp: 70, hardness: 12},
		{material: "soft-stone", thickness: 10, hp: 200, hardness: 12},
		{material: "hard-stone", thickness: 1, hp: 40, hardness: 16},
		{material: "hard-stone", thickness: 5, hp: 90, hardness: 16},
		{material: "hard-stone", thickness: 10, hp: 260, hardness: 16},
		{material: "hard-stone", thickness: 15, hp: 350, hardness: 16},
	} {
		b := keep(t, c.material, c.thickness)
		r := b.Game.Rate(b.Works, b.At(0, 2))
		st.Equal(t, fmt.Sprint(c.thickness, "' of ", c.material), [2]int{r.HP, r.Hardness}, [2]int{c.hp, c.hardness})
	}
}

func TestEnginesHaveTheBooksFigures(t *testing.T) {
	b := keep(t, "wood", 1)
	st.Says(t, st.Text(st.Table(t, b.Works, b.Game, "Engines")),
		"|Ballista|100|4 rounds|-3|2d8|50 / 100 / 150|3|", "|Ram|200|3 rounds|+0|2d8|at the wall|8|",
		"|Onager|300|6 rounds|-6|2d12|100 / 200 / 300|4|",
		"|Trebuchet|400|10 rounds|-8|3d10|none / 300 / 400|8|", "|Screw|200|60 rounds|no roll|1d8|at the wall|8|")
	st.Equal(t, "seconds for a trebuchet's shot", b.Aim(b.At(0, 2), "trebuchet").Seconds, 100)
	st.Equal(t, "a ram with its sow", b.Aim(b.At(0, 2), "ram sow=yes").GP, 300)
}

func TestArmorClassFallsFrom20To11(t *testing.T) {
	b := keep(t, "hard-stone", 10)
	for _, ac := range []int{20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 11, 11} {
		st.Says(t, b.Do(b.At(0, 2), "ram", 2), fmt.Sprintf("needing %d:", ac))
	}
}

func TestAimIsKeptForOneCrewAtOneSpot(t *testing.T) {
	b := keep(t, "hard-stone", 10)
	b.Do(b.At(0, 2), "ram", 2)
	b.Crew = "Red"
	st.Says(t, b.Do(b.At(0, 2), "ram", 2), "needing 20:")
	b.Crew = ""
	st.Says(t, b.Do(b.At(0, 2), "ram", 2), "needing 19:")
	st.Says(t, b.Do(b.At(0, 3), "ram", 2), "needing 20:")
}

func TestRangeHeightAndCrewChangeTheFirstRoll(t *testing.T) {
	b := keep(t, "wood", 1)
	for _, c := range []struct {
		order     string
		row, need int
	}{
		{order: "ballista", row: 0, need: 23},
		{order: "onager range=short", row: 0, need: 25},
		{order: "onager", row: 0, need: 26},
		{order: "onager range=long", row: 0, need: 28},
		{order: "onager attack-bonus=9", row: 0, need: 17},
		{order: "onager", row: 3, need: 26},
		{order: "trebuchet", row: 2, need: 28},
		{order: "trebuchet", row: 3, need: 30},
		{order: "trebuchet height=10", row: 3, need: 28},
	} {
		st.Equal(t, fmt.Sprint(c.order, " at row ", c.row), b.Aim(b.At(c.row, 2), c.order).Need(0, 0), c.need)
	}
}

func TestNatural20HitsAndNatural1Misses(t *testing.T) {
	b := keep(t, "hard-stone", 10)
	st.Says(t, b.Do(b.At(0, 2), "trebuchet", 20, 30), "succeeds", "It takes 14 hp")
	st.Says(t, b.Do(b.At(0, 2), "trebuchet attack-bonus=50", 1), "fails")
}

func TestHardnessComesOffEveryHitButNotAScrews(t *testing.T) {
	b := keep(t, "soft-stone", 10)
	b.Do(b.At(0, 2), "onager", 20, 20)
	b.Do(b.At(0, 2), "onager", 20, 11)
	b.Do(b.At(0, 2), "screw", 0, 5)
	st.Equal(t, "200 less 8, 0 and 5", b.State(b.At(0, 2)).Left, "187")
}

func TestSomeAttacksCannotBreach(t *testing.T) {
	for _, c := range []struct {
		material       string
		thickness, row int
		order, why     string
	}{
		{material: "hard-stone", thickness: 10, row: 0, order: "ram", why: "best roll, 16, does no damage"},
		{material: "brick", thickness: 1, row: 0, order: "ballista", why: "nothing to brick or stone"},
		{material: "wood", thickness: 1, row: 0, order: "trebuchet range=short", why: "short range"},
		{material: "wood", thickness: 1, row: 1, order: "ram", why: "foot of a wall"},
		{material: "wood", thickness: 1, row: 1, order: "screw", why: "foot of a wall"},
		{material: "wood", thickness: 1, row: 1, order: "mine", why: "foot of a wall"},
		{material: "wood", thickness: 5, row: 0, order: "onager", why: "no strength"},
		{material: "wood", thickness: 1, row: 0, order: "dropped-object", why: "not aimed at the wall"},
	} {
		b := keep(t, c.material, c.thickness)
		st.Says(t, b.Aim(b.At(c.row, 2), c.order).Hopeless(), c.why)
	}
}

func TestBreachSpreadsUp40AndDown20PercentDoubledAtCorners(t *testing.T) {
	for _, c := range []struct {
		column int
		rolls  []int
		want   string
	}{
		{column: 2, rolls: []int{41, 21}, want: ".x.."},
		{column: 2, rolls: []int{40, 41, 21}, want: ".xx."},
		{column: 2, rolls: []int{41, 20}, want: "xx.."},
		{column: 2, rolls: []int{40, 40, 20}, want: "xxxx"},
		{column: 0, rolls: []int{81, 41}, want: ".x.."},
		{column: 0, rolls: []int{80, 80, 40}, want: "xxxx"},
		{column: 4, rolls: []int{80, 81, 41}, want: ".xx."},
	} {
		b := keep(t, "wood", 1)
		b.Do(b.At(1, c.column), "onager", append([]int{20, 16}, c.rolls...)...)
		st.Equal(t, fmt.Sprint("column ", c.column, " after ", c.rolls), breached(b, c.column), c.want)
	}
}

func TestHitThatDoesNotBreachSpreadsNothing(t *testing.T) {
	b := keep(t, "wood", 1)
	b.Do(b.At(1, 2), "onager", 20, 15, 1, 1)
	st.Equal(t, "after 9 of 10 hp", breached(b, 2), "....")
}

func TestScrewsBreachHasHalfTheChanceToSpread(t *testing.T) {
	for want, rolls := range map[string][]int{"x...": {21}, "xx..": {20, 41}, "xxx.": {20, 40, 41}} {
		b := keep(t, "wood", 1)
		b.Do(b.At(0, 2), "screw", 0, 8)
		b.Do(b.At(0, 2), "screw", append([]int{0, 2}, rolls...)...)
		st.Equal(t, fmt.Sprint("after ", rolls), breached(b, 2), want)
	}
}

func TestMineIsDugAtExcavationRatesAndTwiceThatUnderAMoat(t *testing.T) {
	dry, wet := keep(t, "hard-stone", 10), keep(t, "hard-stone", 10, st.Moat(20))
	// 100' x 10' x 5' is 40 cubes, and the crew is 10.
	for order, workerDays := range map[string]float64{
		"mine":                   200,
		"mine ground=soft-stone": 400,
		"mine ground=hard-stone miners=unskilled": 1600,
		"mine width=5": 100,
	} {
		a, under := dry.Aim(dry.At(0, 2), order), wet.Aim(wet.At(0, 2), order)
		st.Equal(t, order, [2]float64{a.ShotGP, a.Seconds / siege.Day}, [2]float64{workerDays, workerDays / 10})
		st.Equal(t, order+" under a moat", under.Seconds, 2*a.Seconds)
	}
}

func TestNarrowMineWorksHalfTheTime(t *testing.T) {
	b := keep(t, "hard-stone", 10)
	b.Do(b.At(0, 1), "mine", 0, 0, 100)
	b.Do(b.At(0, 2), "mine width=5", 10)
	b.Do(b.At(0, 3), "mine width=5", 11, 0, 100)
	st.Equal(t, "wide, narrow on 10, narrow on 11", [3]string{breached(b, 1), breached(b, 2), breached(b, 3)},
		[3]string{"x...", "....", "x..."})
}

func TestDefendersHaveCoverAndAimAtThemNeverImproves(t *testing.T) {
	b := keep(t, "hard-stone", 10)
	// AC 15, a ballista's -3, and a crew of +12 leave 6.
	for _, c := range []struct {
		aim       string
		row, need int
	}{
		{aim: "parapet-defenders height=20", row: 0, need: 6 + 4},
		{aim: "parapet-defenders", row: 0, need: 6 + 4 + 2},
		{aim: "slit-defenders", row: 2, need: 6 + 10},
		{aim: "slit-defenders", row: 3, need: 6 + 10 + 2},
	} {
		for range 2 {
			st.Says(t, b.Do(b.At(c.row, 2), "ballista attack-bonus=12 ac=15 aim="+c.aim, 19, 9),
				fmt.Sprintf("needing %d:", c.need), "Damage 9")
		}
		st.Equal(t, "the wall's damage", b.Damage(b.At(c.row, 2).Key), siege.Damage{})
	}
}

func TestDroppedObjectsDo2d10AndMissMoreFrom30Feet(t *testing.T) {
	for stories, need := range map[int]int{2: 12, 3: 14} {
		b := st.NewBattle(t, bfrpg.Game{}, st.Works(t, st.Wall(st.Stories(stories, "hard-stone", 10))))
		a := b.Aim(b.At(0, 2), "dropped-object ac=12")
		st.Equal(t, "damage", a.Damage.String(), "2d10")
		st.Equal(t, "roll", a.Need(0, 0), need)
		st.Equal(t, "roll against a sow", b.Aim(b.At(0, 2), "dropped-object ac=12 sow=yes").Need(0, 0), need+6)
	}
}
