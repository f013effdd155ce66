package check

import (
	"keepwright/internal/design/catalogue"
	"keepwright/model"
)

// The values that each keyword field may take, in the order shown to users.
var (
	Foundations = []model.Foundation{model.Soil, model.Solid, model.Bedrock}
	Uses        = []model.Use{model.Dungeon, model.Moat, model.Ditch}
	Openings    = catalogue.OpeningTypes()
	Fixtures    = catalogue.FixtureTypes()

	eventTypes     = []model.EventType{model.Delay, model.NewCrew, model.Worked}
	structureTypes = []model.StructureType{model.Building, model.Wall, model.Excavation}
)
