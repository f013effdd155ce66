package change

import (
	"keepwright/internal/design/check"
	"keepwright/internal/design/takeoff"
	"keepwright/internal/edit/document"
)

// carryTracings keeps tracings under their floors, after an edit has put in a story above the one shown or has taken
// that one out. The tracing of a story that has gone is hidden, so that it does not lie over the next one's.
func carryTracings(x *document.Edit) {
	if len(x.Tracings) == 0 {
		return
	}
	var shown int64
	for _, level := range x.Before.Survey.Levels() {
		if level.Z <= x.Before.Level && level.Story > 0 {
			shown = int64(level.Story)
		}
	}
	roofs := roofStory(x.Before.Survey)
	// A picture above the top story is waiting for its floor to be built, so a change at the top leaves it alone.
	if shown == 0 || shown >= roofs-1 {
		return
	}
	// The edit has not been checked yet, so only what can be measured is counted.
	sound, _ := check.Priceable(x.Design, x.Estimate.Book())
	gained := roofStory(takeoff.Remeasure(sound, x.Before.Survey)) - roofs
	for i, tracing := range x.Tracings {
		switch {
		case tracing.Story > shown:
			x.Tracing(i).Story = max(tracing.Story+gained, shown)
		case tracing.Story == shown && gained < 0:
			x.Tracing(i).Hidden = true
		}
	}
}

func roofStory(survey *takeoff.Survey) int64 {
	levels := survey.Levels()
	return int64(levels[len(levels)-1].Story)
}
