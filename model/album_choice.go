package model

import (
	"slices"
)

// Merit is how good a puzzle a photo makes. One that has not been measured counts as good until it is.
type Merit int

// The merits. They are stored.
const (
	GoodPuzzle Merit = 0
	// PoorPuzzle is tiny, blurred, a screenshot, or a near copy of a photo that was played.
	PoorPuzzle Merit = -1
	// EmptyPuzzle is mostly blank or dark.
	EmptyPuzzle Merit = -2
	// NoPuzzle is a folder's file whose pixels turned out to be damaged. It is never a day's photo.
	NoPuzzle Merit = -3
)

// MeritAfter judges the photo, given the looks of those that have been played since all had been.
func (p *AlbumPhoto) MeritAfter(played []Look) Merit {
	if p.Look == nil {
		return p.Merit
	}
	switch flaw := p.Look.Flaw(p.upright(), p.Screenshot); {
	case flaw == Blank || flaw == Dark:
		return EmptyPuzzle
	case flaw != "" || slices.ContainsFunc(played, p.Look.IsNearCopyOf):
		return PoorPuzzle
	}
	return GoodPuzzle
}

const (
	// nearDays on either side of a day are "those weeks".
	nearDays = 14
	// A photo is of an earlier year if it is older than this. So on 2 January, last week's is not.
	earlierYearDays = 180

	firstSeason, lastSeason = 101, 1231
	leapDay                 = 229
)

// Search is one place to look for a day's photo, among those that have not been played and may be.
type Search struct {
	Merit Merit
	// From and To bound the day of the year, as Date.Season gives it, and the search goes from one
	// towards the other. With both zero any photo will do.
	From, To int
	// TakenBefore goes with From and To.
	TakenBefore Date
}

// Searches lists where to look for a day's photo, the best place first. Of the weeks around the day, those
// that are past come first, so that a photo whose own day is still to come is kept for it.
func Searches(day Date) []Search {
	today := Search{From: day.Season(), To: day.Season()}
	if day.Season() == leapDay-1 && day.AddDays(1).Season() != leapDay {
		today.To = leapDay
	}
	before, after := day.AddDays(-nearDays), day.AddDays(nearDays)
	seasons := []Search{today, {From: day.Season(), To: before.Season()}, {From: day.Season(), To: after.Season()}}
	// The weeks may run over the turn of the year.
	if after.Year() > day.Year() {
		seasons[2].To = lastSeason
		seasons = append(seasons, Search{From: firstSeason, To: after.Season()})
	}
	if before.Year() < day.Year() {
		seasons[1].To = firstSeason
		seasons = slices.Insert(seasons, 2, Search{From: lastSeason, To: before.Season()})
	}
	var searches []Search
	for _, merit := range []Merit{GoodPuzzle, PoorPuzzle, EmptyPuzzle} {
		for _, s := range seasons {
			s.Merit, s.TakenBefore = merit, day.AddDays(-earlierYearDays)
			searches = append(searches, s)
		}
		searches = append(searches, Search{Merit: merit})
	}
	return searches
}
