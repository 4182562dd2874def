package model

// MaxPreviewBytes is the most that a preview's JPEG takes. In base64 it still fits in a reply.
const MaxPreviewBytes = 5 << 20

// PhotoPreview is an upload as the server reads it. It is given to its sender, and not stored.
type PhotoPreview struct {
	// JPEG is in base64.
	JPEG string
	// LargestWidth and LargestHeight are those of the largest copy that a game can have of the photo.
	LargestWidth, LargestHeight int
}

// CheckPreviewEdge refuses a length that no copy's longer side can have.
func CheckPreviewEdge(longEdge int) error {
	if longEdge < 1 || longEdge > MaxCopyEdge {
		return Errorf(InvalidInput, "longEdge is %d, and must be 1 to %d.", longEdge, MaxCopyEdge).At("longEdge")
	}
	return nil
}
