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
func (l *Library) Siege(designID int64) (Siege, error) {
	design, steps, err := storedSiege(l.db, designID)
	l.sieges.Store(designID, steps)
	if err != nil || steps == "" {
		return Siege{}, explain(err)
	}
	var s Siege
	if err := json.Unmarshal([]byte(steps), &s.Steps); err != nil {
		return s, err
	}
	s.Design, err = keepfile.Decode([]byte(design))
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
func (l *Library) SaveSiege(designID int64, s Siege) error {
	design, steps, err := s.encode()
	if err != nil {
		return err
	}
	err = l.write(func(tx *sql.Tx) error {
		_, stored, err := storedSiege(tx, designID)
		if err != nil {
			return err
		}
		if seen, _ := l.sieges.LoadOrStore(designID, ""); seen != stored {
			return errors.New("another Keepwright has changed this siege; open the design again to follow it")
		}
		if steps == "" {
			_, err = tx.Exec(`DELETE FROM sieges WHERE design_id = ?`, designID)
			return err
		}
		_, err = tx.Exec(`INSERT OR REPLACE INTO sieges VALUES (?, ?, ?)`, designID, design, steps)
		return err
	})
	if err == nil {
		l.sieges.Store(designID, steps)
	}
	return err
}

// encode returns the siege as it is stored. Both texts are empty if it has no steps.
func (s Siege) encode() (design, steps string, err error) {
	if len(s.Steps) == 0 {
		return "", "", nil
	}
	file, err := encodeUntraced(s.Design)
	if err != nil {
		return "", "", err
	}
	log, err := json.Marshal(s.Steps)
	return string(file), string(log), err
}
