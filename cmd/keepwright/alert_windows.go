package main

import (
	"errors"

	"golang.org/x/sys/windows"
)

// alert shows an error in a message box as well as returning it, because keepwright.exe has no console.
func alert(failure error) error {
	message, err := windows.UTF16PtrFromString(failure.Error())
	if err == nil {
		_, err = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Keepwright"), windows.MB_ICONERROR)
	}
	return errors.Join(failure, err)
}
