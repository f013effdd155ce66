package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"
)

// documentDate returns the present time, or the one that SOURCE_DATE_EPOCH fixes for a repeatable build.
func documentDate() (time.Time, error) {
	const lastSecond = 253402300799 // A PDF date has four digits for the year.
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return time.Now().UTC(), nil
	}
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if err != nil || seconds < 0 || seconds > lastSecond {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH is %q, which is not a date in whole seconds since 1970",
			epoch)
	}
	return time.Unix(seconds, 0).UTC(), nil
}

// writeUnscaled writes a finished document with a request that viewers print it at its true size, since an inch on a
// plan must be an inch on paper. gofpdf has no call for that. It writes the catalog last, so an entry added there
// moves only the cross-reference table, whose offset ends the file.
func writeUnscaled(out io.Writer, document []byte) error {
	const (
		header     = "%PDF-1.6" // PrintScaling came with this version.
		preference = "/ViewerPreferences << /PrintScaling /None >>\n"
	)
	catalog := bytes.LastIndex(document, []byte("/Type /Catalog\n"))
	table := bytes.LastIndex(document, []byte("\nxref\n")) + 1
	ending := bytes.LastIndex(document, []byte("startxref\n"))
	if catalog < len(header) || table < catalog || ending < table {
		return errors.New("the PDF library wrote no catalog at the end of the document")
	}
	_, err := fmt.Fprintf(out, "%s%s%s%sstartxref\n%d\n%%%%EOF\n",
		header, document[len(header):catalog], preference, document[catalog:ending], table+len(preference))
	return err
}
