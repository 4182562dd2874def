package model_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestANewRoomIsALobbyWithItsCreatorAsHost(t *testing.T) {
	g := openRoom(t, 1)
	equal(t, g.Summary(), RoomSummary{ID: g.ID, Game: PartyGame, Title: "ann", HostNickname: "ann", Phase: PhaseLobby, PlayerCount: 1})
	equal(t, g.Settings, Settings{PiecesPerPlayer: 4, TurnSeconds: 20, Difficulty: Easy})
	equal(t, g.Version, 1)
}

func TestANewRoomChecksWhatItIsGiven(t *testing.T) {
	code(t, errOf(NewParty(Opening{MemberID: "ann", Nickname: " ", Title: ""}, SettingsChange{}, noon, seeded(1))), InvalidInput)
	code(t, errOf(NewParty(Opening{MemberID: "ann", Nickname: "ann", Title: strings.Repeat("가", 61)}, SettingsChange{}, noon, seeded(1))), InvalidInput)
	code(t, errOf(NewParty(Opening{MemberID: "ann", Nickname: "ann", Title: ""}, SettingsChange{TurnSeconds: new(4)}, noon, seeded(1))), InvalidInput)
	change, err := NewParty(Opening{MemberID: "ann", Nickname: "ann", Title: " 추석 "}, SettingsChange{TurnSeconds: new(5)}, noon, seeded(1))
	code(t, err, "")
	equal(t, change.Room.Title, "추석")
	equal(t, change.Room.AsParty().Settings.TurnSeconds, 5)
}

func TestOnlyTheHostDeletesTheRoom(t *testing.T) {
	g := playing(t, 2)
	g.refuse(DeleteRoom("bob"), NotHost)
	g.refuse(DeleteRoom("stranger"), NotFound)
	g.do(DeleteRoom("ann"))
	g.refuse(Enter("ann"), NotFound)
	code(t, errOf(g.View("ann", g.context())), NotFound)
}

func TestARoomExpiresADayAfterItsLastActivity(t *testing.T) {
	g := lobby(t, 2)
	g.wait(3600)
	g.do(PostMessage("bob", "hello"))
	g.wait(24*3600 - 0.001)
	g.view("ann")
	g.now++
	g.refuse(PostMessage("bob", "too late"), NotFound)
	code(t, errOf(g.View("ann", g.context())), NotFound)
}

func TestABusyRoomExpiresAfterThreeDays(t *testing.T) {
	g := lobby(t, 2)
	for range 3 {
		g.wait(23 * 3600)
		g.do(PostMessage("bob", "still here"))
	}
	equal(t, g.ExpiresAt(), noon.Add(72*time.Hour))
	equal(t, g.Deadline(), g.ExpiresAt())
}

func TestWhatIsNotActivity(t *testing.T) {
	g := playing(t, 3)
	g.do(Release("bob", g.id("bob")))
	g.wait(3600)
	g.do(Hide("bob"), Enter("bob"), Join("bob", "bob"), RemoveMember("cy"))
	g.refuse(CutPuzzle("ann"), WrongPhase)
	equal(t, g.ExpiresAt(), noon.Add(24*time.Hour))

	g.do(EndTurn(g.mover(), nil))
	equal(t, g.ExpiresAt(), noon.Add(25*time.Hour))
}

func TestTheHostsCommandsAndTheirPhases(t *testing.T) {
	inPhase := map[Phase]*table{PhaseLobby: lobby(t, 2), PhaseCut: lobby(t, 2), PhaseDealt: lobby(t, 2), PhasePlaying: playing(t, 2), PhaseFinished: finished(t)}
	inPhase[PhaseCut].do(CutPuzzle("ann"))
	inPhase[PhaseDealt].do(CutPuzzle("ann"), DealPieces("ann"))
	bob := inPhase[PhaseLobby].id("bob")
	for name, c := range map[string]struct {
		phases  string
		command func(by string) Command
	}{
		"photo":       {"LOBBY", func(by string) Command { return SetPhoto(by, portrait) }},
		"remove":      {"LOBBY", func(by string) Command { return OnlyInLobbyIf(true, RemovePlayer(by, bob, false)) }},
		"remove late": {"LOBBY CUT DEALT PLAYING FINISHED", func(by string) Command { return RemovePlayer(by, bob, false) }},
		"computer":    {"LOBBY", func(by string) Command { return AddComputer(by, Average, "") }},
		"invite":      {"LOBBY", func(by string) Command { return Invite(Member{ID: by}, Contact{Member: Member{ID: "cy"}}) }},
		"cut":         {"LOBBY", CutPuzzle},
		"deal":        {"CUT", DealPieces},
		"draw":        {"DEALT", DrawOrder},
		"start":       {"LOBBY CUT DEALT", StartRound},
		"hand size":   {"LOBBY", func(by string) Command { return UpdateSettings(by, SettingsChange{PiecesPerPlayer: new(3)}) }},
		"turn time": {"LOBBY CUT DEALT", func(by string) Command {
			return OnlyInLobbyIf(true, UpdateSettings(by, SettingsChange{TurnSeconds: new(9)}))
		}},
		"extra time": {"LOBBY CUT DEALT FINISHED", func(by string) Command { return OnlyInLobbyIf(true, SetExtraTime(by, bob, 200)) }},
		"propose":    {"PLAYING", func(by string) Command { return ProposeRestart(by, SameCut, nil) }},
		"rematch":    {"FINISHED", func(by string) Command { return Rematch(by, nil) }},
		"to lobby":   {"CUT DEALT FINISHED", ReturnToLobby},
		"transfer":   {"LOBBY CUT DEALT PLAYING FINISHED", func(by string) Command { return TransferHost(by, bob) }},
		"watch link": {"LOBBY CUT DEALT PLAYING FINISHED", func(by string) Command { return CreateWatchLink(by, false) }},
		"delete":     {"LOBBY CUT DEALT PLAYING FINISHED", DeleteRoom},
	} {
		for phase, g := range inPhase {
			t.Run(name+" in "+string(phase), func(t *testing.T) {
				answer := func(by string) error { return errOf(g.Decide(c.command(by), g.now, seeded(1))) }
				code(t, answer("stranger"), NotFound)
				code(t, answer("bob"), NotHost)
				if strings.Contains(c.phases, string(phase)) {
					code(t, answer("ann"), "")
				} else {
					code(t, answer("ann"), WrongPhase)
				}
			})
		}
	}
}
