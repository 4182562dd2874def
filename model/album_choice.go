package model

import (
	"slices"
)

// Merit is how good a puzzle a photo makes. One that has not been measured counts as good until it is.
type Merit int

// The merits of a photo that has no flaw, and of a folder's file whose pixels turned out to be damaged, which is never chosen.
const (
	GoodPuzzle Merit = 0
	NoPuzzle   Merit = -100
)

// flawMerits are stored. They leave a gap, because a near copy of a photo that was played is one worse.
var flawMerits = map[Flaw]Merit{Blurred: -2, Tiny: -4, Screenshot: -4, Blank: -6, Dark: -6}

// MeritAfter judges the photo, given the looks of those that have been played since all had been.
func (p *AlbumPhoto) MeritAfter(played []Look) Merit {
	if p.Look == nil {
		return p.Merit
	}
	merit := flawMerits[p.Look.Flaw(p.upright(), p.Screenshot)]
	if slices.ContainsFunc(played, p.Look.IsNearCopyOf) {
		merit--
	}
	return merit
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

// Searches lists where to look for a day's photo among those of one merit, the best place first. Of the weeks around
// the day, those that are past come first, so that a photo whose own day is still to come is kept for it.
func Searches(day Date, merit Merit) []Search {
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
	for i := range seasons {
		seasons[i].Merit, seasons[i].TakenBefore = merit, day.AddDays(-earlierYearDays)
	}
	return append(seasons, Search{Merit: merit})
}
