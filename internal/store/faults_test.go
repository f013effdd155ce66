package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"keepwright/costing"
	"keepwright/model"
)

func exec(t *testing.T, lib *Library, statement string) {
	t.Helper()
	_, err := lib.db.Exec(statement)
	must(t, err)
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

// The faults are SQLite's own, brought on by its settings, since a test run as root can write anywhere.
func TestAFailedSaveIsNamedKeptAndTriedAgain(t *testing.T) {
	for want, fault := range map[string]struct {
		begin, end string
		elsewhere  bool
	}{
		"the disk is full":       {`PRAGMA max_page_count = 1`, `PRAGMA max_page_count = 100000`, false},
		"read-only":              {`PRAGMA query_only = on`, `PRAGMA query_only = off`, false},
		"has the library locked": {`BEGIN IMMEDIATE`, `ROLLBACK`, true},
	} {
		lib, saver, _ := autosave(t, ignore)
		exec(t, lib, `PRAGMA busy_timeout = 10`)
		culprit := lib
		if fault.elsewhere {
			culprit = openIn(t, lib.folder)
		}
		exec(t, culprit, fault.begin)
		d := fence("Fort", 20)
		for range 200 {
			d.Extras = append(d.Extras, model.Extra{Name: strings.Repeat("x", 200)})
		}
		saver.Changed(d, costing.Price(d, lib.Book()))
		if err := saver.Flush(); err == nil || !strings.Contains(err.Error(), want) || !saver.Pending() {
			t.Fatalf("want %q; got %v, pending %v", want, err, saver.Pending())
		}
		holds(t, lib, map[string]int64{"Fort": 10})
		exec(t, culprit, fault.end)
		must(t, saver.Flush())
		holds(t, lib, map[string]int64{"Fort": 20})
	}
}

func TestADamagedLibraryIsSetAsideForItsLatestSoundBackup(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"emptied":      func([]byte) []byte { return nil },
		"cut short":    func(b []byte) []byte { return b[:len(b)/2] },
		"not a db":     func(b []byte) []byte { return append([]byte("<html>"), b...) },
		"pages zeroed": func(b []byte) []byte { clear(b[8192:20480]); return b },
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			lib := openIn(t, folder)
			add(t, lib, fence("Fort", 10))
			add(t, lib, fence("Keep", 20))
			must(t, errors.Join(lib.BackUp(), lib.Close()))
			spoilt := spoil(read(t, folder, fileName))
			must(t, os.WriteFile(filepath.Join(folder, fileName), spoilt, 0o600))
			must(t, os.WriteFile(filepath.Join(folder, backupFolder, "library-9999-01-01.db"), spoilt, 0o600))

			_, err := Open(folder)
			damage, ok := errors.AsType[*Damage](err)
			if !ok || damage.Backup == nil || !strings.Contains(err.Error(), folder) ||
				!bytes.Equal(read(t, folder, fileName), spoilt) {
				t.Fatalf("got %v, or the file was changed", err)
			}
			_, err = damage.Recover()
			must(t, err)
			aside := get(filepath.Glob(filepath.Join(folder, "damaged-*", fileName)))(t)
			if len(aside) != 1 || !bytes.Equal(read(t, aside[0]), spoilt) {
				t.Errorf("the damaged file is not kept whole in %v", aside)
			}
			if _, err := damage.Recover(); err == nil {
				t.Error("a second window set the restored library aside")
			}
			holds(t, openIn(t, folder), map[string]int64{"Fort": 10, "Keep": 20})
		})
	}
}

func TestAWeekOfBackupsIsKept(t *testing.T) {
	lib := openIn(t, t.TempDir())
	for day := range 10 {
		lib.now = func() time.Time { return time.Now().AddDate(0, 0, day) }
		add(t, lib, fence("Fort", 10))
	}
	if all := backups(lib.folder); len(all) != 7 || all[0].Name() != "library-"+lib.now().Format(time.DateOnly)+".db" {
		t.Errorf("there are %d backups, the latest %s", len(all), all[0].Name())
	}
}
