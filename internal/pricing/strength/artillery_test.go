package strength_test

import (
	"testing"

	"keepwright/internal/pricing/strength"
	st "keepwright/internal/siege/siegetest"
)

func TestDesignerGivesTheTextsTwoEngines(t *testing.T) {
	st.Says(t, strength.Engines()[0].Working(), "4,009 J", "5' radius", "11.1 damage", "3d6")
	st.Says(t, strength.Engines()[1].Working(), "200,455 J", "20' radius", "34.7 damage", "10d6")
}

func TestDesignerRoundsToTheNearestDie(t *testing.T) {
	// 25 kg x 9.8 x 400 / 2 = 49,000 J; / (4.6 x 314.16) = 33.9, which is 9.7 dice.
	st.Says(t, strength.Engine{Pounds: 55, Yards: 400, Blast: 10}.Working(), "49,000 J", "33.9 damage", "10d6")
}
