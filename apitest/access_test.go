package apitest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

// access is what nobody, a stranger, a player, the host and the API key get, in that order:
// "ok", "nothing" for null or an empty list, or an error code.
type access [5]string

func forMembers(stranger, player, host string) access {
	return access{"UNAUTHENTICATED", stranger, player, host, "FORBIDDEN"}
}

var (
	forAnyone    = access{"ok", "ok", "ok", "ok", "ok"}
	forTheKey    = access{"UNAUTHENTICATED", "FORBIDDEN", "FORBIDDEN", "FORBIDDEN", "ok"}
	forAnyMember = forMembers("ok", "ok", "ok")
	forPlayers   = forMembers("NOT_FOUND", "ok", "ok")
	forTheHost   = forMembers("NOT_FOUND", "NOT_HOST", "ok")
	forTheMover  = forMembers("NOT_FOUND", "ok", "NOT_YOUR_TURN")
	forItsOwner  = forMembers("NOT_FOUND", "ok", "NOT_FOUND")
	shownToBoth  = forMembers("nothing", "ok", "ok")
	shownToOwner = forMembers("nothing", "ok", "nothing")
)

// accessTable has a row for each root field but an album's, whose table is in the docs. The player has the turn, and owns the solo game and
// the invitation. accessScene.value says what each {name} is; one in `given` is only set up. A # is the caller's column.
var accessTable = map[string]struct {
	given, arguments string
	want             access
}{
	"serverTime":       {"", ``, forAnyone},
	"server":           {"", ``, forAnyone},
	"soloLimitSeconds": {"", ``, forAnyone},

	"viewer":           {"", ``, access{"nothing", "ok", "ok", "ok", "nothing"}},
	"members":          {"", ``, forAnyMember},
	"signUp":           {"", `nickname: "Mina"`, forAnyone},
	"signIn":           {"", `code: {signInCode}`, forAnyone},
	"signOut":          {"", ``, forAnyMember},
	"createSignInLink": {"", ``, forAnyMember},
	"updateProfile":    {"", `listed: false`, forAnyMember},

	"pushSettings":        {"", ``, forAnyMember},
	"subscribeToPush":     {"", `endpoint: "", p256dh: "", auth: ""`, forMembers("INVALID_INPUT", "INVALID_INPUT", "INVALID_INPUT")},
	"unsubscribeFromPush": {"", ``, forAnyMember},
	"updatePushSettings":  {"", `settings: {dailyHour: 8}`, forAnyMember},

	"platformInvitations":      {"{invitation}", ``, forTheKey},
	"platformUpsertMembers":    {"", `members: [{externalId: "new", nickname: "Mina"}]`, forTheKey},
	"platformRemoveMember":     {"", `externalId: {externalId}`, forTheKey},
	"platformCreateSignInLink": {"", `externalId: {externalId}`, forTheKey},

	"gameRoom":          {"", `id: {room}`, shownToBoth},
	"gameRooms":         {"", ``, shownToBoth},
	"gameRoomsUpdated":  {"", ``, shownToBoth},
	"gameRoomUpdated":   {"", `roomId: {room}`, forPlayers},
	"room":              {"", `id: {room}`, shownToBoth},
	"rooms":             {"", ``, shownToBoth},
	"roomByCode":        {"", `code: {code}`, forAnyone},
	"createRoom":        {"", ``, forAnyMember},
	"joinRoom":          {"", `code: {code}`, forAnyMember},
	"enterRoom":         {"", `roomId: {room}`, forPlayers},
	"setTitle":          {"", `roomId: {room}, title: "Sunday"`, forTheHost},
	"renameSeat":        {"", `roomId: {room}, nickname: "Player 2"`, forMembers("NOT_FOUND", "ok", "NICKNAME_TAKEN")},
	"leaveRoom":         {"", `roomId: {room}`, forPlayers},
	"hideRoom":          {"", `roomId: {room}`, forMembers("NOT_FOUND", "ok", "NOT_ALLOWED")},
	"deleteRoom":        {"", `roomId: {room}`, forTheHost},
	"removePlayer":      {"", `roomId: {room}, playerId: {player}`, forTheHost},
	"transferHost":      {"", `roomId: {room}, playerId: {player}`, forTheHost},
	"claimHost":         {"", `roomId: {room}`, forMembers("NOT_FOUND", "NOT_ALLOWED", "ok")},
	"updateSettings":    {"", `roomId: {room}, settings: {turnSeconds: 30}`, forTheHost},
	"setPhoto":          {"", `roomId: {room}, photo: $photo`, forTheHost},
	"setBuiltInPhoto":   {"", `roomId: {room}`, forTheHost},
	"addComputerPlayer": {"", `roomId: {room}`, forTheHost},
	"setExtraTime":      {"", `roomId: {room}, playerId: {player}, timePercent: 200`, forTheHost},
	"cutPuzzle":         {"{photo}", `roomId: {room}`, forTheHost},
	"dealPieces":        {"{cut}", `roomId: {room}`, forTheHost},
	"drawOrder":         {"{deal}", `roomId: {room}`, forTheHost},
	"startRound":        {"{photo}", `roomId: {room}`, forTheHost},
	"postMessage":       {"", `roomId: {room}, text: "hello"`, forPlayers},
	"roomUpdated":       {"", `roomId: {room}`, forPlayers},
	"messagePosted":     {"", `roomId: {room}, afterId: {firstOfTwoMessages}`, forPlayers},

	"hand":          {"{round}", `roomId: {room}`, forPlayers},
	"grabPiece":     {"", `roomId: {room}, pieceId: {piece}`, forTheMover},
	"movePiece":     {"", `roomId: {room}, pieceId: {piece}, x: 0, y: 0`, forTheMover},
	"rotatePiece":   {"", `roomId: {room}, pieceId: {piece}, rotation: 90`, forTheMover},
	"endTurn":       {"{round}", `roomId: {room}`, forTheMover},
	"peekOriginal":  {"{round}", `roomId: {room}`, forPlayers},
	"releasePlayer": {"{round}", `roomId: {room}, playerId: {player}`, forMembers("NOT_FOUND", "ok", "NOT_ALLOWED")},
	"goHome":        {"{round}", `roomId: {room}`, forPlayers},
	"pauseRound":    {"{round}", `roomId: {room}`, forPlayers},
	"resumeRound":   {"{round}", `roomId: {room}`, forPlayers},
	"boardUpdated":  {"{round}", `roomId: {room}`, forPlayers},
	"timerUpdated":  {"{round}", `roomId: {room}`, forPlayers},

	"proposeRestart": {"{round}", `roomId: {room}`, forTheHost},
	"castVote":       {"", `roomId: {room}, voteId: {vote}, approve: true`, forMembers("NOT_FOUND", "ok", "ALREADY_VOTED")},
	"cancelVote":     {"", `roomId: {room}, voteId: {vote}`, forTheHost},
	"rematch":        {"{finish}", `roomId: {room}`, forTheHost},
	"returnToLobby":  {"{cut}", `roomId: {room}`, forTheHost},

	"markSeen":         {"", `roomId: {room}`, forPlayers},
	"givenSeatUpdated": {"", ``, forMembers("nothing", "nothing", "nothing")},
	"createDownload":   {"{finish}", `roomId: {room}`, forPlayers},

	"previewPhoto": {"", `photo: $photo`, forAnyMember},

	"keepPicture":    {"{finish}", `roomId: {room}`, forPlayers},
	"keepsake":       {"", `id: {keepsake}`, shownToBoth},
	"keepsakes":      {"{keepsake}", ``, shownToBoth},
	"deleteKeepsake": {"", `keepsakeId: {keepsake}`, forPlayers},

	"roomsWithMyPhoto": {"{photo}", ``, forMembers("nothing", "nothing", "ok")},
	"takeBackPhoto":    {"{photo}", `roomId: {room}`, forMembers("NOT_FOUND", "NOT_ALLOWED", "ok")},

	"inviteMember":       {"", `roomId: {room}, memberId: {stranger}`, forTheHost},
	"invitation":         {"", `id: {invitation}`, shownToOwner},
	"invitations":        {"{invitation}", ``, shownToOwner},
	"invitationsUpdated": {"{invitation}", ``, shownToOwner},
	"acceptInvitation":   {"", `invitationId: {invitation}`, forItsOwner},
	"declineInvitation":  {"", `invitationId: {invitation}`, forItsOwner},
	"revokeInvitation":   {"", `invitationId: {invitation}`, forMembers("NOT_FOUND", "NOT_FOUND", "ok")},

	"createWatchLink":      {"", `roomId: {room}`, forTheHost},
	"revokeWatchLink":      {"{watchToken}", `roomId: {room}`, forTheHost},
	"watchGameRoom":        {"", `token: {watchToken}`, forAnyone},
	"watchGameRoomUpdated": {"", `token: {watchToken}`, forAnyone},
	"watch":                {"", `token: {watchToken}`, forAnyone},
	"watchUpdated":         {"", `token: {watchToken}`, forAnyone},
	"watchBoardUpdated":    {"", `token: {watchToken}`, forAnyone},
	"watchTimerUpdated":    {"", `token: {watchToken}`, forAnyone},

	"changeRoomCode":      {"", `roomId: {room}`, forTheHost},
	"liftBar":             {"", `roomId: {room}, playerId: {barred}`, forTheHost},
	"removal":             {"", `roomId: {lostRoom}`, shownToOwner},
	"blockMember":         {"", `memberId: {bystander}`, forAnyMember},
	"blockPlayer":         {"", `roomId: {room}, playerId: {player}`, forMembers("NOT_FOUND", "NOT_ALLOWED", "ok")},
	"playerBlock":         {"{blockedPlayer}", `roomId: {room}, playerId: {player}`, forMembers("nothing", "nothing", "ok")},
	"blocks":              {"{block}", ``, shownToOwner},
	"unblock":             {"", `blockId: {block}`, forItsOwner},
	"deleteAccount":       {"", ``, forAnyMember},
	"platformGuests":      {"", ``, forTheKey},
	"platformRooms":       {"", ``, forTheKey},
	"platformResults":     {"{finish}", ``, forTheKey},
	"platformDeleteRoom":  {"", `roomId: {room}`, forTheKey},
	"platformRemoveGuest": {"", `memberId: {stranger}`, forTheKey},

	"addToPile":        {"", `roomId: {room}, photo: $photo`, forPlayers},
	"withdrawFromPile": {"", `roomId: {room}, pilePhotoId: {piled}`, forItsOwner},
	"preferPile":       {"{piled}", `roomId: {room}`, forTheHost},
	"playNextPhoto":    {"{finish}{piled}", `roomId: {room}`, forTheHost},
	"resetTotals":      {"{finish}", `roomId: {room}`, forTheHost},
	"bestTimes":        {"{soloWin}", ``, shownToOwner},
	"clearBestTimes":   {"", ``, forAnyMember},

	"signOutOthers":         {"", ``, forAnyMember},
	"draftRecoveryCode":     {"", ``, forAnyMember},
	"createRecoveryCode":    {"", ``, forAnyMember},
	"recoveryCodeCreatedAt": {"{recoveryCode}", ``, shownToOwner},
	"createSeatLink":        {"", `roomId: {room}, playerId: {player}`, forTheHost},
	"seatByCode":            {"", `code: {seatCode}`, forAnyone},
	"claimSeat":             {"", `code: {seatCode}`, forMembers("ok", "ALREADY_SEATED", "ALREADY_SEATED")},
	"createTvCode":          {"", ``, forAnyone},
	"showOnTv":              {"", `roomId: {room}, code: {tvCode}`, forTheHost},
	"tvUpdated":             {"", `secret: {tvSecret}`, forAnyone},

	"createJigsaw":       {"", `photo: $photo, pieces: 6`, forAnyMember},
	"previewCut":         {"", `width: 400, height: 300, pieces: 6`, forAnyone},
	"jigsaw":             {"", `id: {jigsaw}`, shownToBoth},
	"jigsaws":            {"{jigsaw}", ``, shownToBoth},
	"joinJigsaw":         {"", `code: {jigsawCode}`, forAnyMember},
	"dragPieces":         {"", `roomId: {jigsaw}, pieces: [], x: 0, y: 0`, forPlayers},
	"dropPieces":         {"", `roomId: {jigsaw}, drops: [{piece: 0, x: -100, y: 0}]`, forPlayers},
	"tidyTable":          {"", `roomId: {jigsaw}`, forPlayers},
	"gatherPieces":       {"", `roomId: {jigsaw}, pieces: [0, 1]`, forPlayers},
	"putBackPieces":      {"", `roomId: {jigsaw}, pieces: [0]`, forPlayers},
	"undoMove":           {"", `roomId: {jigsaw}`, forMembers("NOT_FOUND", "NOTHING_TO_UNDO", "NOTHING_TO_UNDO")},
	"createTray":         {"", `roomId: {jigsaw}, name: "Tray #"`, forPlayers},
	"renameTray":         {"{trays}", `roomId: {jigsaw}, trayId: 1, name: "Sea"`, forPlayers},
	"putInTray":          {"{trays}", `roomId: {jigsaw}, trayId: 1, pieces: [0]`, forPlayers},
	"tipTray":            {"{trays}", `roomId: {jigsaw}, trayId: 1`, forPlayers},
	"deleteTray":         {"{trays}", `roomId: {jigsaw}, trayId: #`, forPlayers},
	"jigsawUpdated":      {"", `roomId: {jigsaw}`, forPlayers},
	"tableUpdated":       {"", `roomId: {jigsaw}`, forPlayers},
	"pointersMoved":      {"", `roomId: {jigsaw}`, forPlayers},
	"watchJigsaw":        {"", `token: {jigsawToken}`, forAnyone},
	"watchJigsawUpdated": {"", `token: {jigsawToken}`, forAnyone},
	"watchTableUpdated":  {"", `token: {jigsawToken}`, forAnyone},
	"watchPointersMoved": {"", `token: {jigsawToken}`, forAnyone},

	"jigsawBestTimes":      {"{jigsawAlone}", ``, shownToOwner},
	"clearJigsawBestTimes": {"", ``, forAnyMember},

	"startSolo":   {"", `photo: $photo`, forAnyMember},
	"soloGame":    {"", `id: {solo}`, shownToOwner},
	"soloGames":   {"{solo}", ``, shownToOwner},
	"placeTile":   {"", `gameId: {solo}, tileId: {tile}, cell: 0`, forItsOwner},
	"pauseSolo":   {"", `gameId: {solo}`, forItsOwner},
	"resumeSolo":  {"", `gameId: {solo}`, forItsOwner},
	"resetSolo":   {"", `gameId: {solo}`, forItsOwner},
	"quitSolo":    {"", `gameId: {solo}`, forItsOwner},
	"soloUpdated": {"", `gameId: {solo}`, forItsOwner},
}

