package quiet

import (
	"io"
	"log"
	"os"
	"testing"
)

// writerAtStart is read in an init that runs after the package's own, so that the test can be repeated.
var writerAtStart io.Writer

func init() { writerAtStart = log.Writer() }

func TestTheLoggerIsSilentUntilEnd(t *testing.T) {
	if writerAtStart != io.Discard {
		t.Error("the logger was not silenced")
	}
	End()
	if log.Writer() != os.Stderr {
		t.Error("the logger does not write to standard error after End")
	}
}
