package ui

import "keepwright/model"

// unitsSetting is the library's setting for the units last chosen.
const unitsSetting = "units"

// changeUnits builds the window again in the design's units, and remembers them for the next new design.
func (w *workspace) changeUnits() {
	w.Library.SetSetting(unitsSetting, string(w.Design().Units))
	w.build()
}

// usualUnits returns the units that were last chosen, as a new design holds them. Feet need no setting.
func (s *shell) usualUnits() model.Units {
	if model.Units(s.Library.Setting(unitsSetting)) == model.InMetres {
		return model.InMetres
	}
	return ""
}

// inUsualUnits returns a copy of a new design, which may be a shared template, in the units that were last chosen.
func (s *shell) inUsualUnits(d *model.Design) *model.Design {
	own := *d
	own.Units = s.usualUnits()
	return &own
}
