package store

import (
	"database/sql"
	"errors"

	"github.com/go-json-experiment/json"

	"keepwright/internal/keepfile"
	"keepwright/internal/siege"
	"keepwright/model"
)

// Siege is a siege under way. It has its own copy of the design, game included,
// so later edits cannot spoil it.
type Siege struct {
	Design *model.Design
	Steps  []siege.Step
}

// Siege returns the siege of a design; its Design is nil if there is none.
func (l *Library) Siege(designID int64) (s Siege, err error) {
	var design, steps []byte
	err = l.db.QueryRow(`SELECT design, steps FROM sieges WHERE design_id = ?`, designID).Scan(&design, &steps)
	if errors.Is(err, sql.ErrNoRows) {
		return s, nil
	}
	if err == nil {
		err = json.Unmarshal(steps, &s.Steps)
	}
	if err == nil {
		s.Design, err = keepfile.Decode(design, l.book)
	}
	return s, err
}

// SaveSiege stores the siege of a design. One with no steps is removed.
func (l *Library) SaveSiege(designID int64, s Siege) error {
	if len(s.Steps) == 0 {
		_, err := l.db.Exec(`DELETE FROM sieges WHERE design_id = ?`, designID)
		return err
	}
	design, err := keepfile.Compact(s.Design)
	if err != nil {
		return err
	}
	steps, err := json.Marshal(s.Steps)
	if err == nil {
		_, err = l.db.Exec(`INSERT OR REPLACE INTO sieges VALUES (?, ?, ?)`, designID, string(design), string(steps))
	}
	return err
}