func TestWhoMayCallEachRootField(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Accounts: account.Config{APIKey: communityKey}, NoRateLimit: true}).URL
	schema, fields := graph.NewExecutableSchema(graph.Config{}).Schema(), 0
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription} {
		for _, field := range root.Fields {
			if !strings.HasPrefix(field.Name, "__") && !isAlbumField(field) {
				fields++
				t.Run(field.Name, func(t *testing.T) {
					checkAccess(t, newAccessScene(t, url), strings.ToLower(root.Name), field.Name, schema.Types[field.Type.Name()])
				})
			}
		}
	}
	equal(t, "rows", len(accessTable), fields)

	// What every room has gives each role the same answers at a jigsaw.
	for _, field := range []string{
		"enterRoom", "leaveRoom", "hideRoom", "deleteRoom", "removePlayer", "transferHost", "claimHost", "postMessage", "messagePosted",
		"setTitle", "renameSeat", "inviteMember", "createWatchLink", "revokeWatchLink", "createSeatLink", "claimSeat", "showOnTv",
		"changeRoomCode", "gameRoomUpdated", "blockPlayer", "platformDeleteRoom",
	} {
		t.Run(field+" at a jigsaw", func(t *testing.T) {
			scene := newAccessScene(t, url)
			j := testkit.NewJigsaw(accessPicture, nil, scene.table.Host().Client, scene.player.Client)
			scene.known["room"], scene.known["player"] = j.ID, j.Players[1].ID
			kind, root := "mutation", schema.Mutation
			if root.Fields.ForName(field) == nil {
				kind, root = "subscription", schema.Subscription
			}
			checkAccess(t, scene, kind, field, schema.Types[root.Fields.ForName(field).Type.Name()])
		})
	}
}

