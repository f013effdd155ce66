package access

import "testing"

func TestANumberedNameTakesNoArticle(t *testing.T) {
	for name, want := range map[string]string{"Tower 1": "Tower 1", "Keep": "the Keep", "The Vault": "The Vault"} {
		if got := withArticle(name); got != want {
			t.Errorf("%q reads %q, want %q", name, got, want)
		}
	}
}
