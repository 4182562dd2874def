package model

import "image"

// Look is what has been measured of a photo's thumbnail, to judge what kind of puzzle it makes. It is stored as JSON.
type Look struct {
	// Plain is the percentage of the picture that has no detail and is of much the same colour, like a clear sky.
	Plain int `json:"plain"`
	// Even is the percentage of the pixels that are close to one colour, like the paper of a page.
	Even int `json:"even"`
	// Light is the brightness, from 0 to 255, that the brightest parts reach.
	Light int `json:"light"`
	// Sharpness is how abrupt the sharpest edges are, from 0 to 100.
	Sharpness int `json:"sharpness"`
	// Flat is the percentage of the picture that is exactly one of a few shades, like the backgrounds on a screen.
	Flat int `json:"flat"`
	// Lines is the number of what look like lines of text, one below another.
	Lines int `json:"lines"`
	// Sketch is the picture in a few bytes, to compare it with others.
	Sketch Sketch `json:"sketch"`
}

// Flaw is why a photo makes a poor puzzle. It is empty for one that makes a good puzzle.
type Flaw string

// The flaws.
const (
	Blank      Flaw = "BLANK"
	Dark       Flaw = "DARK"
	Tiny       Flaw = "TINY"
	Blurred    Flaw = "BLURRED"
	Screenshot Flaw = "SCREENSHOT"
)

// The bounds of a good puzzle.
const (
	minLongEdge, minShortEdge = 480, 240
	maxPlain, maxEven         = 70, 80
	minLight                  = 60
	minSharpness              = 25
	// A screenshot has more than both of these.
	maxFlat, maxLines = 25, 7
	// A photo of a page has more than both of these.
	pageEven, pageLines = 50, 25
)

// Flaw judges a photo, given its size when upright and whether its file says that it is a screenshot.
func (l Look) Flaw(size image.Point, screenshot bool) Flaw {
	switch {
	case max(size.X, size.Y) < minLongEdge || min(size.X, size.Y) < minShortEdge:
		return Tiny
	case screenshot:
		return Screenshot
	case l.Light < minLight:
		return Dark
	case l.Flat > maxFlat && l.Lines > maxLines:
		return Screenshot
	case l.Plain > maxPlain || l.Even > maxEven || l.Even > pageEven && l.Lines > pageLines:
		return Blank
	case l.Sharpness < minSharpness:
		return Blurred
	default:
		return ""
	}
}
