package selection

import (
	"fmt"
	"strconv"
	"strings"

	"keepwright/internal/design/check"
	"keepwright/model"
)

// FreeID returns the wanted ID if no structure or terrain has it, and otherwise a free one that starts with a prefix.
func FreeID(d *model.Design, wanted, prefix string) string {
	taken := IDs(d.Structures)
	for _, t := range d.Terrain {
		taken[t.ID] = true
	}
	id := wanted
	for n := len(taken) + 1; id == "" || taken[id]; n++ {
		id = prefix + strconv.Itoa(n)
	}
	return id
}

// FreeName returns the wanted name, numbered if a structure or terrain has it already.
func FreeName(d *model.Design, wanted string) string {
	const roomForNumber = 6
	taken := map[string]bool{}
	for _, s := range d.Structures {
		taken[s.Name] = true
	}
	for _, t := range d.Terrain {
		taken[t.Name] = true
	}
	name := wanted
	stem := strings.TrimRight(wanted, "0123456789 ")
	for n := 2; taken[name]; n++ {
		name = strings.TrimSpace(fmt.Sprintf("%.*s %d", check.MaxName-roomForNumber, stem, n))
	}
	return name
}
