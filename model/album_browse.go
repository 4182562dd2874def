package model

import "regexp"

// PhotosOfDay is how many of an album's photos were taken on a day, or have no date.
type PhotosOfDay struct {
	TakenOn    Date
	PhotoCount int
}

// AlbumMonth is how many of an album's photos were taken in a month.
type AlbumMonth struct {
	// Month is its first day, or nil for the photos that have no date.
	Month      *Date
	PhotoCount int
}

// MonthsOf adds up days, which are in order, by month.
func MonthsOf(days []PhotosOfDay) (months []*AlbumMonth) {
	for i, day := range days {
		month := day.TakenOn / 100
		if i == 0 || month != days[i-1].TakenOn/100 {
			months = append(months, &AlbumMonth{})
		}
		last := months[len(months)-1]
		if last.PhotoCount += day.PhotoCount; month != 0 {
			last.Month = new(month*100 + 1)
		}
	}
	return months
}

// CheckPhotosSkipped refuses to start a list at a place that no album has.
func CheckPhotosSkipped(skip int) error {
	if skip < 0 || skip > MaxAlbumPhotos {
		return Errorf(InvalidInput, "skip must be 0 to %d.", MaxAlbumPhotos).At("skip")
	}
	return nil
}

var fingerprintForm = regexp.MustCompile(`^[0-9a-f]{32}$`)

// CheckFingerprint refuses what can't be a file's fingerprint.
func CheckFingerprint(fingerprint string) error {
	if !fingerprintForm.MatchString(fingerprint) {
		return Errorf(InvalidInput, "A fingerprint is 32 hex digits, in lower case.").At("fingerprint")
	}
	return nil
}
