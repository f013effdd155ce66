//go:build !windows

package main

// alert leaves an error to standard error, which a terminal shows and a desktop logs.
func alert(failure error) error { return failure }
