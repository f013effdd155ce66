package labour_test

import (
	"testing"

	"keepwright/internal/pricing/bfrpg/labour"
)

// The book's example is 39,296 worker-days, whose square root is 198.2.
func TestTheBooksExampleTakes198Days(t *testing.T) {
	const workerDays = 39296
	for crew, want := range map[int64]int64{100: 393, 198: 198, 5000: 198} {
		if got := labour.Days(workerDays, crew); got != want {
			t.Errorf("%d workers take %d days, want %d", crew, got, want)
		}
	}
	if got := labour.LargestCrew(workerDays); got != 198 {
		t.Errorf("the largest useful crew is %d, want 198", got)
	}
}

func TestNoWorkTakesNoCrewAndNoTime(t *testing.T) {
	if crew, days := labour.LargestCrew(0), labour.Days(0, 0); crew != 0 || days != 0 {
		t.Errorf("%d workers and %d days", crew, days)
	}
}
