package store

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	process "os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"keepwright/costing"
	"keepwright/model"
)

const victimFolder = "KEEPWRIGHT_TEST_SAVES_IN"

func TestMain(m *testing.M) {
	if folder := os.Getenv(victimFolder); folder != "" {
		panic(saveUntilKilled(folder))
	}
	os.Exit(m.Run())
}

// nth is the design of the nth save. It spans many pages, and each of them says n.
func nth(n int64) *model.Design {
	d := fence("Fort", 10)
	d.Budget = n
	for range 100 {
		d.Extras = append(d.Extras, model.Extra{Name: fmt.Sprintf("%0200d", n), GP: n})
	}
	return d
}

// saveUntilKilled prints the number of each save once it is acknowledged.
func saveUntilKilled(folder string) error {
	lib, err := Open(folder)
	if err != nil {
		return err
	}
	r, err := lib.Find("Fort")
	for err == nil {
		fmt.Println(r.Design.Budget)
		r.Design = nth(r.Design.Budget + 1)
		r, err = lib.Save(r, costing.Price(r.Design, lib.Book()))
	}
	return err
}

// killWhileSaving returns the last save that the program acknowledged.
func killWhileSaving(t *testing.T, folder string, after time.Duration) int64 {
	victim := process.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimFolder+"="+folder), os.Stderr
	pipe, err := victim.StdoutPipe()
	must(t, err)
	must(t, victim.Start())
	out := bufio.NewReader(pipe)
	_, err = out.Peek(1)
	must(t, err)
	time.Sleep(after)
	must(t, victim.Process.Kill())
	said, err := io.ReadAll(out)
	must(t, err)
	_ = victim.Wait() // it was killed
	lines := strings.Fields(string(said))
	last, err := strconv.ParseInt(lines[len(lines)-1], 10, 64)
	must(t, err)
	return last
}

func TestTwoHundredKillsLoseNoAcknowledgedSave(t *testing.T) {
	folder, random, midWrite := t.TempDir(), rand.New(rand.NewPCG(1, 2)), 0
	add(t, openIn(t, folder), nth(0))
	for range 200 {
		acknowledged := killWhileSaving(t, folder, time.Duration(random.Int64N(int64(20*time.Millisecond))))
		if _, err := os.Stat(folder + "/library.db-journal"); err == nil {
			midWrite++
		}
		lib, err := Open(folder)
		must(t, err)
		var verdict string
		must(t, lib.db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
		r, err := lib.Find("Fort")
		must(t, err)
		n := r.Design.Budget
		if verdict != "ok" || n != acknowledged && n != acknowledged+1 {
			t.Fatalf("the check says %q, and the library holds save %d after %d was acknowledged",
				verdict, n, acknowledged)
		}
		holds(t, lib, map[string]int64{"Fort": 10 + 100*n})
		must(t, lib.Close())
	}
	t.Logf("%d kills left a journal", midWrite)
}
