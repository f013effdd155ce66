package display

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Latin returns the character that a key stands for in a command. On a Latin layout that is the one typed, wherever the
// layout puts it. On a Russian, Greek or Hebrew one it is what a US keyboard has in the same place, which is also what
// such keyboards print on the key.
func Latin(scancode int, typed rune) rune {
	homeRow, _ := utf8.DecodeRuneInString(glfw.GetKeyName(glfw.KeyF, 0))
	if unicode.Is(unicode.Latin, homeRow) && typed <= unicode.MaxASCII {
		return typed
	}
	// GLFW numbers each printing key by its character on a US keyboard.
	for key := glfw.KeyA; key <= glfw.KeyZ; key++ {
		if glfw.GetKeyScancode(key) == scancode {
			return unicode.ToLower(rune(key))
		}
	}
	if !unicode.IsLetter(typed) {
		return typed
	}
	// Sizes such as 12'6" and 12.5 need these keys too.
	for _, key := range []glfw.Key{glfw.KeyApostrophe, glfw.KeyComma, glfw.KeyPeriod} {
		if glfw.GetKeyScancode(key) != scancode {
			continue
		}
		if key == glfw.KeyApostrophe && unicode.IsUpper(typed) {
			return '"'
		}
		return rune(key)
	}
	return typed
}

// IsCommaKey reports whether a key lies where a US keyboard has its comma.
func IsCommaKey(scancode int) bool { return glfw.GetKeyScancode(glfw.KeyComma) == scancode }
