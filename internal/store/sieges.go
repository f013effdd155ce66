package store

import (
	"database/sql"
	"errors"

	"github.com/go-json-experiment/json"

	"keepwright/internal/siege"
	"keepwright/model"
	"keepwright/model/keepfile"
)

// Siege is a siege under way. It has its own copy of the design, game included,
// so later edits cannot spoil it.
type Siege struct {
	Design *model.Design
	Steps  []siege.Step
}

// Siege returns the siege of a design; its Design is nil if there is none.
func (l *Library) Siege(designID int64) (s Siege, err error) {
	design, steps, err := storedSiege(l.db, designID)
	if l.sieges.Store(designID, steps); err != nil || steps == "" {
		return s, explain(err)
	}
	if err = json.Unmarshal([]byte(steps), &s.Steps); err == nil {
		s.Design, err = keepfile.Decode([]byte(design))
	}
	return s, err
}

func storedSiege(db querier, designID int64) (design, steps string, err error) {
	err = db.QueryRow(`SELECT design, steps FROM sieges WHERE design_id = ?`, designID).Scan(&design, &steps)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return design, steps, err
}

// SaveSiege stores the siege of a design, unless another program has changed it
// since this one last looked. One with no steps is removed.
func (l *Library) SaveSiege(designID int64, s Siege) (err error) {
	var design, steps []byte
	if len(s.Steps) > 0 {
		if design, err = keepfile.EncodeCompact(s.Design); err == nil {
			steps, err = json.Marshal(s.Steps)
		}
		if err != nil {
			return err
		}
	}
	err = l.write(func(tx *sql.Tx) error {
		_, stored, err := storedSiege(tx, designID)
		switch seen, _ := l.sieges.LoadOrStore(designID, ""); {
		case err != nil:
		case seen != stored:
			err = errors.New("another Keepwright has changed this siege; open the design again to follow it")
		case steps == nil:
			_, err = tx.Exec(`DELETE FROM sieges WHERE design_id = ?`, designID)
		default:
			_, err = tx.Exec(`INSERT OR REPLACE INTO sieges VALUES (?, ?, ?)`, designID, string(design), string(steps))
		}
		return err
	})
	if err == nil {
		l.sieges.Store(designID, string(steps))
	}
	return err
}
