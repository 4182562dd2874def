package model

import (
	"errors"
	"fmt"
	"time"
)

// Code names why a request failed.
type Code string

// The refusals: a mutation reports them in its payload.
const (
	InvalidInput     Code = "INVALID_INPUT"
	NotFound         Code = "NOT_FOUND"
	NotHost          Code = "NOT_HOST"
	NotAllowed       Code = "NOT_ALLOWED"
	WrongPhase       Code = "WRONG_PHASE"
	LimitReached     Code = "LIMIT_REACHED"
	RoomFull         Code = "ROOM_FULL"
	NicknameTaken    Code = "NICKNAME_TAKEN"
	AlreadySeated    Code = "ALREADY_SEATED"
	TooFewPlayers    Code = "TOO_FEW_PLAYERS"
	NoPhoto          Code = "NO_PHOTO"
	UnsupportedPhoto Code = "UNSUPPORTED_PHOTO"
	PhotoTooLarge    Code = "PHOTO_TOO_LARGE"
	PhotoTooSmall    Code = "PHOTO_TOO_SMALL"
	NotYourTurn      Code = "NOT_YOUR_TURN"
	TurnOver         Code = "TURN_OVER"
	TimeUp           Code = "TIME_UP"
	AlreadyRevealed  Code = "ALREADY_REVEALED"
	PieceResting     Code = "PIECE_RESTING"
	PieceLocked      Code = "PIECE_LOCKED"
	VoteOpen         Code = "VOTE_OPEN"
	NoVote           Code = "NO_VOTE"
	AlreadyVoted     Code = "ALREADY_VOTED"
	Paused           Code = "PAUSED"
	PieceHeld        Code = "PIECE_HELD"
	PieceMoved       Code = "PIECE_MOVED"
	NothingToUndo    Code = "NOTHING_TO_UNDO"
	WrongGame        Code = "WRONG_GAME"
	WrongPassphrase  Code = "WRONG_PASSPHRASE"
	Barred           Code = "BARRED"
	StorageFull      Code = "STORAGE_FULL"
)

// The failures that are about the caller or the server, and not about the game.
const (
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	RateLimited     Code = "RATE_LIMITED"
	TooLarge        Code = "TOO_LARGE"
	Unavailable     Code = "UNAVAILABLE"
	Internal        Code = "INTERNAL"
)

// IsRefusal reports whether the code is the rules saying no.
func (c Code) IsRefusal() bool {
	switch c {
	case "", Unauthenticated, Forbidden, RateLimited, TooLarge, Unavailable, Internal:
		return false
	default:
		return true
	}
}

// Reason tells apart failures that share a code, where people need to hear different things. The schema's
// ErrorReason lists them. NotAllowed and LimitReached say too little by themselves, so they always have one.
type Reason string

// Error is a failure whose message is safe to show to the caller. Every other error is internal.
type Error struct {
	Code    Code
	Message string
	// Field is the path to the argument at fault, if there is one.
	Field []string
	// Reason is empty where the code says it all.
	Reason Reason
	// RetryAfter is how long the caller should wait before trying again. Every RateLimited error has it.
	RetryAfter time.Duration
}

// ErrNoMemory refuses work for which the node's budget has no memory left.
var ErrNoMemory = &Error{
	Code: Unavailable, Reason: "MEMORY_FULL",
	Message: "The server's memory is taken up by other large games, photos or requests. Try again in a moment.",
}

// Errorf makes an Error.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// RateLimitedFor makes the Error that tells a caller to wait.
func RateLimitedFor(wait time.Duration, format string, args ...any) *Error {
	return &Error{Code: RateLimited, Message: fmt.Sprintf(format, args...), RetryAfter: wait}
}

func (e *Error) Error() string { return e.Message }

// At returns the error with the path to the argument at fault.
func (e *Error) At(field ...string) *Error {
	located := *e
	located.Field = field
	return &located
}

// Because returns the error with a reason.
func (e *Error) Because(reason Reason) *Error {
	explained := *e
	explained.Reason = reason
	return &explained
}

// ReasonIfAny is the reason as the API gives it: nil for none.
func (e *Error) ReasonIfAny() *Reason {
	if e.Reason == "" {
		return nil
	}
	return new(e.Reason)
}

// CodeOf returns the code of err: "" for nil, and Internal when it is not an Error.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Code
	}
	return Internal
}
