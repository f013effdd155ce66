package model

// Tracing is a picture that lies under one story's plan, to be drawn over. It has no bearing on a price.
type Tracing struct {
	Name string `json:"name"`
	// Story counts floors from 1, which is the ground floor, and dungeons from -1 down.
	Story int64 `json:"story"`
	// At is the picture's centre.
	At Point `json:"at"`
	// Width is the distance from the picture's left edge to its right, which sets its scale.
	Width Length `json:"width"`
	// Angle is in degrees clockwise about the centre.
	Angle Decimal `json:"angle,omitzero"`
	// Opacity is a percentage. At 100 the picture hides the paper.
	Opacity int64    `json:"opacity_percent"`
	Hidden  bool     `json:"hidden,omitzero"`
	Image   *Picture `json:"image"`
}

// Depth returns the distance from the picture's top edge to its bottom.
func (t Tracing) Depth() Length {
	size := t.Image.Size()
	return t.Width * Length(size.Y) / Length(size.X)
}
