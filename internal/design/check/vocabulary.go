package check

import (
	"slices"

	"keepwright/internal/design/catalogue"
	"keepwright/model"
)

// The values that each keyword field may take, in the order shown to users.
var (
	Foundations = []model.Foundation{model.Soil, model.Solid, model.Bedrock}
	Uses        = []model.Use{model.Dungeon, model.Moat, model.Ditch}
	RoofShapes  = []model.RoofShape{model.Hipped, model.Gabled, model.Conical, model.Domed, model.LeanTo}
	Openings    = catalogue.OpeningTypes()
	Fixtures    = append(catalogue.FixtureTypes(), model.Furniture)

	eventTypes     = []model.EventType{model.Delay, model.NewCrew, model.Worked}
	structureTypes = []model.StructureType{model.Building, model.Wall, model.Excavation}
)

// WallMaterials lists what an outer wall may be built of: the book's materials, and earth.
func WallMaterials(book *model.Book) []string {
	materials := book.MaterialIDs()
	if !slices.Contains(materials, model.Earth) {
		materials = append(materials, model.Earth)
	}
	return materials
}
