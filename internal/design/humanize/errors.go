package humanize

import (
	"errors"
	"strings"
)

// lengthError is an error that quotes lengths. It reads in feet, as a file does, until it is restated.
type lengthError struct {
	error
	in func(Units) error
}

func (e *lengthError) Unwrap() error { return e.error }

// LengthError returns an error that Restate can put into either system. It is for code, such as a check, that serves
// both the file and the window.
func LengthError(in func(Units) error) error { return &lengthError{error: in(Imperial), in: in} }

// restated is an error in other words.
type restated struct {
	text  string
	cause error
}

func (e *restated) Error() string { return e.text }
func (e *restated) Unwrap() error { return e.cause }

// Restate puts the lengths of a LengthError into the system, and keeps the words that were wrapped round it. Any other
// error comes back as it is.
func (u Units) Restate(err error) error {
	inner, ok := errors.AsType[*lengthError](err)
	if !ok || u == Imperial {
		return err
	}
	return &restated{text: strings.Replace(err.Error(), inner.Error(), inner.in(u).Error(), 1), cause: err}
}
