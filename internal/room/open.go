package room

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Request is a member's request for a new room.
type Request struct {
	MemberID string
	// Nickname is nil for the member's own.
	Nickname *string
	Title    string
	// Key is the client's, and may be empty. A second request with the same key gets the first one's room.
	Key string
	// With, if set, is stored with the room, before what its game stores.
	With storage.Attachment
}

// Plan is what a game has prepared for a new room.
type Plan struct {
	// Start makes the room's first entry. It is called again if the room's code turns out to be taken.
	Start func(model.Opening, model.Time, *rand.Rand) (model.Change, error)
	// With, if set, is stored with that entry.
	With storage.Attachment
}

// Open makes a room of a game. It calls prepare, which may be costly, only once it knows that the
// request is valid, that the member may have another room, and that the key has made none yet.
func (s *Service) Open(ctx context.Context, game model.Game, request Request, prepare func() (Plan, error)) (*live.State, error) {
	key, err := model.NewCreateKey(request.MemberID, string(game), request.Key)
	if err != nil {
		return nil, err
	}
	if made, err := s.madeUnder(ctx, key); made != nil || err != nil {
		return made, err
	}
	opening, err := s.checkedOpening(ctx, game, request)
	if err != nil {
		return nil, err
	}
	plan, err := prepare()
	if err != nil {
		return nil, err
	}
	for {
		first, err := plan.Start(opening, s.hub.Clock().Now(), s.hub.Rand())
		if err != nil {
			return nil, err
		}
		if state, err := s.hub.Create(ctx, first, storage.InOrder(storage.WithCreateKey(key), request.With, plan.With)); !errors.Is(err, storage.ErrConflict) {
			return state, err
		}
		// Either the same request came twice at once, or another room has this code.
		if made, err := s.madeUnder(ctx, key); made != nil || err != nil {
			return made, err
		}
	}
}

// madeUnder returns the room that was made under a key, or nil.
func (s *Service) madeUnder(ctx context.Context, key model.CreateKey) (*live.State, error) {
	if key == "" {
		return nil, nil
	}
	id, err := s.store.Rooms.IDByCreateKey(ctx, key, s.hub.Clock().Now())
	if err != nil || id == "" {
		return nil, err
	}
	return s.hub.Read(ctx, id)
}

// checkedOpening counts the member's rooms only to refuse early. Storing the room counts them again, under a lock.
func (s *Service) checkedOpening(ctx context.Context, game model.Game, request Request) (model.Opening, error) {
	nickname, err := s.Nickname(ctx, request.MemberID, request.Nickname)
	opening := model.Opening{MemberID: request.MemberID, Nickname: nickname, Title: request.Title}
	if err != nil {
		return opening, err
	}
	if err := opening.Check(); err != nil {
		return opening, err
	}
	counts, err := s.store.Rooms.Counts(ctx, request.MemberID, s.hub.Clock().Now())
	if err != nil {
		return opening, err
	}
	return opening, counts.CheckAnother(game, false)
}

// Nickname returns the one that a member chose for a seat, or else their own.
func (s *Service) Nickname(ctx context.Context, memberID string, chosen *string) (string, error) {
	if chosen != nil {
		return *chosen, nil
	}
	member, err := s.store.Members.ByID(ctx, memberID)
	return member.Nickname, err
}
