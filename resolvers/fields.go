package resolvers

import (
	"cmp"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
)

// Field is what the server must know of a field besides its resolver. A test says which fields
// lack what.
type Field struct {
	// Access says who may call a root field.
	Access Access
	// Rate limits how often a root field is called. Every mutation of a member or a visitor has one.
	Rate *Rate
	// Cost is the work of a resolver below the root, where giving one plain value costs 1.
	Cost int
	// Items is how long a list of objects can be. Where the games share a type, it is the party's figure.
	Items int
}

// Rate is a token bucket: Burst at once, then one each Every.
type Rate struct {
	Name  string
	Burst int
	Every time.Duration
	// ByAddress is for what one can do without an account, or could get round with a new one.
	ByAddress bool
}

// Those by address leave room for a full jigsaw behind one router.
var (
	signUps     = &Rate{Name: "sign-ups", Burst: 60, Every: 10 * time.Second, ByAddress: true}
	codeGuesses = &Rate{Name: "tries of a code", Burst: 200, Every: time.Second, ByAddress: true}
	tvCodes     = &Rate{Name: "codes for a television", Burst: 30, Every: 10 * time.Second, ByAddress: true}
	tvGuesses   = &Rate{Name: "tries of a television's code", Burst: 10, Every: 30 * time.Second, ByAddress: true}
	invitations = &Rate{Name: "invitations", Burst: 30, Every: 20 * time.Second}
	chat        = &Rate{Name: "chat messages", Burst: 20, Every: 500 * time.Millisecond}
	moves       = &Rate{Name: "moves", Burst: 200, Every: 25 * time.Millisecond}
	drags       = &Rate{Name: "drags", Burst: 400, Every: 20 * time.Millisecond}
	previews    = &Rate{Name: "previews of a cut", Burst: 60, Every: time.Second, ByAddress: true}
	jigsaws     = &Rate{Name: "jigsaws made or tidied", Burst: 30, Every: 2 * time.Second}
	changes     = &Rate{Name: "changes", Burst: 200, Every: 100 * time.Millisecond}
)

// WrongPassphrases is spent by a wrong passphrase alone, so that a family who know it can all come in at once.
var WrongPassphrases = &Rate{Name: "wrong passphrases", Burst: 10, Every: time.Minute, ByAddress: true}

var (
	open     = Field{Access: Anyone}
	member   = Field{Access: Members}
	change   = Field{Access: Members, Rate: changes}
	move     = Field{Access: Members, Rate: moves}
	platform = Field{Access: Platform}

	computed = Field{Cost: 1}
	queried  = Field{Cost: 200}
	qrCode   = Field{Cost: 2000}

	// pageNodes counts as one, because the field that gives the page is counted `first` times.
	pageNodes    = Field{Items: 1}
	userErrorSet = Field{Items: 1}
	partyPlayers = Field{Items: model.MaxPlayers}
	partyPieces  = Field{Items: 120}
	bars         = Field{Items: model.MaxBars}

	jigsawPlayers   = Field{Items: model.MaxJigsawPlayers}
	jigsawPieces    = Field{Items: shape.MaxPieces}
	storedCut       = Field{Cost: queried.Cost, Items: shape.MaxPieces}
	roomInvitations = Field{Cost: queried.Cost, Items: 30}
)

