package selection

import "keepwright/internal/design/geom"

// Foreground returns the sheet that clicks and new items reach first. It is the finished stronghold, unless a
// replaced structure is selected, which then stands in place of its successors.
func (s Set) Foreground() Sheet {
	sheet := s.Sheet
	for _, r := range s.Refs {
		if m := s.Survey.Structure(r.ID); m != nil && m.Replaced {
			sheet.Survey = s.Survey.While(m)
			return sheet
		}
	}
	sheet.Survey = s.Survey.Finished()
	return sheet
}

// At returns the topmost thing under a point, looking in the foreground first. The pointer's reach is in feet.
func (s Set) At(p geom.Pt, reach float64) (Ref, bool) {
	front := s.Foreground()
	r, found := front.At(p, reach)
	if front.Survey == s.Survey || found && !r.InOpen() {
		return r, found
	}
	return s.Sheet.At(p, reach)
}
