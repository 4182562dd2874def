package model

// Look is what has been measured of a photo's thumbnail, to judge what kind of puzzle it makes. It is stored as JSON.
type Look struct{}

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
