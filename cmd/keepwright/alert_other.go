//go:build !windows

package main

// alert only returns the error, which is then printed on standard error. A terminal shows that, and a desktop logs it.
func alert(failure error) error { return failure }
