package kit

import (
	"bytes"
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"keepwright/assets"
	"keepwright/internal/drawing/mapstyle"
)

// houseTheme dresses the toolkit's widgets in a palette.
type houseTheme struct {
	fyne.Theme
	p *mapstyle.Palette
}

// Theme returns the toolkit's theme for a palette.
func Theme(p *mapstyle.Palette) fyne.Theme { return houseTheme{Theme: theme.DefaultTheme(), p: p} }

func (t houseTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	p := t.p
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground,
		theme.ColorNameMenuBackground, theme.ColorNameHeaderBackground:
		return p.Panel
	case theme.ColorNameForeground:
		// Menus dim their shortcuts to the low byte of 95% of this alpha, which
		// for a fully opaque colour leaves them unreadable.
		r, g, b, _ := p.Ink.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 65400}
	case theme.ColorNamePlaceHolder:
		return p.Faint
	case theme.ColorNameDisabled:
		return mapstyle.Mix(p.Faint, p.Panel, 0.35)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink, theme.ColorNameError:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return p.Paper
	case theme.ColorNameButton, theme.ColorNameInputBackground:
		return p.Field
	case theme.ColorNameInputBorder, theme.ColorNameSeparator:
		return p.Rule
	case theme.ColorNameHover:
		return mapstyle.Alpha(p.Ink, 0.07)
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return mapstyle.Alpha(p.Accent, 0.2)
	case theme.ColorNameScrollBar:
		return mapstyle.Alpha(p.Faint, 0.6)
	case theme.ColorNameShadow:
		return color.NRGBA{A: 0x28}
	}
	if p.Dark {
		return t.Theme.Color(name, theme.VariantDark)
	}
	return t.Theme.Color(name, theme.VariantLight)
}

func (t houseTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return TextSize
	case theme.SizeNameInnerPadding:
		return 5
	case theme.SizeNameInlineIcon:
		return 17
	}
	return t.Theme.Size(name)
}

// Icon returns one of the line icons in a colour.
func Icon(name string, c color.NRGBA) fyne.Resource {
	hex := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	svg := bytes.ReplaceAll(assets.Read("icons/"+name+".svg"), []byte("#000000"), []byte(hex))
	return fyne.NewStaticResource(name+hex+".svg", svg)
}
