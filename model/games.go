package model

// games is the one place outside a game's own files that names it.
var games = map[Game]rules{
	PartyGame:  partyRules{},
	JigsawGame: jigsawRules{},
}
