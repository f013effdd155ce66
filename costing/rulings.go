package costing

import "keepwright/model"

const (
	bookExample  = "book-example"
	proRata      = "pro-rata"
	firstEdition = "first-edition"
	outerFace    = "outer-face"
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
func Rulings() []Ruling {
	return []Ruling{
		{"interior_walls", "Interior walls", []Choice{
			{"table", "By the table", "Interior walls cost the table's rate for a 1' wall."},
			{bookExample, "Book's example", "Interior walls cost ten times the table's rate, because the book's example charges 7,700 gp for 770' of wooden wall where its own table gives 770 gp."},
		}, func(r *model.Rulings) *string { return &r.InteriorWalls }},
		{"height_surcharge", "Height surcharge", []Choice{
			{"full-tens", "Full tens", "Each full 10' of height adds 10%, so 35' adds 30%."},
			{proRata, "Pro rata", "Each foot of height adds 1%, so 35' adds 35%."},
			{firstEdition, "First edition", "The first 10' are free, so 35' adds 20%."},
		}, func(r *model.Rulings) *string { return &r.HeightSurcharge }},
		{"shp_volume", "ACKS volume", []Choice{
			{"true", "True volume", "Structural points come from the walls' true volume."},
			{outerFace, "Outer face", "Structural points come from outer perimeter x thickness, with corners counted twice."},
		}, func(r *model.Rulings) *string { return &r.SHPVolume }},
	}
}

// Chosen returns the choice that a design has made, whose ID is empty if it is none of them.
func (r Ruling) Chosen(rulings model.Rulings) Choice {
	for _, choice := range r.Choices {
		if choice.ID == *r.Field(&rulings) {
			return choice
		}
	}
	return Choice{}
}
