package model

import (
	"encoding/json"
	"reflect"
	"strings"

	"keepwright/assets"
)

// In most fields a zero can only mean "left out", so the default can be filled in at any time. A roof may really be
// 0' high, and a price book may really charge nothing for a floor. Only the JSON can tell those from a field left
// out, so these two types take their defaults as they are unmarshalled.

// UnmarshalJSON reads a roof. A pitched roof whose height is left out is 10' high, as in a .keep file.
func (r *Roof) UnmarshalJSON(text []byte) error {
	type plainRoof Roof
	roof := struct {
		*plainRoof
		Height *Length `json:"height"`
	}{plainRoof: (*plainRoof)(r)}
	isNew := *r == Roof{}
	if err := json.Unmarshal(text, &roof); err != nil {
		return err
	}
	switch {
	case roof.Height != nil:
		r.Height = *roof.Height
	case isNew && r.pitched():
		r.Height = 10 * Foot
	}
	return nil
}

func (r *Roof) pitched() bool {
	keyword := strings.ToLower(strings.Trim(r.Type, " \t\r\n_-"))
	return keyword != "" && keyword != NoRoof && keyword != "flat"
}

// UnmarshalJSON reads a price book. In a book that was empty, each table and figure that is left out is the standard
// one, as in a .keep file.
func (b *Book) UnmarshalJSON(text []byte) error {
	type plainBook Book
	if !reflect.ValueOf(*b).IsZero() {
		return json.Unmarshal(text, (*plainBook)(b))
	}
	var fields, given map[string]json.RawMessage
	if err := json.Unmarshal(text, &given); err != nil || given == nil {
		return err
	}
	if err := json.Unmarshal(assets.Read("rules/basic-fantasy.json"), &fields); err != nil {
		return err
	}
	fields["name"] = json.RawMessage(`"House prices"`)
	// A table that is given replaces the standard one whole, but each figure is replaced by itself.
	for name := range given {
		if name = strings.ToLower(name); name != "figures" {
			delete(fields, name)
		}
	}
	leftOut, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(leftOut, (*plainBook)(b)); err != nil {
		return err
	}
	return json.Unmarshal(text, (*plainBook)(b))
}
