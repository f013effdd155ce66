package ui

import "keepwright/model"

// unitsSetting is the library's setting for the units last chosen.
const unitsSetting = "units"

// changeUnits builds the window again in the design's units, and remembers them for the next new design.
func (w *workspace) changeUnits() {
	w.Library.SetSetting(unitsSetting, string(w.Design().Units))
	w.build()
}

// inUsualUnits returns a new design in the units that were last chosen.
func (s *shell) inUsualUnits(d *model.Design) *model.Design {
	if model.Units(s.Library.Setting(unitsSetting)) != model.InMetres {
		return d
	}
	metric := *d
	metric.Units = model.InMetres
	return &metric
}