// Fields is keyed by type, and then by field.
var Fields = map[string]map[string]Field{
	"Query": {
		"__schema": open, "__type": open, "serverTime": open, "server": open, "viewer": open,
		"members":    member,
		"roomByCode": {Access: Anyone, Rate: codeGuesses},
		"room":       member, "rooms": member, "roomsWithMyPhoto": member,
		"hand":       {Access: Members, Items: partyPieces.Items},
		"invitation": member, "invitations": member,
		"keepsake": member, "keepsakes": member,
		"soloGame": member, "soloGames": member, "soloLimitSeconds": open,
		"watch":  open,
		"jigsaw": member, "jigsaws": member, "watchJigsaw": open,
		"recoveryCodeCreatedAt": member, "blocks": member, "removal": member,
		"bestTimes":           {Access: Members, Items: model.MaxBestTimes},
		"seatByCode":          {Access: Anyone, Rate: codeGuesses},
		"previewCut":          {Access: Anyone, Rate: previews},
		"platformInvitations": platform, "platformGuests": platform, "platformRooms": platform,
	},
	"Mutation": {
		"signUp":  {Access: Anyone, Rate: signUps},
		"signIn":  {Access: Anyone, Rate: codeGuesses},
		"signOut": change, "createSignInLink": change, "updateProfile": change,

		"joinRoom":    {Access: Members, Rate: codeGuesses},
		"postMessage": {Access: Members, Rate: chat},
		"createRoom":  change, "enterRoom": change, "leaveRoom": change, "hideRoom": change, "deleteRoom": change,
		"setTitle": change, "renameSeat": change, "removePlayer": change, "transferHost": change, "claimHost": change,
		"createWatchLink": change, "revokeWatchLink": change, "keepPicture": change, "deleteKeepsake": change, "takeBackPhoto": change,

		"changeRoomCode": change, "liftBar": change, "blockMember": change, "blockPlayer": change, "unblock": change, "deleteAccount": change,

		"createRecoveryCode": change, "signOutOthers": change, "createSeatLink": change,
		"claimSeat":    {Access: Members, Rate: codeGuesses},
		"createTvCode": {Access: Anyone, Rate: tvCodes},
		"showOnTv":     {Access: Members, Rate: tvGuesses},

		"inviteMember":     {Access: Members, Rate: invitations},
		"acceptInvitation": change, "declineInvitation": change, "revokeInvitation": change,

		"updateSettings": change, "setPhoto": change, "setBuiltInPhoto": change, "addComputerPlayer": change, "setExtraTime": change,
		"cutPuzzle": change, "dealPieces": change, "drawOrder": change, "startRound": change,
		"grabPiece": move, "movePiece": move, "rotatePiece": move,
		"endTurn": change, "peekOriginal": change, "releasePlayer": change, "pauseRound": change, "resumeRound": change,
		"proposeRestart": change, "castVote": change, "cancelVote": change, "rematch": change, "returnToLobby": change,
		"addToPile": change, "withdrawFromPile": change, "preferPile": change, "playNextPhoto": change, "resetTotals": change,

		"createJigsaw": {Access: Members, Rate: jigsaws},
		"tidyTable":    {Access: Members, Rate: jigsaws},
		"joinJigsaw":   {Access: Members, Rate: codeGuesses},
		"dragPieces":   {Access: Members, Rate: drags},
		"dropPieces":   move,

		"startSolo": change, "placeTile": move, "pauseSolo": change, "resumeSolo": change, "resetSolo": change, "quitSolo": change,
		"clearBestTimes": change,

		"platformUpsertMembers": platform, "platformRemoveMember": platform, "platformCreateSignInLink": platform,
		"platformDeleteRoom": platform, "platformRemoveGuest": platform,
	},
	"Subscription": {
		"roomUpdated": member, "messagePosted": member, "boardUpdated": member, "timerUpdated": member, "soloUpdated": member,
		"watchUpdated": open, "watchBoardUpdated": open, "watchTimerUpdated": open, "tvUpdated": open,
		"jigsawUpdated": member, "tableUpdated": member, "pointersMoved": member,
		"watchJigsawUpdated": open, "watchTableUpdated": open, "watchPointersMoved": open,
		"invitationsUpdated": {Access: Members, Items: storage.MaxPageSize},
	},

	"Server":     {"loginUrl": computed},
	"Member":     {"externalId": computed},
	"SignInLink": {"qr": qrCode},
	"SeatLink":   {"qr": qrCode},
	"Tv":         {"qr": qrCode},
	"Room": {
		"joinQr": qrCode, "messages": queried, "keepsake": queried, "invitations": roomInvitations,
		"players": partyPlayers, "latecomers": partyPlayers, "board": partyPieces, "hand": partyPieces, "history": {Items: 5},
		"keepsakes": {Cost: queried.Cost, Items: 5}, "keepableRounds": queried, "bars": bars,
		"totals": partyPlayers, "myPile": {Items: model.MaxPilePerPlayer},
	},
	"WatchLink":   {"qr": qrCode},
	"WatchedRoom": {"joinQr": qrCode, "players": partyPlayers, "latecomers": partyPlayers, "board": partyPieces, "totals": partyPlayers},
	"BoardUpdate": {"pieces": partyPieces},
	"RoundResult": {"standings": partyPlayers},
	"Replay":      {"steps": partyPieces},
	"Invitation":  {"url": computed, "deliveries": {Items: 2}},
	"SoloGame":    {"tiles": {Items: 144}},

	"Keepsake": {"replay": queried},
	"Jigsaw": {
		"joinQr": qrCode, "messages": queried, "keepsake": queried, "invitations": roomInvitations,
		"players": jigsawPlayers, "pieces": storedCut, "replay": queried, "keepableRounds": queried, "bars": bars,
	},
	"WatchedJigsaw": {"joinQr": qrCode, "players": jigsawPlayers, "pieces": storedCut, "replay": queried},
	"CutPreview":    {"pieces": jigsawPieces},
	"TableUpdate":   {"joins": jigsawPieces, "groups": jigsawPieces, "scores": jigsawPlayers},
	"PointerUpdate": {"pointers": jigsawPlayers},

	"PlatformRoom": {"members": jigsawPlayers},

	"BlockPage":        {"nodes": pageNodes},
	"PlatformRoomPage": {"nodes": pageNodes},
	"JigsawPage":       {"nodes": pageNodes},
	"InvitationPage":   {"nodes": pageNodes},
	"KeepsakePage":     {"nodes": pageNodes},
	"MemberPage":       {"nodes": pageNodes, "seatedIds": queried},
	"MessagePage":      {"nodes": pageNodes},
	"RoomSummaryPage":  {"nodes": pageNodes},
	"RoomPage":         {"nodes": pageNodes},
	"SoloGamePage":     {"nodes": pageNodes},

	"BlockPayload":           {"userErrors": userErrorSet},
	"DonePayload":            {"userErrors": userErrorSet},
	"InvitationPayload":      {"userErrors": userErrorSet},
	"DropPayload":            {"userErrors": userErrorSet},
	"JigsawPayload":          {"userErrors": userErrorSet},
	"KeepsakePayload":        {"userErrors": userErrorSet},
	"MemberPayload":          {"userErrors": userErrorSet},
	"MessagePayload":         {"userErrors": userErrorSet},
	"MovePayload":            {"userErrors": userErrorSet},
	"PeekPayload":            {"userErrors": userErrorSet},
	"PlatformMembersPayload": {"userErrors": userErrorSet, "members": {Items: 1000}},
	"RecoveryCodePayload":    {"userErrors": userErrorSet},
	"SeatLinkPayload":        {"userErrors": userErrorSet},
	"TvPayload":              {"userErrors": userErrorSet},
	"RoomPayload":            {"userErrors": userErrorSet},
	"SessionPayload":         {"userErrors": userErrorSet},
	"SignInLinkPayload":      {"userErrors": userErrorSet},
	"SoloPayload":            {"userErrors": userErrorSet},

	// Introspection's lists count at their usual length. At their longest, no client's query would fit.
	"__Schema":    {"types": {Items: 100}, "directives": {Items: 12}},
	"__Type":      {"fields": {Items: 12}, "enumValues": {Items: 12}, "inputFields": {Items: 1}, "interfaces": {Items: 1}, "possibleTypes": {Items: 1}},
	"__Field":     {"args": {Items: 2}},
	"__Directive": {"args": {Items: 2}},
}

// RootField returns the declaration of a query, mutation or subscription. No two of them share a name.
func RootField(name string) Field {
	return cmp.Or(Fields["Mutation"][name], Fields["Query"][name], Fields["Subscription"][name])
}
