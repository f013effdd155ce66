package store

import "database/sql"

// Settings are read once and written in the background, so that a locked
// library never holds up the window for a preference.

func (l *Library) readSettings() error {
	type setting struct{ key, value string }
	settings, err := rowsOf(l.db, func(row *sql.Rows, s *setting) error { return row.Scan(&s.key, &s.value) },
		`SELECT key, value FROM settings`)
	for _, s := range settings {
		l.settings.Store(s.key, s.value)
	}
	return err
}

// Setting returns a remembered preference, or "" if there is none.
func (l *Library) Setting(key string) string {
	value, _ := l.settings.Load(key)
	text, _ := value.(string)
	return text
}

// SetSetting remembers a preference. One that cannot be stored still holds until the program ends,
// which is not worth interrupting the user for.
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
