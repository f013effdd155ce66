package siege

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"keepwright/assets"
	"keepwright/internal/design/humanize"
)

// Game is one game's rules for walls and for knocking them down.
type Game interface {
	// ID is the game's keyword, and Name labels its figures.
	ID() string
	Name() string
	Rate(*Works, *Section) Rating
	// Tables report on the design, and give the game's own figures.
	Tables(*Works) []Table
	Attackers() []Attacker
	// Aim works out an attack. Every option of the attacker has a valid value.
	Aim(w *Works, target *Section, attacker string, o Options) Attack
	// State says how a section stands.
	State(f *Field, s *Section) State
}

// Rating is a section's strength. A game leaves out the figures that it lacks.
type Rating struct {
	HP       int     `json:"hp,omitzero"`
	Hardness int     `json:"hardness,omitzero"`
	SP       []int   `json:"sp,omitempty"`
	BreakDC  int     `json:"break_dc,omitzero"`
	Points   float64 `json:"defense_points,omitzero"`
	SHP      float64 `json:"shp,omitzero"`
	// Text gives all of it in words, and Strength is the one figure to compare by.
	Text     string  `json:"text"`
	Strength float64 `json:"-"`
}

// State is how damaged a section is.
type State struct {
	// Name is empty while the game has no word for it.
	Name string
	// Lost is the fraction that a repair must replace, and Left what remains, to write in a cell.
	Lost float64
	Left string
	Open bool
}

// Table is a titled table of text.
type Table struct {
	Title string     `json:"title"`
	Note  string     `json:"note,omitzero"`
	Head  []string   `json:"head"`
	Rows  [][]string `json:"rows"`
	// Reference marks one that is the same for every design.
	Reference bool `json:"reference"`
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Attacker is an engine, a creature, a spell or a way of digging.
type Attacker struct {
	ID      string
	Options []Option
	// GP is the price of one that can be mounted on a tower, and otherwise 0.
	GP int64
}

// Option is something that an attack needs to know.
type Option struct {
	Key, Label string
	// Choices are keywords. With none, the value is a whole number from Min to Max, or dice.
	Choices  []string
	Min, Max int
	Dice     bool
	// Default is empty for what the game's text does not give, and Ask then says where to find it.
	Default, Ask string
	// StandsFor makes it a shorthand, which only the command offers, for giving these options one value.
	StandsFor []string
}

// Number makes an option with a usual value.
func Number(key, label string, usual, least, most int) Option {
	return Option{Key: key, Label: label, Min: least, Max: most, Default: strconv.Itoa(usual)}
}

// Choice makes an option whose usual value is the first.
func Choice(key, label string, choices ...string) Option {
	return Option{Key: key, Label: label, Choices: choices, Default: choices[0]}
}

// Switch makes an option that is no unless set to yes.
func Switch(key, label string) Option { return Choice(key, label, "no", "yes") }

// AttackBonus is the attacker's own bonus to hit.
var AttackBonus = Number("attack-bonus", "Attack bonus", 0, -50, 100)

// Check says what is wrong with a value, if anything.
func (o Option) Check(value string) error {
	n, err := strconv.Atoi(value)
	first, rest, _ := strings.Cut(o.Label, " ") // later words may be abbreviations, such as AC
	label := strings.TrimSpace(strings.ToLower(first) + " " + rest)
	switch {
	case value == "":
		return fmt.Errorf("%s is needed: %s", label, o.Ask)
	case o.Dice:
		_, err = ParseDice(value)
		return err
	case o.Choices != nil && !slices.Contains(o.Choices, value):
		return fmt.Errorf("%s %q is unknown; use %s", label, value, humanize.List(o.Choices, "or"))
	case o.Choices == nil && (err != nil || n < o.Min || n > o.Max):
		return fmt.Errorf("%s must be a whole number from %d to %d", label, o.Min, o.Max)
	}
	return nil
}

// Options are values by key.
type Options map[string]string

// Int returns a number option.
func (o Options) Int(key string) int {
	n, _ := strconv.Atoi(o[key]) // checked by Prepare
	return n
}

// Yes reports whether a switch is on.
func (o Options) Yes(key string) bool { return o[key] == "yes" }

// FindAttacker returns a game's attacker by its ID.
func FindAttacker(g Game, id string) (Attacker, error) {
	var ids []string
	for _, a := range g.Attackers() {
		if ids = append(ids, a.ID); a.ID == id {
			return a, nil
		}
	}
	if id == "" {
		return Attacker{}, fmt.Errorf("name an engine of %s: %s", g.Name(), humanize.List(ids, "or"))
	}
	return Attacker{}, fmt.Errorf("%s has no %q; use %s", g.Name(), id, humanize.List(ids, "or"))
}

// Weakened is a switch that the tracker sets, for a target that is already in some named state.
const Weakened = "weakened"

// Prepare works out an attack, with the usual value for each option not given.
func Prepare(g Game, w *Works, target *Section, attacker string, given Options) (Attack, error) {
	a, err := FindAttacker(g, attacker)
	if err != nil {
		return Attack{}, err
	}
	options := Options{Weakened: given[Weakened]}
	for _, o := range a.Options {
		value := cmp.Or(given[o.Key], a.shorthand(o.Key, given), o.Default)
		if value == "" && o.StandsFor != nil {
			continue
		}
		if err := o.Check(value); err != nil {
			return Attack{}, &OptionError{o.Key, err}
		}
		options[o.Key] = value
	}
	attack := g.Aim(w, target, attacker, options)
	attack.Target = cmp.Or(attack.Target, target)
	attack.Name = humanize.Title(attacker)
	return attack, nil
}

// shorthand returns the value given for an option by way of one that stands for it, if any.
func (a Attacker) shorthand(key string, given Options) string {
	for _, o := range a.Options {
		if slices.Contains(o.StandsFor, key) {
			return given[o.Key]
		}
	}
	return ""
}

// OptionError is a missing or wrong option.
type OptionError struct {
	Key string
	error
}

// Load reads one of the built-in rule tables.
func Load[T any](name string) (table T) {
	if err := json.Unmarshal(assets.Read("rules/"+name+".json"), &table, json.RejectUnknownMembers(true)); err != nil {
		panic(err) // built in, and read by the tests
	}
	return table
}
