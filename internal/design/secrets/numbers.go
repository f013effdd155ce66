package secrets

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"keepwright/internal/design/humanize"
	"keepwright/internal/design/shape"
	"keepwright/model"
)

var (
	// madeUpID matches the ids that Keepwright gives out, and one that is missing.
	madeUpID = regexp.MustCompile(`^(s\d+)?$`)
	// numberedName matches a name such as "Corridor 3".
	numberedName = regexp.MustCompile(`^(.*\S) (\d{1,4})$`)
	// roomNumber matches a number such as "12", "B3" or "4a", as its prefix, its digits and the rest.
	roomNumber = regexp.MustCompile(`(?s)^(.*?)(\d{1,9})(\D*)$`)
	letter     = regexp.MustCompile(`^[A-Za-z]$`)
)

// renumberStructures closes the gaps in made-up ids and names, given the names of the structures left out and how
// many structures there were. A greater number than that, such as a year, is part of a name.
func renumberStructures(structures []*model.Structure, leftOut []string, most int) {
	stems := map[string]bool{}
	for _, name := range leftOut {
		stems[numberedName.ReplaceAllString(name, "$1")] = true
	}
	type member struct {
		structure *model.Structure
		number    int
	}
	series := map[string][]member{}
	for i, s := range structures {
		if madeUpID.MatchString(s.ID) {
			s.ID = "s" + strconv.Itoa(i+1)
		}
		stem := s.Name
		number := 0
		if match := numberedName.FindStringSubmatch(s.Name); match != nil {
			stem = match[1]
			number = value(match[2])
		}
		if number <= most && (stems[stem] || stem == humanize.Title(string(s.Type))) {
			series[stem] = append(series[stem], member{structure: s, number: number})
		}
	}
	for stem, members := range series {
		slices.SortStableFunc(members, func(a, b member) int { return a.number - b.number })
		for i, m := range members {
			// The first of a series goes without a number, as it does when it is drawn.
			m.structure.Name = stem
			if i > 0 {
				m.structure.Name += " " + strconv.Itoa(i+1)
			}
		}
	}
}

// value returns the number that a few digits spell.
func value(digits string) int {
	n := 0
	for _, digit := range digits {
		n = 10*n + int(digit-'0')
	}
	return n
}

// scope is a part of a design whose rooms are numbered together. Its zero value is the whole design.
type scope struct {
	structure *model.Structure
	level     model.Length
}

// numbered is a room's number, and the floor that the room is on.
type numbered struct {
	number *string
	scope
}

// renumberRooms closes the gaps in the key, and keeps its order. A key that starts again at 1 on each level, in
// each structure or on each floor is renumbered in the same way.
func renumberRooms(structures []*model.Structure) {
	var rooms []numbered
	for _, s := range structures {
		level := s.Base - s.Depth
		for _, layer := range shape.Layers(s) {
			contents := shape.Contents(s, layer)
			floor := scope{structure: s, level: level}
			for i := range contents.Rooms {
				rooms = append(rooms, numbered{number: &contents.Rooms[i].Number, scope: floor})
			}
			if layer >= 0 {
				level += s.Stories[layer].Height
			}
		}
	}
	var keys map[scope][]*string
	for _, widen := range []func(scope) scope{
		func(scope) scope { return scope{} },
		func(floor scope) scope { return scope{level: floor.level} },
		func(floor scope) scope { return scope{structure: floor.structure} },
		func(floor scope) scope { return floor },
	} {
		keys = map[scope][]*string{}
		firsts := map[scope]int{}
		restarts := false
		for _, room := range rooms {
			within := widen(room.scope)
			keys[within] = append(keys[within], room.number)
			if *room.number == "1" {
				firsts[within]++
				restarts = restarts || firsts[within] > 1
			}
		}
		if !restarts {
			break
		}
	}
	for _, key := range keys {
		closeGaps(key)
	}
}

// closeGaps renumbers one key. Each prefix is a series of its own, and so are the letters after each number.
func closeGaps(key []*string) {
	type parts struct{ prefix, digits, rest string }
	split := make([]parts, len(key))
	numbers := map[string][]int{}
	letters := map[string][]string{}
	for i, text := range key {
		p := parts{rest: *text}
		if match := roomNumber.FindStringSubmatch(*text); match != nil {
			p = parts{prefix: match[1], digits: match[2], rest: match[3]}
			numbers[p.prefix] = append(numbers[p.prefix], value(p.digits))
		}
		if letter.MatchString(p.rest) {
			letters[p.prefix+p.digits] = append(letters[p.prefix+p.digits], strings.ToLower(p.rest))
		}
		split[i] = p
	}
	for prefix, series := range numbers {
		numbers[prefix] = slices.Compact(slices.Sorted(slices.Values(series)))
	}
	for number, series := range letters {
		letters[number] = slices.Compact(slices.Sorted(slices.Values(series)))
	}
	for i, p := range split {
		if letter.MatchString(p.rest) {
			lower := strings.ToLower(p.rest)
			rank := slices.Index(letters[p.prefix+p.digits], lower)
			// Stepping back through the alphabet keeps the letter's case.
			p.rest = string(rune(int(p.rest[0]) - int(lower[0]-'a') + rank))
		}
		if p.digits != "" {
			rank, _ := slices.BinarySearch(numbers[p.prefix], value(p.digits))
			p.digits = strconv.Itoa(rank + 1)
		}
		*key[i] = p.prefix + p.digits + p.rest
	}
}
