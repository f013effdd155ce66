package bfrpg

import (
	"keepwright/internal/pricing"
	"keepwright/model"
)

const (
	bookExample  = "book-example"
	proRata      = "pro-rata"
	firstEdition = "first-edition"
)

// Rulings lists the points on which a design records a choice.
func Rulings() []pricing.Ruling {
	return []pricing.Ruling{{
		Key:   "interior_walls",
		Name:  "Interior walls",
		Field: func(r *model.Rulings) *string { return &r.InteriorWalls },
		Choices: []pricing.Choice{
			{ID: "table", Name: "By the table", Meaning: "Interior walls cost the table's rate for a 1' wall."},
			{ID: bookExample, Name: "Book's example", Meaning: "Interior walls cost ten times the table's rate, " +
				"because the book's example charges 7,700 gp for 770' of wooden wall where its own table gives 770 gp."},
		},
	}, {
		Key:   "height_surcharge",
		Name:  "Height surcharge",
		Field: func(r *model.Rulings) *string { return &r.HeightSurcharge },
		Choices: []pricing.Choice{
			{ID: "full-tens", Name: "Full tens", Meaning: "Each full 10' of height adds 10%, so 35' adds 30%."},
			{ID: proRata, Name: "Pro rata", Meaning: "Each foot of height adds 1%, so 35' adds 35%."},
			{ID: firstEdition, Name: "First edition", Meaning: "The first 10' are free, so 35' adds 20%."},
		},
	}, {
		Key:   "shp_volume",
		Name:  "ACKS volume",
		Field: func(r *model.Rulings) *string { return &r.SHPVolume },
		Choices: []pricing.Choice{
			{ID: "true", Name: "True volume", Meaning: "Structural points come from the walls' true volume."},
			{ID: pricing.OuterFace, Name: "Outer face",
				Meaning: "Structural points come from outer perimeter x thickness, with corners counted twice."},
		},
	}}
}
