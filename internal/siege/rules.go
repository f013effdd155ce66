package siege

import (
	"github.com/go-json-experiment/json"

	"keepwright/assets"
)

// Load reads one of the built-in rule tables, such as "adnd".
func Load[T any](name string) (table T) {
	data := assets.Read("rules/" + name + ".json")
	if err := json.Unmarshal(data, &table, json.RejectUnknownMembers(true)); err != nil {
		panic(err) // The table is built in, and the tests read it.
	}
	return table
}
