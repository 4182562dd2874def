package modeltest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jogak-game/jogak/model"
)

// Home is where a piece's centre belongs.
func Home(p *model.Piece) model.Point {
	return model.Point{X: float64(p.Place.X) + float64(p.Place.W)/2, Y: float64(p.Place.Y) + float64(p.Place.H)/2}
}

// Solve is the one move that locks a piece.
func Solve(p *model.Piece) model.Move {
	return model.Move{PieceID: p.ID, To: new(Home(p)), Drop: true, Rotation: new(360 - p.Twist)}
}

// RandomCommand draws a command by one of the members, who need not have seats. About half take
// the game forward, so that rounds finish; the rest are any command at all, and are often refused.
// The command has everything that was drawn for it, so it may be decided more than once.
func RandomCommand(r *model.Room, memberIDs []string, rng *rand.Rand) model.Command {
	if rng.IntN(2) == 0 {
		return forward(r.AsParty(), memberIDs, rng)
	}
	return anything(r, memberIDs, rng)
}

func pick[T any](rng *rand.Rand, list ...T) T { return list[rng.IntN(len(list))] }

func join(member string, rng *rand.Rand) model.Command {
	return model.Join(member, fmt.Sprint("Player ", rng.IntN(40)))
}

func forward(r model.PartyRoom, memberIDs []string, rng *rand.Rand) model.Command {
	host, anyone := r.Host().MemberID, pick(rng, memberIDs...)
	switch {
	case r.Phase == model.PhaseLobby && r.Photo.ID == "":
		return model.SetPhoto(host, randomPhoto(host, rng))
	case r.Phase == model.PhaseLobby && rng.IntN(4) > 0:
		return join(anyone, rng)
	case r.Phase == model.PhaseFinished:
		return pick(rng, model.Rematch(host, nil), model.ReturnToLobby(host), model.KeepPicture(anyone, nil), model.PlayNextPhoto(host, nil))
	case r.Phase != model.PhasePlaying:
		return pick(rng, model.CutPuzzle(host), model.DealPieces(host), model.DrawOrder(host), model.StartRound(host))
	case r.Pause != nil:
		return model.ResumeRound(anyone)
	case r.Turn.Paused:
		return model.CastVote(anyone, r.Vote.ID, rng.IntN(3) == 0)
	}
	mover := r.Players[slices.IndexFunc(r.Players, func(p model.Player) bool { return p.ID == r.Turn.PlayerID })]
	if mover.Skill != "" {
		return model.ComputerActs
	}
	movable := slices.DeleteFunc(slices.Clone(r.Pieces), func(p *model.Piece) bool {
		mine := p.State == model.InHand && p.OwnerID == mover.ID && !r.Turn.Revealed
		return !mine && p.State != model.Revealed && p.State != model.Stray
	})
	if len(movable) == 0 || rng.IntN(12) == 0 {
		return model.EndTurn(mover.MemberID, new(r.Turn.Number))
	}
	return model.Play(mover.MemberID, randomMove(r, pick(rng, movable...), rng))
}

func randomPhoto(uploader string, rng *rand.Rand) model.Photo {
	return pick(rng,
		model.Photo{ID: model.PhotoID([]byte("landscape")), Width: 1600, Height: 1200, UploaderID: uploader},
		model.Photo{ID: model.PhotoID([]byte("portrait")), Width: 601, Height: 899, UploaderID: uploader},
	)
}

func randomMove(r model.PartyRoom, p *model.Piece, rng *rand.Rand) model.Move {
	to := model.Point{X: (rng.Float64()*1.2 - 0.1) * float64(r.Photo.Width), Y: (rng.Float64()*1.2 - 0.1) * float64(r.Photo.Height)}
	return pick(rng,
		Solve(p), Solve(p), Solve(p),
		model.Move{PieceID: p.ID, Turn: new(r.Turn.Number - rng.IntN(2))},
		model.Move{PieceID: p.ID, To: &to, Drop: rng.IntN(2) == 0},
		model.Move{PieceID: p.ID, Rotation: new(45 * (rng.IntN(17) - 8)), UnlessLocksAt: pick(rng, nil, &to, new(Home(p)))},
	)
}

