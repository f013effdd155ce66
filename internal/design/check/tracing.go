package check

import (
	"errors"
	"fmt"

	"keepwright/internal/design/humanize"
	"keepwright/model"
)

// The limits of a design's tracings, taken together. Each picture has limits of its own in the model.
const (
	MaxTracings          = 50
	MaxTracingBytes      = 128 << 20
	maxTracingMegapixels = 500
	maxTracingStory      = 1000
	maxTracingAngle      = 360 * model.One
)

func tracings(all []model.Tracing) error {
	if err := first(tooMany("tracings", len(all), MaxTracings), each("tracing", all, tracing)); err != nil {
		return err
	}
	var bytes, pixels int
	for _, t := range all {
		bytes += len(t.Image.Bytes())
		pixels += t.Image.Size().X * t.Image.Size().Y
	}
	if bytes > MaxTracingBytes {
		return fmt.Errorf("the tracings together are larger than the limit of %d MB", MaxTracingBytes>>20)
	}
	return tooMany("megapixels of tracings", pixels/1_000_000, maxTracingMegapixels)
}

func tracing(t model.Tracing) error {
	if t.Image == nil || len(t.Image.Bytes()) == 0 {
		return errors.New("image is missing; give a PNG or a JPEG in base64")
	}
	err := first(
		name(t.Name),
		between("story", t.Story, -maxTracingStory, maxTracingStory),
		point(t.At),
		size("width", t.Width, MaxSize),
		between("opacity_percent", t.Opacity, 1, 100),
	)
	switch {
	case err != nil:
		return err
	case t.Angle < -maxTracingAngle || t.Angle > maxTracingAngle:
		return fmt.Errorf("angle is %v; it must be from -360 to 360", t.Angle.Float())
	case t.Depth() > MaxReach:
		return humanize.LengthError(func(u humanize.Units) error {
			return fmt.Errorf("it is %s from top to bottom; the limit is %s", u.Length(t.Depth()), u.Length(MaxReach))
		})
	}
	return nil
}
