package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"viewer": greeting, "members": member, "recoveryCodeCreatedAt": member, "blocks": member, "playerBlock": member})
	declare("Mutation", fields{
		"signUp": {Access: Anyone, Rate: signUps}, "signIn": openByCode,
		"signOut": change, "createSignInLink": change, "updateProfile": change, "draftRecoveryCode": change, "createRecoveryCode": change, "signOutOthers": change,
		"blockMember": change, "blockPlayer": change, "unblock": change, "deleteAccount": change,
	})
	declare("SignInLink", fields{"qr": qrCode})
	declarePages("MemberPage", "BlockPage")
	declarePayloads("SessionPayload", "MemberPayload", "SignInLinkPayload", "RecoveryCodePayload", "BlockPayload")
}

type signInLinkResolver struct{}

func (root) SignInLink() graph.SignInLinkResolver { return signInLinkResolver{} }

func (q query) Viewer(ctx context.Context) (*model.Member, error) {
	if me(ctx) == "" {
		return nil, nil
	}
	member, err := q.Accounts.Members.ByID(ctx, me(ctx))
	return orNull(&member, err)
}

func (q query) Members(ctx context.Context, search *string, first int, after *string) (*graph.MemberPage, error) {
	members, info, err := q.Accounts.Members.Directory(ctx, me(ctx), orZero(search), pageOf(first, after))
	return &graph.MemberPage{Nodes: pointers(members), PageInfo: info}, err
}

func (m mutation) SignUp(ctx context.Context, nickname string, listed *bool, passphrase, roomCode *string, forSeat bool, key *string) (*graph.SessionPayload, error) {
	limit := func(wrong bool) error { return m.Limit(RequestOf(ctx), WrongPassphrases, wrong) }
	session, err := m.Accounts.Door.SignUp(ctx, account.Newcomer{
		Nickname: nickname, Listed: listed, Passphrase: orZero(passphrase), RoomCode: orZero(roomCode),
		ForSeat: forSeat, Key: orZero(key), Local: RequestOf(ctx).Local,
	}, limit)
	return m.sessionPayload(ctx, session, err)
}

func (m mutation) SignIn(ctx context.Context, code string) (*graph.SessionPayload, error) {
	session, err := m.Accounts.SignIns.SignIn(ctx, code)
	return m.sessionPayload(ctx, session, err)
}

func (m mutation) SignOut(ctx context.Context) (*graph.DonePayload, error) {
	err := m.Accounts.Sessions.SignOut(ctx, RequestOf(ctx).Caller)
	if err == nil {
		setCookie(ctx, "")
	}
	return donePayload(err)
}

func (m mutation) CreateSignInLink(ctx context.Context, next *string) (*graph.SignInLinkPayload, error) {
	return signInLinkPayload(m.Accounts.SignIns.CreateLink(ctx, RequestOf(ctx).Caller, orZero(next)))
}

func (m mutation) UpdateProfile(ctx context.Context, nickname *string, listed *bool) (*graph.MemberPayload, error) {
	member, err := m.Accounts.Members.UpdateProfile(ctx, me(ctx), nickname, listed)
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.MemberPayload{UserErrors: refusals}, err
	}
	return &graph.MemberPayload{Member: &member}, nil
}

func (signInLinkResolver) QR(_ context.Context, link *account.SignInLink) (string, error) {
	return qr.DataURL(link.URL)
}

func (m mutation) sessionPayload(ctx context.Context, session account.Session, err error) (*graph.SessionPayload, error) {
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.SessionPayload{UserErrors: refusals}, err
	}
	m.Push.SignedIn(ctx, RequestOf(ctx).Caller, session)
	setCookie(ctx, session.Token)
	return &graph.SessionPayload{Token: &session.Token, Member: &session.Member}, nil
}

func setCookie(ctx context.Context, token string) {
	if set := RequestOf(ctx).SetCookie; set != nil {
		set(token)
	}
}

func signInLinkPayload(link *account.SignInLink, err error) (*graph.SignInLinkPayload, error) {
	refusals, err := userErrors(err)
	return &graph.SignInLinkPayload{Link: link, UserErrors: refusals}, err
}

func (q query) Blocks(ctx context.Context, first int, after *string) (*graph.BlockPage, error) {
	blocks, info, err := q.Accounts.Blocks.List(ctx, me(ctx), pageOf(first, after))
	return &graph.BlockPage{Nodes: pointers(blocks), PageInfo: info}, err
}

func (q query) PlayerBlock(ctx context.Context, roomID, playerID string) (*model.Block, error) {
	return orNull(q.Accounts.Blocks.OfPlayer(ctx, me(ctx), roomID, playerID))
}

func (m mutation) BlockMember(ctx context.Context, memberID string) (*graph.BlockPayload, error) {
	return blockPayload(m.Accounts.Blocks.BlockMember(ctx, me(ctx), memberID))
}

func (m mutation) BlockPlayer(ctx context.Context, roomID, playerID string) (*graph.BlockPayload, error) {
	return blockPayload(m.Accounts.Blocks.BlockPlayer(ctx, me(ctx), roomID, playerID))
}

func (m mutation) Unblock(ctx context.Context, blockID string) (*graph.DonePayload, error) {
	return donePayload(m.Accounts.Blocks.Unblock(ctx, me(ctx), blockID))
}

func blockPayload(block *model.Block, err error) (*graph.BlockPayload, error) {
	refusals, err := userErrors(err)
	return &graph.BlockPayload{Block: block, UserErrors: refusals}, err
}

func (m mutation) DeleteAccount(ctx context.Context) (*graph.DonePayload, error) {
	err := m.Accounts.Erasure.DeleteAccount(ctx, me(ctx))
	if err == nil {
		setCookie(ctx, "")
	}
	return donePayload(err)
}

func (q query) RecoveryCodeCreatedAt(ctx context.Context) (*model.Time, error) {
	return q.Accounts.SignIns.RecoveryCodeCreatedAt(ctx, me(ctx))
}

func (m mutation) DraftRecoveryCode(ctx context.Context) (*graph.RecoveryCodePayload, error) {
	return recoveryCodePayload(m.Accounts.SignIns.DraftRecoveryCode(ctx, me(ctx)))
}

func (m mutation) CreateRecoveryCode(ctx context.Context, draft *string) (*graph.RecoveryCodePayload, error) {
	return recoveryCodePayload(m.Accounts.SignIns.CreateRecoveryCode(ctx, RequestOf(ctx).Caller, draft))
}

func (m mutation) SignOutOthers(ctx context.Context, draft *string) (*graph.RecoveryCodePayload, error) {
	return recoveryCodePayload(m.Accounts.Sessions.SignOutOthers(ctx, RequestOf(ctx).Caller, draft))
}

func recoveryCodePayload(recovery *model.RecoveryCode, err error) (*graph.RecoveryCodePayload, error) {
	if err != nil || recovery == nil {
		refusals, err := userErrors(err)
		return &graph.RecoveryCodePayload{UserErrors: refusals}, err
	}
	picture, err := qr.DataURL(recovery.URL)
	return &graph.RecoveryCodePayload{Code: &recovery.Code, URL: &recovery.URL, QR: &picture, Draft: &recovery.Draft}, err
}
