package check

import "keepwright/model"

// The values that each keyword field may take, in the order shown to users.
var (
	Foundations = []model.Foundation{model.Soil, model.Solid, model.Bedrock}
	Uses        = []model.Use{model.Dungeon, model.Moat, model.Ditch}
	Openings    = []model.OpeningType{
		model.Entrance, model.Door, model.DoubleDoor, model.SecretDoor, model.Window, model.Slit,
		model.Gate, model.Portcullis, model.Drawbridge,
	}
	Fixtures = []model.FixtureType{model.Stairs, model.SpiralStairs, model.Trapdoor, model.Well, model.Fireplace, model.Label}

	eventTypes     = []model.EventType{model.Delay, model.NewCrew, model.Worked}
	structureTypes = []model.StructureType{model.Building, model.Wall, model.Excavation}
)
