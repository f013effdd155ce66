package store

import "database/sql"

// Settings are read once and written in the background, so that a locked
// library never holds up the window for a preference.

func (l *Library) readSettings() error {
	pairs, err := rowsOf(l.db, func(row *sql.Rows, pair *[2]string) error { return row.Scan(&pair[0], &pair[1]) }, `SELECT key, value FROM settings`)
	for _, pair := range pairs {
		l.settings.Store(pair[0], pair[1])
	}
	return err
}

// Setting returns a remembered preference, or "" if there is none.
func (l *Library) Setting(key string) string {
	value, _ := l.settings.Load(key)
	text, _ := value.(string)
	return text
}

// SetSetting remembers a preference. Failing to is not worth an interruption.
func (l *Library) SetSetting(key, value string) {
	if l.Setting(key) == value {
		return
	}
	l.settings.Store(key, value)
	l.background.Go(func() {
		_ = l.transact(func(tx *sql.Tx) error {
			_, err := tx.Exec(`INSERT OR REPLACE INTO settings VALUES (?, ?)`, key, l.Setting(key))
			return err
		})
	})
}
