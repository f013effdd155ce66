package background

import (
	"context"
	"slices"
	"testing"
	"time"
)

// window stands for the toolkit: it queues what is posted until the test runs it.
type window struct {
	*Runner
	posted chan func()
}

func newWindow() window {
	posted := make(chan func(), 16)
	w := window{Runner: NewRunner(func(do func()) { posted <- do }), posted: posted}
	w.Patience = 0
	return w
}

func (w window) runPosted() {
	w.Wait()
	for len(w.posted) > 0 {
		(<-w.posted)()
	}
}

func answer(word string) func(context.Context) (string, error) {
	return func(context.Context) (string, error) { return word, nil }
}

func TestAResultThatIsOvertakenOnItsWayIsNeverShown(t *testing.T) {
	w := newWindow()
	task := w.NewTask()
	var shown []string
	show := func(word string, _ error) { shown = append(shown, word) }
	Start(task, answer("stale"), show)
	w.Wait()
	Start(task, answer("fresh"), show)
	w.runPosted()
	if !slices.Equal(shown, []string{"fresh"}) || task.Busy() {
		t.Errorf("shown %q, busy %v", shown, task.Busy())
	}
}

func TestQuickWorkIsShownAtOnceAndOnlyOnce(t *testing.T) {
	w := newWindow()
	w.Patience = time.Hour
	times := 0
	Start(w.NewTask(), answer("quick"), func(string, error) { times++ })
	atOnce := times
	w.runPosted()
	if atOnce != 1 || times != 1 {
		t.Errorf("shown %d times at once and %d in all", atOnce, times)
	}
}

func TestCancellingOrQuittingStopsTheWorkAndPostsNothing(t *testing.T) {
	for name, stop := range map[string]func(window, *Task){
		"cancel": func(_ window, task *Task) { task.Cancel() },
		"quit":   func(w window, _ *Task) { w.Stop() },
	} {
		w := newWindow()
		task := w.NewTask()
		begun := make(chan struct{})
		Start(task, func(ctx context.Context) (string, error) {
			close(begun)
			<-ctx.Done()
			return "", ctx.Err()
		}, func(string, error) {})
		<-begun
		stop(w, task)
		w.Wait()
		if len(w.posted) > 0 {
			t.Errorf("%s: the result was posted", name)
		}
	}
}

func TestNothingReachesTheToolkitAfterQuitting(t *testing.T) {
	w := newWindow()
	w.Post(func() { t.Error("what was posted before quitting ran after it") })
	w.Stop()
	close(w.posted) // The toolkit does this, and a send would panic.
	w.Post(func() { t.Error("what was posted after quitting ran") })
	w.runPosted()
}
