package standard

import (
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// The choices, other than the defaults, that change a price.
const (
	BookExample  = "book-example"
	ProRata      = "pro-rata"
	FirstEdition = "first-edition"
	OuterFace    = "outer-face"
)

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

// Rulings lists the points on which a design records a choice.
func Rulings() []Ruling { return RulingsIn(humanize.Imperial) }

// RulingsIn is Rulings with the meanings written in some units.
func RulingsIn(units humanize.Units) []Ruling {
	feet := units.Distance
	oneFoot := "foot"
	if units == humanize.Metric {
		oneFoot = feet(1)
	}
	return []Ruling{
		{
			Key:   "interior_walls",
			Name:  "Interior walls",
			Field: func(r *model.Rulings) *string { return &r.InteriorWalls },
			Choices: []Choice{
				{
					ID:      "table",
					Name:    "By the table",
					Meaning: "Interior walls cost the table's rate for a " + feet(1) + " wall.",
				},
				{
					ID:   BookExample,
					Name: "Book's example",
					Meaning: "Interior walls cost ten times the table's rate, because the book's example charges " +
						"7,700 gp for " + feet(770) + " of wooden wall where its own table gives 770 gp.",
				},
			},
		},
		{
			Key:   "height_surcharge",
			Name:  "Height surcharge",
			Field: func(r *model.Rulings) *string { return &r.HeightSurcharge },
			Choices: []Choice{
				{
					ID:      "full-tens",
					Name:    "Full tens",
					Meaning: fmt.Sprintf("Each full %s of height adds 10%%, so %s adds 30%%.", feet(10), feet(35)),
				},
				{
					ID:      ProRata,
					Name:    "Pro rata",
					Meaning: fmt.Sprintf("Each %s of height adds 1%%, so %s adds 35%%.", oneFoot, feet(35)),
				},
				{
					ID:      FirstEdition,
					Name:    "First edition",
					Meaning: fmt.Sprintf("The first %s are free, so %s adds 20%%.", feet(10), feet(35)),
				},
			},
		},
		{
			Key:   "shp_volume",
			Name:  "ACKS volume",
			Field: func(r *model.Rulings) *string { return &r.SHPVolume },
			Choices: []Choice{
				{ID: "true", Name: "True volume", Meaning: "Structural points come from the walls' true volume."},
				{
					ID:      OuterFace,
					Name:    "Outer face",
					Meaning: "Structural points come from outer perimeter x thickness, with corners counted twice.",
				},
			},
		},
	}
}

// Chosen returns the choice that a design has made, whose ID is empty if it is none of them.
func (r Ruling) Chosen(rulings model.Rulings) Choice {
	if r.Field == nil {
		return Choice{}
	}
	for _, choice := range r.Choices {
		if choice.ID == *r.Field(&rulings) {
			return choice
		}
	}
	return Choice{}
}
