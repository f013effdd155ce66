package check

import (
	"fmt"
	"slices"
	"strings"

	"keepwright/model"
)

// rebuilding checks that each structure replaces only others that exist, and that none comes round to replace itself.
func rebuilding(structures []*model.Structure) error {
	if !slices.ContainsFunc(structures, func(s *model.Structure) bool { return s != nil && len(s.Replaces) > 0 }) {
		return nil
	}
	walk := lineage{byID: map[string]*model.Structure{}, finished: map[*model.Structure]bool{}}
	for _, s := range structures {
		if s != nil && s.ID != "" {
			walk.byID[s.ID] = s
		}
	}
	for _, s := range structures {
		if s == nil {
			continue
		}
		if err := walk.visit(s); err != nil {
			return err
		}
	}
	return nil
}

// lineage walks from structures to those that they replace.
type lineage struct {
	byID map[string]*model.Structure
	// finished is false for a structure on the trail, and true for one that has passed.
	finished map[*model.Structure]bool
	trail    []*model.Structure
}

func (l *lineage) visit(s *model.Structure) error {
	if finished, seen := l.finished[s]; finished {
		return nil
	} else if seen {
		return circle(l.trail[slices.Index(l.trail, s):])
	}
	if err := tooMany("structures to replace", len(s.Replaces), MaxItems); err != nil {
		return fmt.Errorf("%.60q: %w", s.Name, err)
	}
	l.finished[s] = false
	l.trail = append(l.trail, s)
	for _, id := range s.Replaces {
		old := l.byID[id]
		if old == nil {
			return fmt.Errorf("%.60q replaces %.60q, but no structure has that id", s.Name, id)
		}
		if err := l.visit(old); err != nil {
			return err
		}
	}
	l.trail = l.trail[:len(l.trail)-1]
	l.finished[s] = true
	return nil
}

// circle names structures of which each replaces the next, and the last the first.
func circle(members []*model.Structure) error {
	const mostNamed = 5
	if len(members) == 1 {
		return fmt.Errorf("%.60q cannot replace itself", members[0].Name)
	}
	var names []string
	for _, s := range members[1:min(len(members), mostNamed)] {
		names = append(names, fmt.Sprintf("%.60q", s.Name))
	}
	return fmt.Errorf("%.60q replaces %s, which leads back to %.60q: none of them could be built first",
		members[0].Name, strings.Join(names, ", which replaces "), members[0].Name)
}

// withoutRebuilding returns copies of structures that replace nothing.
func withoutRebuilding(structures []*model.Structure) []*model.Structure {
	copies := make([]*model.Structure, len(structures))
	for i, s := range structures {
		copies[i] = new(*s)
		copies[i].Replaces = nil
	}
	return copies
}
