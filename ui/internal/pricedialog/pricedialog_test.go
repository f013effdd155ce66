package pricedialog

import (
	"testing"

	"keepwright/ui/internal/host"
	"keepwright/ui/internal/uitest"
)

func TestOnlyACopyIsConvertedToAnotherCoin(t *testing.T) {
	u, s := uitest.Hall(t)
	Books(s)
	u.Tap(coinPage)
	u.MustSee("Copy this book first")
	u.Tap("Copy")
	entries := uitest.Find[*host.Entry](u)
	entries[0].SetText("sp")
	entries[1].SetText("10")
	u.Tap("Convert")
	u.MustSee("Reprice from 2,233 gp to 22,330 sp")
}
