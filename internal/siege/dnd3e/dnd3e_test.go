package dnd3e_test

import (
	"fmt"
	"testing"

	"keepwright/internal/siege"
	"keepwright/internal/siege/dnd3e"
	st "keepwright/internal/siege/siegetest"
)

// masonry is a wall of three courses, with more fields for its wall type. At 1' thick it is the text's 90 hp wall.
func masonry(t *testing.T, thickness int, fields string) *st.Battle {
	defense := `"walls": [{"material": "brick"` + fields + `}]`
	return st.NewBattle(t, dnd3e.Game{}, st.Defended(t, defense, st.Wall(st.Stories(3, "brick", thickness))))
}

func blow(damage int) string { return fmt.Sprint("sonic damage=", damage) }

// taken lists the damage to a course.
func taken(b *st.Battle, row int) (damage [5]int) {
	for column := range damage {
		damage[column] = b.Damage(b.At(row, column).Key)[0]
	}
	return damage
}

func TestHitPointsGrowWithThicknessButHardnessDoesNot(t *testing.T) {
	for thickness, hp := range map[int]int{1: 90, 3: 270, 10: 900} {
		b := masonry(t, thickness, "")
		r := b.Game.Rate(b.Works, b.At(0, 2))
		st.Equal(t, fmt.Sprint(thickness, "' thick"), [2]int{r.HP, r.Hardness}, [2]int{hp, 8})
	}
}

func TestHardnessCountsForEachBlow(t *testing.T) {
	b := masonry(t, 1, "")
	b.Do(b.At(0, 0), blow(10))
	st.Equal(t, "10 against hardness 8", taken(b, 0)[0], 2)
	wood := masonry(t, 1, `, "row": "wood"`)
	wood.Do(wood.At(0, 0), blow(4))
	wood.Do(wood.At(0, 0), blow(4))
	st.Equal(t, "4 twice against hardness 5", taken(wood, 0)[0], 0)
	st.Says(t, wood.Aim(wood.At(0, 0), "melee-weapon damage=1d4").Hopeless(), "no damage")
	st.Says(t, b.Aim(b.At(0, 0), "melee-weapon damage=1d8").Hopeless(), "no damage")
	iron := masonry(t, 1, `, "row": "iron"`)
	st.Equal(t, "a greataxe against iron", iron.Aim(iron.At(0, 0), "melee-weapon damage=1d12").Hopeless(), "")
}

func TestDamageIsDividedBeforeHardness(t *testing.T) {
	b := masonry(t, 1, "")
	for attack, want := range map[string]int{
		"siege-weapon":  33,
		"melee-weapon":  33,
		"sonic":         33,
		"ranged-weapon": 12,
		"acid":          12,
		"fire":          12,
		"lightning":     12,
		"cold":          2,
	} {
		st.Equal(t, "41 of "+attack, b.Aim(b.At(0, 2), attack+" damage=10d6").Net(41, 0), want)
	}
}

func TestWallIsACMinus3AndTakesNoCriticals(t *testing.T) {
	b := masonry(t, 1, "")
	st.Says(t, b.Do(b.At(0, 2), "siege-weapon damage=6d6 attack-bonus=-10", 20, 18), "needing 7:", "It takes 10 hp")
	st.Says(t, st.Table(t, b.Works, b.Game, "Stages, rubble and saves").Note, "AC -3, a door 4 and a window 5")
}

func TestStagesComeAt10And50And75Percent(t *testing.T) {
	for damage, want := range map[int]string{
		8:  "",
		9:  "scarred",
		44: "scarred",
		45: "cracked",
		67: "cracked",
		68: "holed",
		89: "holed",
		90: "destroyed",
	} {
		b := masonry(t, 1, "")
		b.Do(b.At(0, 2), blow(damage+8))
		st.Equal(t, fmt.Sprint(damage, " of 90"), b.State(b.At(0, 2)).Name, want)
	}
	b := masonry(t, 1, "")
	st.Says(t, st.Text(st.Table(t, b.Works, b.Game, "Stages, rubble and saves")),
		"|1' brick|9|45|68|90|2d6|Always fail|")
}

func TestDestroyedSectionDoes1ToEachSideAnd37Above(t *testing.T) {
	b := masonry(t, 1, "")
	b.Do(b.At(0, 2), blow(98))
	st.Equal(t, "courses", [3][5]int{taken(b, 0), taken(b, 1), taken(b, 2)},
		[3][5]int{{0, 1, 90, 1, 0}, {0, 0, 37, 0, 0}, {0, 0, 37, 0, 0}})
	b.Do(b.At(1, 2), blow(61))
	st.Equal(t, "the third course, once the second falls too", taken(b, 2), [5]int{0, 0, 74, 0, 0})
}

func TestCollateralDamageCanBringDownTheNextSection(t *testing.T) {
	b := masonry(t, 1, "")
	b.Do(b.At(1, 2), blow(61))
	b.Do(b.At(0, 2), blow(98))
	st.Equal(t, "upper courses", [2][5]int{taken(b, 1), taken(b, 2)}, [2][5]int{{0, 1, 90, 1, 0}, {0, 0, 74, 0, 0}})
}

func TestLeftOverDamageMeetsTheNextLayersHardness(t *testing.T) {
	b := masonry(t, 1, `, "facing": "wood"`) // 60 hp and hardness 5, before 90 and 8
	a := b.Aim(b.At(0, 2), blow(1))
	st.Equal(t, "hit points", a.Goal, 150)
	for _, c := range []struct{ damage, taken, want int }{
		{damage: 30, taken: 0, want: 25},
		{damage: 70, taken: 0, want: 60},
		{damage: 85, taken: 0, want: 72},
		{damage: 30, taken: 50, want: 17},
		{damage: 30, taken: 60, want: 22},
	} {
		st.Equal(t, fmt.Sprint(c.damage, " after ", c.taken), a.Net(c.damage, c.taken), c.want)
	}
	st.Says(t, b.Aim(b.At(0, 2), "melee-weapon damage=1d8").Hopeless(), "no damage")
}

func TestRubbleGainsADieFor50HitPointsUpToTen(t *testing.T) {
	for thickness, dice := range map[int]string{1: "2d6", 3: "6d6", 10: "10d6"} {
		b := masonry(t, thickness, "")
		st.Says(t, b.Do(b.At(2, 2), blow(999)), "take "+dice+" of rubble", "DC 15")
	}
}

func TestOnlyMagicWallsSaveAt2PlusCasterLevel(t *testing.T) {
	plain, magic := masonry(t, 1, ""), masonry(t, 1, `, "caster_level": 7`)
	st.Says(t, plain.Aim(plain.At(0, 2), "saving-throw dc=20").Cannot, "always fails")
	st.Says(t, magic.Do(magic.At(0, 2), "saving-throw dc=20", 11), "needing 11: it succeeds")
	st.Equal(t, "damage from a save", magic.Damage(magic.At(0, 2).Key), siege.Damage{})
}