func checkAccess(t *testing.T, scene *accessScene, kind, field string, returns *ast.Definition) {
	row, listed := accessTable[field]
	if !listed {
		t.Fatal("this field has no row in accessTable")
	}
	scene.fill(row.given + row.arguments)
	versions := func() string {
		return scene.table.Host().OK(`{ rooms { nodes { version } } jigsaws { nodes { version } } }`, nil).Whole.String()
	}
	before := versions()
	names := []string{"nobody", "a stranger", "a player", "the host", "the API key"}
	callers := []*testkit.Client{{T: t, URL: scene.key.URL}, scene.stranger, scene.player.Client, scene.table.Host().Client, scene.key}
	try := func(mayCall bool) {
		for i, caller := range callers {
			if mayCall == (row.want[i] == "ok") {
				arguments := scene.fill(strings.ReplaceAll(row.arguments, "#", fmt.Sprint(i)))
				equal(t, names[i], accessOutcome(caller, kind, field, arguments, returns), row.want[i])
			}
		}
	}
	// Those who must be turned away go first, while the call could still work.
	try(false)
	equal(t, "the rooms' versions after the refusals", versions(), before)
	try(true)
}

func accessOutcome(caller *testkit.Client, kind, field, arguments string, returns *ast.Definition) string {
	if arguments != "" {
		field += "(" + arguments + ")"
	}
	switch {
	case returns.Fields.ForName("userErrors") != nil:
		field += " { userErrors { code } }"
	case returns.Fields.ForName("nodes") != nil:
		field += " { nodes { id } }"
	case returns.IsCompositeType():
		field += " { __typename }"
	}
	var result testkit.Result
	switch {
	case kind == "subscription":
		result = caller.Dial().Send("subscription { "+field+" }", nil).Next()
	case strings.Contains(arguments, "$photo"):
		result = caller.Upload("mutation($photo: Upload!) { "+field+" }", nil, accessPicture)
	default:
		result = caller.Do(kind+" { "+field+" }", nil)
	}
	switch {
	case result.Failed():
		return result.Code()
	case slices.Contains([]string{`null`, `[]`, `{"nodes":[]}`}, result.String()):
		return "nothing"
	default:
		return "ok"
	}
}