func anything(room *model.Room, memberIDs []string, rng *rand.Rand) model.Command {
	r := model.PartyRoom{Room: room, Party: cmp.Or(room.AsParty().Party, new(model.Party))}
	anyone := pick(rng, memberIDs...)
	by := pick(rng, anyone, r.Host().MemberID)
	target := pick(rng, r.Players...)
	difficulty := pick(rng, model.Easy, model.Normal, model.Hard)
	var voteID string
	if r.Vote != nil {
		voteID = r.Vote.ID
	}
	move := model.Move{PieceID: "none"}
	if len(r.Pieces) > 0 {
		move = randomMove(r, pick(rng, r.Pieces...), rng)
	}
	// These end a room or a round, so they are kept rare.
	switch rng.IntN(600) {
	case 0:
		return model.DeleteRoom(anyone)
	case 1, 2, 3, 4:
		return model.RemoveMember(by)
	case 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16:
		return model.ProposeRestart(by, pick(rng, model.SameCut, model.ToLobby), &difficulty)
	case 17:
		return pick(rng, model.EraseMember(anyone), model.TakeBackPhoto(anyone), model.TakeOutPhotos(model.PhotoFilter{AlbumID: "album", SparedID: anyone}))
	case 18, 19, 20, 21:
		return model.RemovePlayer(by, target.ID, rng.IntN(2) == 0)
	}
	return pick(rng,
		join(anyone, rng), model.Enter(anyone), model.Hide(by), model.Leave(anyone), model.OnlyInLobbyIf(true, model.RemovePlayer(by, target.ID, false)),
		model.TransferHost(by, target.ID), model.ClaimHost(anyone, model.Sighting{MemberID: r.Host().MemberID}),
		model.AddComputer(by, pick(rng, model.Beginner, model.Average, model.Expert), ""), model.ComputerActs,
		model.UpdateSettings(by, model.SettingsChange{PiecesPerPlayer: new(2 + rng.IntN(4))}),
		model.UpdateSettings(by, model.SettingsChange{TurnSeconds: new(rng.IntN(40)), Difficulty: &difficulty}),
		model.SetExtraTime(by, target.ID, 50+rng.IntN(300)), model.SetPhoto(by, randomPhoto(by, rng)),
		model.CreateWatchLink(by, rng.IntN(2) == 0), model.RevokeWatchLink(anyone),
		model.Invite(model.Member{ID: by}, model.Contact{Member: model.Member{ID: anyone}}), model.Revoke(by),
		model.Accept(anyone, &model.Invitation{Status: pick(rng, model.Pending, model.Revoked)}, "Invited"),
		model.PostMessage(by, "착!"), model.KeepPicture(by, new(r.Round-rng.IntN(3))),
		model.StartRound(by), model.Rematch(by, &difficulty), model.ReturnToLobby(by),
		model.Play(by, move), model.EndTurn(by, nil), model.Release(by, target.ID),
		model.SitOut(by, target.ID), model.GoHome(anyone), model.EnterUnlessSittingOut(anyone), model.SetTitle(by, pick(rng, "", "Sunday")),
		model.RenameSeat(anyone, fmt.Sprint("Player ", rng.IntN(40))), model.PostMessageOnce(by, "Again", pick(rng, "a", "b")),
		model.CastVote(by, voteID, rng.IntN(2) == 0), model.CancelVote(by, voteID), claimSeat(room, anyone, target, rng.IntN(2) == 0),
		model.PauseRound(anyone), model.ResumeRound(anyone), model.OnlyInLobbyIf(true, join(anyone, rng)),
		model.OnlyInLobbyIf(true, model.UpdateSettings(by, model.SettingsChange{TurnSeconds: new(rng.IntN(40))})),
		model.OnlyInLobbyIf(true, model.SetExtraTime(by, target.ID, 50+rng.IntN(300))),
		model.ChangeCode(by), model.PassJigsaw(r.MakerID, anyone), model.LiftBar(by, removedSeat(room, rng)), pileCommand(room, by, rng), pileCommand(room, by, rng), pileCommand(room, by, rng),
	)
}

// removedSeat draws the id of a seat that the host has taken away.
func removedSeat(r *model.Room, rng *rand.Rand) string {
	if len(r.Removals) == 0 {
		return "none"
	}
	return pick(rng, r.Removals...).PlayerID
}
