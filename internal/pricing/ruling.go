package pricing

import "keepwright/model"

// Ruling is a point that the books leave open.
type Ruling struct {
	// Key is the ruling's field in a .keep file.
	Key, Name string
	// Choices start with the default.
	Choices []Choice
	// Field returns where a design's rulings keep this one.
	Field func(*model.Rulings) *string
}

// Choice is one way to rule.
type Choice struct{ ID, Name, Meaning string }

// Chosen returns the choice that a design has made, whose ID is empty if it is none of them.
func (r Ruling) Chosen(rulings model.Rulings) Choice {
	for _, choice := range r.Choices {
		if choice.ID == *r.Field(&rulings) {
			return choice
		}
	}
	return Choice{}
}
