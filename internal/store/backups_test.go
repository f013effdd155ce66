package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// work opens the library, adds a design for each name, and backs it up as a closing window does.
func work(t *testing.T, folder string, names ...string) {
	t.Helper()
	lib := get(Open(folder))(t)
	for _, name := range names {
		add(t, lib, fence(name, 10))
	}
	must(t, errors.Join(lib.BackUp(), lib.Close()))
}

func damageIn(t *testing.T, folder string) *Damage {
	t.Helper()
	_, err := Open(folder)
	damage, ok := errors.AsType[*Damage](err)
	if !ok {
		t.Fatalf("opening gave %v", err)
	}
	return damage
}

// copyOf returns a backup that is kept outside the library's folder.
func copyOf(t *testing.T, backup Backup) Backup {
	path := filepath.Join(t.TempDir(), "copy.db")
	must(t, os.WriteFile(path, read(t, backup.Path), 0o600))
	return get(FindBackup(t.TempDir(), path))(t)
}

func TestAMissingLibraryOffersItsBackup(t *testing.T) {
	folder := t.TempDir()
	work(t, folder, "Fort", "Keep")
	must(t, os.Remove(filepath.Join(folder, fileName)))
	damage := damageIn(t, folder)
	if !damage.Missing || damage.Backup.Designs != 2 || exists(filepath.Join(folder, fileName)) {
		t.Fatalf("got %+v, or a library was created", damage)
	}
	get(damage.Recover())(t)
	work(t, folder, "Tower")
	holds(t, openIn(t, folder), map[string]int64{"Fort": 10, "Keep": 10, "Tower": 10})
	if all := Backups(folder); len(all) != 1 || all[0].Designs != 3 {
		t.Errorf("the restored library did not renew its own backup: %+v", all)
	}
}

func TestNoOtherLibraryReplacesOrDropsABackup(t *testing.T) {
	for name, replace := range map[string]func(folder string, earlier Backup){
		"an empty one": func(folder string, _ Backup) {
			must(t, os.Remove(filepath.Join(folder, fileName)))
			get(damageIn(t, folder).StartEmpty())(t)
		},
		"one in format 1": func(folder string, _ Backup) {
			must(t, os.WriteFile(filepath.Join(folder, fileName), read(t, "testdata/format-1", fileName), 0o600))
		},
		"its earlier self, copied by hand": func(folder string, earlier Backup) {
			must(t, os.WriteFile(filepath.Join(folder, fileName), read(t, earlier.Path), 0o600))
		},
	} {
		folder := t.TempDir()
		work(t, folder, "Fort")
		earlier := copyOf(t, Backups(folder)[0])
		work(t, folder, "Keep")
		precious := Backups(folder)[0].Path
		before := read(t, precious)

		replace(folder, earlier)
		lib := openIn(t, folder)
		for day := range backupDays + 1 {
			lib.now = func() time.Time { return time.Now().AddDate(0, 0, day) }
			add(t, lib, fence("Hut", 10))
			must(t, lib.BackUp())
		}
		daily := get(filepath.Glob(filepath.Join(folder, backupFolder, dailyPrefix+"*")))(t)
		if !bytes.Equal(read(t, precious), before) || len(daily) != backupDays+1 {
			t.Errorf("%s replaced the backup, or did not keep a week of its own: %q", name, daily)
		}
	}
}

func TestAFailedBackupIsReportedAndStaysDue(t *testing.T) {
	for _, restart := range []bool{false, true} {
		folder := t.TempDir()
		obstacle := filepath.Join(folder, backupFolder)
		must(t, os.WriteFile(obstacle, nil, 0o600))
		lib := openIn(t, folder)
		add(t, lib, fence("Fort", 10))
		if lib.BackupError() == nil || lib.BackUp() == nil {
			t.Fatal("the failure was forgotten")
		}
		must(t, os.Remove(obstacle))
		if restart {
			lib = openIn(t, folder)
		}
		must(t, errors.Join(lib.BackUp(), lib.BackupError()))
		if all := Backups(folder); len(all) != 1 || all[0].Designs != 1 {
			t.Errorf("with restart %v the backups are %+v", restart, all)
		}
	}
}

// crashMidSave leaves the files as a crash does after a large save has begun to reach the disk.
func crashMidSave(t *testing.T, folder string) {
	path := filepath.Join(folder, fileName)
	lib := get(Open(folder))(t)
	exec(t, lib, `PRAGMA cache_size = 1; BEGIN; UPDATE designs SET body = hex(zeroblob(200000))`)
	torn := read(t, path)
	journal := read(t, path+"-journal")
	must(t, lib.Close())
	must(t, os.WriteFile(path, torn, 0o600))
	must(t, os.WriteFile(path+"-journal", journal, 0o600))
}

func TestARestoreIsSafeFromALeftOverJournalAndCanBeUndone(t *testing.T) {
	for _, missing := range []bool{false, true} {
		folder := t.TempDir()
		work(t, folder, "Fort")
		earlier := copyOf(t, Backups(folder)[0])
		work(t, folder, "Keep", "Tower")
		crashMidSave(t, folder)
		if missing {
			must(t, os.Remove(filepath.Join(folder, fileName)))
		}
		get(Restore(folder, earlier))(t)
		lib := openIn(t, folder)
		holds(t, lib, map[string]int64{"Fort": 10})
		if !bytes.Equal(read(t, folder, fileName), read(t, earlier.Path)) {
			t.Error("the restored library is not the backup")
		}

		later := Backups(folder)[0]
		if strings.Contains(later.Path, "before-restore") == missing {
			t.Errorf("the latest backup is %s", later.Path)
		}
		_, err := Restore(folder, later)
		if err == nil || !strings.Contains(err.Error(), "has the library open") {
			t.Errorf("restoring under an open library gave %v", err)
		}
		must(t, lib.Close())
		get(Restore(folder, later))(t)
		holds(t, openIn(t, folder), map[string]int64{"Fort": 10, "Keep": 10, "Tower": 10})
	}
}

func TestARestoreFollowsALinkedLibrary(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(folder, fileName)
	target := filepath.Join(t.TempDir(), "elsewhere.db")
	must(t, os.Symlink(target, link))
	work(t, folder, "Fort")
	must(t, os.Remove(target))
	get(damageIn(t, folder).Recover())(t)
	if get(os.Readlink(link))(t) != target {
		t.Error("the link was changed")
	}
	holds(t, openIn(t, folder), map[string]int64{"Fort": 10})
}

func TestOnlyALibraryThatCanBeOpenedIsABackup(t *testing.T) {
	newer := frozenLibrary(t)
	must(t, upgrade(t, newer, `SELECT 1;`))
	for path, want := range map[string]string{
		everyField:                     "not a library",
		"nowhere.db":                   "no such backup",
		filepath.Join(newer, fileName): "newer Keepwright",
	} {
		_, err := FindBackup(t.TempDir(), path)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", path, err, want)
		}
	}
}

func TestAFormat1LibraryIsBackedUpUpgradedAndSyncedInFull(t *testing.T) {
	lib := openIn(t, frozenLibrary(t))
	var version, synchronous int
	must(t, lib.db.QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&version))
	must(t, lib.db.QueryRow(`PRAGMA synchronous`).Scan(&synchronous))
	const extra = 3
	before := get(FindBackup(lib.folder, "before-format-2.db"))(t)
	if version != format || synchronous != extra || before.Designs != 3 {
		t.Errorf("the format is %d, synchronous is %d, and the backup is %+v", version, synchronous, before)
	}
}
