package store

import (
	"sync"
	"time"

	"keepwright/costing"
	"keepwright/model"
)

const (
	// saveDelay lets a burst of edits share one write, well inside a second.
	saveDelay  = 250 * time.Millisecond
	retryDelay = 3 * time.Second
)

// Autosaver saves one open design in the background.
type Autosaver struct {
	lib    *Library
	report func(Record, error)

	writing sync.Mutex // held through a write; guards record and begun
	record  Record
	// begun is set once the design as it was opened is in its history.
	begun bool

	mu       sync.Mutex // guards the rest, and is never held through a write
	design   *model.Design
	estimate *costing.Estimate
	timer    *time.Timer
}

// Autosave starts saving a design. report is called after each attempt, often
// on another goroutine.
func (l *Library) Autosave(r Record, report func(Record, error)) *Autosaver {
	return &Autosaver{lib: l, record: r, report: report}
}

// Changed queues the design's latest state, which must not be changed afterwards.
func (a *Autosaver) Changed(d *model.Design, estimate *costing.Estimate) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.design = d
	a.estimate = estimate
	a.schedule(saveDelay)
}

func (a *Autosaver) schedule(delay time.Duration) {
	if a.timer == nil {
		a.timer = time.AfterFunc(delay, func() { _ = a.Flush() }) // Flush reports its own failure.
	}
}

// Pending reports whether there is work that is not yet in the library.
func (a *Autosaver) Pending() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.design != nil
}

// Abandon drops work that could not be saved, and stops trying.
func (a *Autosaver) Abandon() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.design = nil
}

// Flush saves what is queued now. After a failure it stays queued and is tried again.
func (a *Autosaver) Flush() error {
	a.writing.Lock()
	defer a.writing.Unlock()
	a.mu.Lock()
	d := a.design
	estimate := a.estimate
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
	a.mu.Unlock()
	if d == nil {
		return nil
	}

	// The stored name stands, so that undoing an edit does not also undo a renaming.
	named := new(*d)
	named.Name = a.record.Design.Name
	saved, err := a.save(named, estimate)

	a.mu.Lock()
	if err != nil {
		a.schedule(retryDelay)
	} else {
		a.record = saved
		if a.design == d { // Otherwise a later edit is waiting.
			a.design = nil
		}
	}
	a.mu.Unlock()
	a.report(a.record, err)
	return err
}

func (a *Autosaver) save(d *model.Design, estimate *costing.Estimate) (Record, error) {
	if !a.begun {
		if _, err := a.lib.Keep(a.record.ID); err != nil {
			return Record{}, err
		}
		a.begun = true
	}
	return a.lib.Save(Record{ID: a.record.ID, Revision: a.record.Revision, Design: d}, estimate)
}

// Keep saves what is queued and puts it in the history. It returns that revision's ID.
func (a *Autosaver) Keep() (int64, error) {
	if err := a.Flush(); err != nil {
		return 0, err
	}
	a.writing.Lock()
	defer a.writing.Unlock()
	return a.lib.Keep(a.record.ID)
}

// Rename saves what is queued, then renames the design.
func (a *Autosaver) Rename(name string) (Record, error) {
	if err := a.Flush(); err != nil {
		return Record{}, err
	}
	a.writing.Lock()
	defer a.writing.Unlock()
	renamed, err := a.lib.Rename(a.record.ID, name)
	if err != nil {
		return Record{}, err
	}
	// A gap in the revisions is another program's work, which the next save must not overwrite.
	if renamed.Revision == a.record.Revision+1 {
		a.record.Revision++
	}
	a.record.Design = renamed.Design
	return renamed, nil
}
