// Package model has the rules of every game. It has no I/O, no clock and no goroutines: time
// and randomness are arguments.
//
// A Room is immutable. Room.Decide answers a Command with a refusal, or with an Entry of events
// and the Room that results. Room.Apply gives that same Room from the Entry alone. Clients get
// only the views, which are the one place where secrets are filtered.
package model
