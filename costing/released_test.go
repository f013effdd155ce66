package costing_test

import (
	"testing"

	"keepwright/costing"
	"keepwright/internal/design/takeoff"
	"keepwright/model"
)

// This file uses every exported name of the first release, so it stops compiling if a program written against that
// release would. Never change or remove a line of it.

// is compiles only if its argument can be used as a T.
func is[T any](value T) T { return value }

func constant[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("a released constant is %v, want %v", got, want)
	}
}

// The functions and methods, with their signatures.
var (
	_ = is[func() *model.Book](costing.BasicFantasy)
	_ = is[func(*costing.Estimate) *model.Book]((*costing.Estimate).Book)
	_ = is[func(*costing.Estimate, int64) string]((*costing.Estimate).Money)
	_ = is[func(*costing.Estimate) []costing.CrewTime]((*costing.Estimate).CrewTimes)
	_ = is[func(*costing.Estimate) []costing.Working]((*costing.Estimate).Workings)
	_ = is[func(costing.Finding) string](costing.Finding.String)
	_ = is[func(costing.Line) string](costing.Line.Explained)
	_ = is[func(costing.Line) string](costing.Line.Extension)
	_ = is[func(costing.Line) string](costing.Line.Price)
	_ = is[func(*model.Design, *model.Book) *costing.Estimate](costing.Price)
	_ = is[func(*takeoff.Survey, *model.Book, *costing.Estimate) *costing.Estimate](costing.PriceSurvey)
	_ = is[func(costing.Ruling, model.Rulings) costing.Choice](costing.Ruling.Chosen)
	_ = is[func() []costing.Ruling](costing.Rulings)
)

// The types and their fields.
var (
	_ = is[string](costing.Choice{}.ID)
	_ = is[string](costing.Choice{}.Name)
	_ = is[string](costing.Choice{}.Meaning)
	_ = is[int64](costing.CrewTime{}.Crew)
	_ = is[int64](costing.CrewTime{}.WorkingDays)
	_ = is[string](costing.CrewTime{}.Calendar)
	_ = is[int64](costing.CrewTime{}.Engineer)
	_ = string(costing.Element(""))
	_ = is[string](costing.Estimate{}.Name)
	_ = is[string](costing.Estimate{}.Coin)
	_ = is[bool](costing.Estimate{}.Complete)
	_ = is[model.Decimal](costing.Estimate{}.Base)
	_ = is[model.Decimal](costing.Estimate{}.Surcharge)
	_ = is[int64](costing.Estimate{}.Total)
	_ = is[int64](costing.Estimate{}.Extras)
	_ = is[int64](costing.Estimate{}.Value)
	_ = is[model.Decimal](costing.Estimate{}.WallSections)
	_ = is[int64](costing.Estimate{}.WorkerDays)
	_ = is[int64](costing.Estimate{}.Crew)
	_ = is[int64](costing.Estimate{}.MaxCrew)
	_ = is[int64](costing.Estimate{}.WorkingDays)
	_ = is[string](costing.Estimate{}.Calendar)
	_ = is[int64](costing.Estimate{}.Engineer)
	_ = is[model.Decimal](costing.Estimate{}.LivingSqFt)
	_ = is[int64](costing.Estimate{}.Residents)
	_ = is[model.Decimal](costing.Estimate{}.CargoTons)
	_ = is[int64](costing.Estimate{}.SHP)
	_ = is[int64](costing.Estimate{}.QuickSHP)
	_ = is[model.Decimal](costing.Estimate{}.UnitCapacity)
	_ = is[[]*costing.StructureCost](costing.Estimate{}.Structures)
	_ = is[[]costing.Finding](costing.Estimate{}.Findings)
	_ = is[string](costing.Finding{}.Code)
	_ = is[string](costing.Finding{}.Structure)
	_ = is[string](costing.Finding{}.Message)
	_ = is[bool](costing.Finding{}.Advice)
	_ = is[[]costing.Part](costing.Finding{}.Parts)
	_ = is[string](costing.Line{}.Structure)
	_ = is[string](costing.Line{}.Item)
	_ = is[model.Decimal](costing.Line{}.Quantity)
	_ = is[string](costing.Line{}.Unit)
	_ = is[model.Decimal](costing.Line{}.Rate)
	_ = is[model.Decimal](costing.Line{}.GP)
	_ = is[string](costing.Line{}.Arithmetic)
	_ = is[bool](costing.Line{}.Unpriced)
	_ = is[int64](costing.Line{}.HitPoints)
	_ = is[int64](costing.Line{}.Hardness)
	_ = is[[]costing.Part](costing.Line{}.Parts)
	_ = is[string](costing.Part{}.StructureID)
	_ = is[int](costing.Part{}.Story)
	_ = is[costing.Element](costing.Part{}.Element)
	_ = is[string](costing.Ruling{}.Key)
	_ = is[string](costing.Ruling{}.Name)
	_ = is[[]costing.Choice](costing.Ruling{}.Choices)
	_ = is[func(*model.Rulings) *string](costing.Ruling{}.Field)
	_ = is[string](costing.StructureCost{}.ID)
	_ = is[string](costing.StructureCost{}.Name)
	_ = is[model.Length](costing.StructureCost{}.Height)
	_ = is[model.Decimal](costing.StructureCost{}.WallSections)
	_ = is[model.Decimal](costing.StructureCost{}.Base)
	_ = is[model.Decimal](costing.StructureCost{}.SurchargePercent)
	_ = is[int64](costing.StructureCost{}.Total)
	_ = is[int64](costing.StructureCost{}.Value)
	_ = is[model.Decimal](costing.StructureCost{}.Factor)
	_ = is[string](costing.StructureCost{}.Arithmetic)
	_ = is[int64](costing.StructureCost{}.SHP)
	_ = is[model.Decimal](costing.StructureCost{}.UnitCapacity)
	_ = is[[]costing.Line](costing.StructureCost{}.Lines)
	_ = is[string](costing.Working{}.Game)
	_ = is[string](costing.Working{}.Name)
	_ = is[string](costing.Working{}.Value)
	_ = is[string](costing.Working{}.Arithmetic)
)

func TestTheReleasedConstantsKeepTheirValues(t *testing.T) {
	constant(t, costing.Digging, costing.Element("digging"))
	constant(t, costing.Flooring, costing.Element("floor"))
	constant(t, costing.Ledge, costing.Element("ledge"))
	constant(t, costing.Parapet, costing.Element("parapet"))
	constant(t, costing.Partitions, costing.Element("interior-walls"))
	constant(t, costing.Roofing, costing.Element("roof"))
	constant(t, costing.Walls, costing.Element("walls"))
	constant(t, costing.Whole, costing.Element("structure"))
}
