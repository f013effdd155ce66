package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestRoomsAreListedAsTextAndJSON(t *testing.T) {
	desk(t)
	const hut = `{"keepwright": 2, "name": "Hut", "structures": [{"id": "s1", "type": "building", "name": "Hut",
		"outline": {"rect": [0, 0, 12, 12]}, "stories": [{"height": 10, "material": "wood", "thickness": 1,
		"rooms": [{"at": [5, 5], "use": "bedroom", "occupants": "A hermit"}]}]}]}`
	succeeds(t, os.WriteFile("hut.keep", []byte(hut), 0o600))
	for _, words := range []string{"Bedroom (no way in)", "A hermit", "beds for 2", "There is no well."} {
		says(t, output(t, "rooms", "hut.keep"), words)
	}
	fields := strings.Join(strings.Fields(output(t, "rooms", "hut.keep", "--json")), "")
	for field := range strings.FieldsSeq(`"structure":"Hut" "story":1 "name":"" "use":"bedroom" "sqft":100
		"reachable":false "occupants":"Ahermit" "furniture":0`) {
		says(t, fields, field)
	}
	succeeds(t, os.WriteFile("bad.keep", []byte(strings.Replace(hut, "bedroom", "boudoir", 1)), 0o600))
	refuses(t, `use "boudoir" is unknown`, "rooms", "bad.keep")
}
