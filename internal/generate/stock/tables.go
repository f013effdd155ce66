package stock

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"keepwright/assets"
	"keepwright/internal/design/catalogue"
	"keepwright/internal/design/humanize"
)

// rank is a place in a household, such as "guard" or "cook". Each owner has its own words for the ranks.
type rank string

// These ranks have rules of their own. The rest are only data.
const (
	leader rank = "leader"
	guard  rank = "guard"
)

// household holds what is true of a stronghold whoever owns it.
type household struct {
	Names []roomName `json:"names"`
	// Most limits how many rooms may have a use.
	Most  map[string]int `json:"most"`
	Posts []post         `json:"posts"`
	Pens  []pen          `json:"pens"`
	// Lodgings are in the order in which the ranks choose their beds.
	Lodgings []lodging `json:"lodgings"`
}

// roomName is something that a room may be called, with the use that goes with it.
type roomName struct {
	Name string `json:"name"`
	Use  string `json:"use"`
	// Fills lists the floors on which a spare room may take the name, if its size and the design's kind are right.
	Fills     []catalogue.Floor `json:"fills"`
	LeastSqFt float64           `json:"least_sqft"`
	MostSqFt  float64           `json:"most_sqft"`
	Kinds     []string          `json:"kinds"`
	// Lodger is the rank of the one person whose room it is, if it is anyone's.
	Lodger rank `json:"lodger"`
}

// post is work that is done in rooms of one use, with the numbers who do it by day and by night.
type post struct {
	Use   string `json:"use"`
	Rank  rank   `json:"rank"`
	Day   int    `json:"day"`
	Night int    `json:"night"`
	Watch bool   `json:"watch"`
}

// pen is a use of room whose occupants stay there at all hours.
type pen struct {
	Use   string `json:"use"`
	Rank  rank   `json:"rank"`
	Count int    `json:"count"`
}

// lodging lists the uses of the rooms in which a rank sleeps, best first.
type lodging struct {
	Rank rank     `json:"rank"`
	Uses []string `json:"uses"`
}

// owner is one kind of household. Its maps, apart from Folk, are keyed by the use of a room.
type owner struct {
	ID string `json:"id"`
	// Suits lists the kinds of stronghold that have this owner unless another is picked.
	Suits []string `json:"suits"`
	// Nocturnal households work by night and sleep by day. Deserted places have only what is in their Lairs.
	Nocturnal bool `json:"nocturnal"`
	Deserted  bool `json:"deserted"`

	About      string `json:"about"`
	DayWatch   string `json:"day_watch"`
	NightWatch string `json:"night_watch"`
	Asleep     string `json:"asleep"`
	// Folk leaves out the ranks that the household lacks.
	Folk  map[rank]noun     `json:"folk"`
	Lairs map[string]string `json:"lairs"`

	// Names renames rooms, and Swaps turns those that the owner has no need of into others.
	Names map[string]string `json:"names"`
	Swaps map[string]string `json:"swaps"`
	Notes map[string]string `json:"notes"`
	// Litter is furniture that is left about in any room.
	Litter []string `json:"litter"`

	Hideaways []hideaway `json:"hideaways"`
	// Caches are what a hidden chest may hold.
	Caches []string `json:"caches"`
}

// noun names one of a rank, with its article, and several.
type noun struct {
	One  string `json:"one"`
	Many string `json:"many"`
}

func (n noun) counted(count int) string {
	if count == 1 {
		return n.One
	}
	return humanize.Int(int64(count)) + " " + n.Many
}

// hideaway is what may lie behind a secret door.
type hideaway struct {
	Name string `json:"name"`
	Use  string `json:"use"`
	Note string `json:"note"`
}

var (
	customs = read[household]("generator/household.json")
	owners  = read[[]owner]("generator/owners.json")
)

func read[Table household | []owner](name string) Table {
	decoder := json.NewDecoder(bytes.NewReader(assets.Read(name)))
	decoder.DisallowUnknownFields()
	var table Table
	if err := decoder.Decode(&table); err != nil {
		panic(fmt.Errorf("assets/%s: %w", name, err)) // The file is built in, and the tests read it.
	}
	return table
}

// lookUp returns the entry in the table of names, or the zero entry for a name that is not in it.
func lookUp(name string) roomName {
	if at := slices.IndexFunc(customs.Names, func(n roomName) bool { return n.Name == name }); at >= 0 {
		return customs.Names[at]
	}
	return roomName{}
}

func useOfName(name string) string { return lookUp(name).Use }

// Owners lists the owners that can be picked.
func Owners() []string {
	ids := make([]string, len(owners))
	for i, o := range owners {
		ids[i] = o.ID
	}
	return ids
}

// CheckOwner returns an error for an owner that is neither empty nor one of Owners.
func CheckOwner(id string) error {
	_, err := findOwner(id, "")
	return err
}

func findOwner(id, kind string) (owner, error) {
	for _, o := range owners {
		if o.ID == humanize.Keyword(id) || id == "" && slices.Contains(o.Suits, kind) {
			return o, nil
		}
	}
	if id == "" {
		return owners[0], nil
	}
	return owner{}, fmt.Errorf("the owner %q is unknown; use %s", id, humanize.List(Owners(), "or"))
}
