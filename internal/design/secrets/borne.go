package secrets

import (
	"slices"

	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// withBorneSecret marks as secret the turrets and decks that only secret structures bear. Left hanging in the air,
// they would show the players where those structures are.
func withBorneSecret(survey *takeoff.Survey) *takeoff.Survey {
	secret := map[*model.Structure]bool{}
	for _, m := range survey.Structures {
		secret[m.Source] = m.Source.Secret
	}
	d := *survey.Design
	d.Structures = slices.Clone(d.Structures)
	for spread := true; spread; {
		spread = false
		for i, m := range survey.Structures {
			if !secret[m.Source] && m.BorneOnlyBy(secret) {
				secret[m.Source] = true
				d.Structures[i] = m.Source.Clone()
				d.Structures[i].Secret = true
				spread = true
			}
		}
	}
	if slices.Equal(d.Structures, survey.Design.Structures) {
		return survey
	}
	return takeoff.Remeasure(&d, survey)
}
