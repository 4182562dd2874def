package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"sync"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// extendAfter is how old a session's expiry gets before a use renews it, so that most requests write nothing.
const extendAfter = time.Hour

// Session is a member, newly signed in.
type Session struct {
	Token  string
	Member model.Member
}

// Sessions says whom a token stands for, and signs devices out.
type Sessions struct {
	apiKey   string
	sessions interface {
		Valid(ctx context.Context, hashes []string, now model.Time) ([]storage.Credential, error)
		Extend(ctx context.Context, hashes []string, until model.Time) error
		Delete(ctx context.Context, session storage.Credential) error
		DeleteOthers(ctx context.Context, kept storage.Credential, recoveryHash string, now model.Time) (hadRecoveryCode bool, _ error)
	}
	hints live.Watcher
	links model.Links
	clock *clock.Clock

	mu      sync.Mutex
	watches map[*watch]struct{}
	// hinted wakes the reviewer when some watch has had a hint.
	hinted   chan struct{}
	stop     context.CancelFunc
	reviewer sync.WaitGroup
}

func newSession(memberID string, now model.Time) (token string, stored storage.Credential) {
	token = rand.Text()
	return token, storage.Credential{Hash: model.Hash(token), MemberID: memberID, ExpiresAt: now.Add(model.SessionLifetime)}
}

// Caller is who is asking: a member, the platform, or with neither, nobody.
type Caller struct {
	MemberID string
	Platform bool

	sessionHash string
}

// IsNobody reports whether the caller showed no valid credential.
func (c Caller) IsNobody() bool { return c == Caller{} }

// Session names the caller's token, which stands for one of their devices.
func (c Caller) Session() storage.Credential {
	return storage.Credential{Hash: c.sessionHash, MemberID: c.MemberID}
}

// Identify returns the caller whom a token stands for: nobody, if it is not valid.
func (s *Sessions) Identify(ctx context.Context, token string) (Caller, error) {
	if token == "" {
		return Caller{}, nil
	}
	// Comparing hashes keeps the key's length out of the timing too.
	hashed := model.Hash(token)
	if s.apiKey != "" && subtle.ConstantTimeCompare([]byte(hashed), []byte(model.Hash(s.apiKey))) == 1 {
		return Caller{Platform: true}, nil
	}
	members, err := s.useSessions(ctx, []string{hashed})
	if err != nil || members[hashed] == "" {
		return Caller{}, err
	}
	return Caller{MemberID: members[hashed], sessionHash: hashed}, nil
}

// SignOut revokes the caller's token.
func (s *Sessions) SignOut(ctx context.Context, caller Caller) error {
	return s.sessions.Delete(ctx, caller.Session())
}

// SignOutOthers ends every way into the caller's account but their own token. A lost phone may have made
// or saved their recovery code, so if they have one it is replaced by the draft's or a new one, which is returned.
func (s *Sessions) SignOutOthers(ctx context.Context, caller Caller, draft *string) (*model.RecoveryCode, error) {
	// The new code is drawn as for a guest. A platform's member has none to replace, so theirs is never stored.
	recovery, err := model.NewRecoveryCode(model.Member{ID: caller.MemberID}, draft, s.links, live.Random)
	if err != nil {
		return nil, err
	}
	if replaced, err := s.sessions.DeleteOthers(ctx, caller.Session(), model.Hash(recovery.Code), s.clock.Now()); err != nil || !replaced {
		return nil, err
	}
	return recovery, nil
}

// useSessions returns the member of each valid session, by hash, and counts this as a use.
func (s *Sessions) useSessions(ctx context.Context, hashes []string) (map[string]string, error) {
	sessions, err := s.sessions.Valid(ctx, hashes, s.clock.Now())
	members, until := map[string]string{}, s.clock.Now().Add(model.SessionLifetime)
	var aged []string
	for _, session := range sessions {
		members[session.Hash] = session.MemberID
		if until.Sub(session.ExpiresAt) > extendAfter {
			aged = append(aged, session.Hash)
		}
	}
	if aged != nil {
		// A database that takes no writes must not sign everybody out. The next use tries again.
		if err := s.sessions.Extend(ctx, aged, until); err != nil && model.CodeOf(err) != model.Unavailable {
			return nil, err
		}
	}
	return members, err
}