var accessPicture = testkit.Picture(320, 240)

// accessScene is a lobby of two, which is brought on as far as a row needs.
type accessScene struct {
	t             *testing.T
	table         *testkit.Table
	player        *testkit.Player
	stranger, key *testkit.Client
	known         map[string]string
}

func newAccessScene(t *testing.T, url string) *accessScene {
	table := testkit.NewTable(t, 2, 3, url)
	s := &accessScene{t: t, table: table, player: table.Players[1], stranger: testkit.SignUp(t, url, "Stranger"), key: &testkit.Client{T: t, URL: url, Token: communityKey}}
	s.known = map[string]string{"room": table.ID, "code": table.Code, "player": s.player.ID, "stranger": s.stranger.MemberID}
	return s
}

func (s *accessScene) fill(text string) string {
	return regexp.MustCompile(`\{\w+\}`).ReplaceAllStringFunc(text, func(braced string) string {
		name := strings.Trim(braced, "{}")
		// A sign-in code works once.
		if _, known := s.known[name]; !known || name == "signInCode" {
			s.known[name] = s.value(name)
		}
		return `"` + s.known[name] + `"`
	})
}

func (s *accessScene) value(name string) string {
	host := s.table.Host()
	mutate := func(c *testkit.Client, text string) testkit.Result { return c.OK("mutation { "+s.fill(text)+" }", nil) }
	switch name {
	case "photo":
		s.table.SetPhoto(accessPicture)
	case "cut":
		s.fill("{photo}")
		host.Must("cutPuzzle", "")
	case "deal":
		s.fill("{cut}")
		host.Must("dealPieces", "")
	case "round":
		s.fill("{photo}")
		if host.Must("updateSettings", "settings: {difficulty: NORMAL}"); s.table.Start().Mover() == host {
			host.Must("endTurn", "")
		}
	case "finish":
		s.fill("{round}")
		s.table.Finish()
	case "piece":
		s.fill("{round}")
		return s.player.Movable().Str("id")
	case "vote":
		s.fill("{round}")
		return mutate(host.Client, `proposeRestart(roomId: {room}) { room { vote { id } } }`).Str("room.vote.id")
	case "keepsake":
		s.fill("{finish}")
		return mutate(host.Client, `keepPicture(roomId: {room}) { keepsake { id } }`).Str("keepsake.id")
	case "firstOfTwoMessages":
		return mutate(host.Client, `a: postMessage(roomId: {room}, text: "1") { message { id } } b: postMessage(roomId: {room}, text: "2") { __typename }`).Whole.Str("data.a.message.id")
	case "invitation":
		other := testkit.Seat(3, host.Client)
		return mutate(host.Client, fmt.Sprintf(`inviteMember(roomId: %q, memberId: %q) { invitation { id } }`, other.ID, s.player.MemberID)).Str("invitation.id")
	case "watchToken":
		return mutate(host.Client, `createWatchLink(roomId: {room}) { room { watchLink { token } } }`).Str("room.watchLink.token")
	case "jigsaw":
		return testkit.NewJigsaw(accessPicture, nil, host.Client, s.player.Client).ID
	case "trays":
		for i := range 3 {
			mutate(host.Client, fmt.Sprintf(`createTray(roomId: {jigsaw}, name: "Sky %d") { trayId }`, i))
		}
	case "jigsawCode":
		return host.OK(s.fill(`{ jigsaw(id: {jigsaw}) { code } }`), nil).Str("code")
	case "jigsawToken":
		return mutate(host.Client, `createWatchLink(roomId: {jigsaw}) { jigsaw { watchLink { token } } }`).Str("jigsaw.watchLink.token")
	case "signInCode":
		return mutate(host.Client, `createSignInLink { link { code } }`).Str("link.code")
	case "bystander":
		return testkit.SignUp(s.t, s.key.URL, "Bystander").MemberID
	case "blockedPlayer":
		return mutate(s.table.Host().Client, `blockPlayer(roomId: {room}, playerId: {player}) { block { id } }`).Str("block.id")
	case "block":
		return mutate(s.player.Client, `blockMember(memberId: {bystander}) { block { id } }`).Str("block.id")
	case "barred":
		seat := mutate(s.stranger, `joinRoom(code: {code}) { room { me { id } } }`).Str("room.me.id")
		host.Must("removePlayer", fmt.Sprintf("playerId: %q, bar: true", seat))
		return seat
	case "lostRoom":
		other := testkit.Seat(3, host.Client, s.player.Client)
		other.Host().Must("removePlayer", fmt.Sprintf("playerId: %q", other.Players[1].ID))
		return other.ID
	case "piled":
		return bring(s.player, accessPicture).Str("id")
	case "soloWin":
		winSolo(s.player.Client, s.player.Upload(`mutation($photo: Upload) { startSolo(photo: $photo, rows: 2, columns: 2) `+soloAnswer+` }`, nil, accessPicture).At("game"))
	case "jigsawAlone":
		return testkit.NewJigsaw(accessPicture, nil, s.player.Client).Finish().ID
	case "recoveryCode":
		return s.player.OK(createRecoveryCode, nil).Str("code")
	case "seatCode":
		return mutate(host.Client, `createSeatLink(roomId: {room}, playerId: {player}) { link { code } }`).Str("link.code")
	case "tvCode":
		return host.OK(createTvCode, nil).Str("tv.code")
	case "tvSecret":
		return host.OK(createTvCode, nil).Str("secret")
	case "externalId":
		return mutate(s.key, `platformUpsertMembers(members: [{externalId: {room}, nickname: "Jun"}]) { members { externalId } }`).Str("members.0.externalId")
	case "solo":
		return s.player.Upload(`mutation($photo: Upload) { startSolo(photo: $photo) { game { id } } }`, nil, accessPicture).Str("game.id")
	case "tile":
		return s.player.OK(s.fill(`{ soloGame(id: {solo}) { tiles { id } } }`), nil).Str("tiles.0.id")
	default:
		s.t.Fatalf("no scene has a {%s}", name)
	}
	return ""
}
