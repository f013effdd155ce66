package siege_test

import (
	"testing"

	"keepwright/internal/siege/bfrpg"
	st "keepwright/internal/siege/siegetest"
)

func TestSummaryJoinsOnlyNeighbouringStoriesOfOneKind(t *testing.T) {
	const stone, brick = `{"material": "hard-stone", "thickness": 5}`, `{"material": "brick", "thickness": 5}`
	w := st.Works(t, st.Keep(50, `"stories": [`+stone+","+stone+","+stone+","+brick+","+stone+`]`))
	st.Equal(t, "summary", st.Text(st.Table(t, w, bfrpg.Game{}, "Each 10' section")), `
|Keep|1 to 3|5' hard stone|90 hp, hardness 16|
|Keep|4|5' brick|50 hp, hardness 8|
|Keep|5|5' hard stone|90 hp, hardness 16|
`)
}

func TestOnlyASectionThatStandsForItsKindIsTypical(t *testing.T) {
	w := st.Works(t, st.Wall(st.Stories(1, "brick", 1)))
	st.Equal(t, "a command's target", w.Forts[0].Typical(0)[0].Typical, true)
	st.Equal(t, "a section of the grid", st.North(t, w, 0, 0).Typical, false)
}
