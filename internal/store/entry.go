package store

import (
	"database/sql"
	"time"

	"keepwright/costing"
	"keepwright/internal/design/humanize"
)

const (
	timeForm     = "2 Jan 2006, 15:04"
	entryColumns = `total_gp, coin, working_days, complete, updated_at`
)

// Entry is a line in the library, the bin or a design's history.
type Entry struct {
	ID          int64     `json:"-"`
	Name        string    `json:"name"`
	Total       int64     `json:"total_gp"`
	Coin        string    `json:"coin"`
	WorkingDays int64     `json:"working_days"`
	Complete    bool      `json:"complete"`
	Updated     time.Time `json:"updated,omitzero"`
}

// EntryOf returns the line for a design that is not stored.
func EntryOf(e *costing.Estimate) Entry {
	return Entry{Name: e.Name, Total: e.Total, Coin: e.Coin, WorkingDays: e.WorkingDays, Complete: e.Complete}
}

// entries reads an id, a name and the entryColumns.
func (l *Library) entries(query string, arg any) ([]Entry, error) {
	return rowsOf(l.db, func(row *sql.Rows, e *Entry) error {
		var updated int64
		err := row.Scan(&e.ID, &e.Name, &e.Total, &e.Coin, &e.WorkingDays, &e.Complete, &updated)
		e.Updated = time.UnixMilli(updated)
		return err
	}, query, arg)
}

// Summary gives an entry's price and build time in words.
func (e Entry) Summary() string {
	if !e.Complete {
		return humanize.Money(e.Total, e.Coin) + ", incomplete"
	}
	return humanize.Money(e.Total, e.Coin) + ", " + humanize.Count(e.WorkingDays, "day")
}

// When gives the time of an entry's last change in words.
func (e Entry) When() string { return e.Updated.Format(timeForm) }
