package model

import "image"

// Look is what has been measured of a photo's thumbnail, to judge what kind of puzzle it makes. It is stored as JSON.
type Look struct {
	// Blank is the percentage of the picture that has no detail and is of much the same colour.
	Blank int `json:"blank"`
	// Light is the brightness, from 0 to 255, that the brightest parts reach.
	Light int `json:"light"`
	// Sharpness is how abrupt the sharpest edges are, from 0 to 100.
	Sharpness int `json:"sharpness"`
	// Lines counts the strips of one plain grey, white or black that cross the picture, as they do between lines of text.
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
	maxBlank                  = 75
	minLight                  = 60
	minSharpness              = 30
	maxLines                  = 5
)

// Flaw judges a photo, given its size when upright and whether its file says that it is a screenshot.
func (l Look) Flaw(size image.Point, screenshot bool) Flaw {
	switch {
	case max(size.X, size.Y) < minLongEdge || min(size.X, size.Y) < minShortEdge:
		return Tiny
	case screenshot || l.Lines > maxLines:
		return Screenshot
	case l.Light < minLight:
		return Dark
	case l.Blank > maxBlank:
		return Blank
	case l.Sharpness < minSharpness:
		return Blurred
	default:
		return ""
	}
}
