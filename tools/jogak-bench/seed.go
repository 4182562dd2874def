package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jogak-game/jogak/internal/play"

	"golang.org/x/sync/errgroup"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// shape is a kind of room. Twelve players can't have as few as 24 pieces, so in a small room each
// of six has two sockets.
type shape struct{ players, piecesEach, turnSeconds int }

var (
	largeRoom = shape{players: 12, piecesEach: 10, turnSeconds: 300}
	smallRoom = shape{players: 6, piecesEach: 4, turnSeconds: 300}
)

// seated is a room in the database, and its members' tokens by their ids.
type seated struct {
	roomID string
	tokens map[string]string
}

// seeder makes rooms with Jogak's own rules and storage, while no node is running. Unlike the API,
// it can make a room that is a day old.
type seeder struct {
	store    *storage.Store
	accounts account.Services
	games    *play.Services
}

func (e *engine) seed(ctx context.Context, work func(*seeder) error) error {
	store, err := storage.Open(ctx, e.config)
	if err != nil {
		return err
	}
	games := play.Start(store, memory.NewBudget(memory.Host()), model.Links{}, clock.New(time.Now), live.Random)
	s := &seeder{store: store, games: games, accounts: account.New(store, games, account.Config{})}
	err = work(s)
	s.accounts.Sessions.Close()
	games.Close()
	return errors.Join(err, store.Close())
}

// tables makes the rooms that are still missing, and starts a new turn in each.
func (e *engine) tables(ctx context.Context, sh shape, rooms int) ([]table, error) {
	tables := make([]table, rooms)
	e.rooms[sh] = append(e.rooms[sh], make([]seated, max(rooms-len(e.rooms[sh]), 0))...)
	return tables, e.seed(ctx, func(s *seeder) error {
		return inParallel(rooms, 8, func(i int) (err error) {
			room := &e.rooms[sh][i]
			if room.roomID == "" {
				if *room, err = s.newRoom(ctx, sh, model.TimeOf(time.Now())); err != nil {
					return err
				}
			}
			_, tables[i], err = s.newTurn(ctx, *room)
			return err
		})
	})
}

func inParallel(count, atOnce int, work func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range count {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}

// signUp makes the members of a room that has no id yet.
func (s *seeder) signUp(ctx context.Context, count int) (made seated, members []model.Member, _ error) {
	made.tokens = map[string]string{}
	for i := range count {
		session, err := s.accounts.Door.SignUp(ctx, account.Newcomer{Nickname: fmt.Sprintf("Player %d", i+1), Listed: new(false), Local: true}, nil)
		if err != nil {
			return made, nil, err
		}
		members, made.tokens[session.Member.ID] = append(members, session.Member), session.Token
	}
	return made, members, nil
}

// newRoom makes a round in which half the players have put their hands on the board. Nothing
// fetches its images, so its photo is only a size.
func (s *seeder) newRoom(ctx context.Context, sh shape, at model.Time) (seated, error) {
	made, members, err := s.signUp(ctx, sh.players)
	if err != nil {
		return made, err
	}
	host := members[0]
	opening, err := model.NewParty(model.Opening{MemberID: host.ID, Nickname: host.Nickname, Title: ""}, model.SettingsChange{PiecesPerPlayer: &sh.piecesEach, TurnSeconds: &sh.turnSeconds}, at, live.Random)
	if err != nil {
		return made, err
	}
	if err := s.append(ctx, new(model.Room), opening); err != nil {
		return made, err
	}
	var commands []model.Command
	for _, m := range members[1:] {
		commands = append(commands, model.Join(m.ID, m.Nickname))
	}
	commands = append(commands, model.SetPhoto(host.ID, model.Photo{ID: model.PhotoID(nil), Width: 1600, Height: 1200}), model.StartRound(host.ID))
	room, err := s.do(ctx, opening.Room, at, commands...)
	for i := sh.players / 2; i < sh.players && err == nil; i++ {
		room, err = s.do(ctx, room, at, model.Release(members[i].ID, room.SeatOf(members[i].ID).ID))
	}
	made.roomID = opening.Room.ID
	return made, err
}

// newTurn gives the next player full clocks, and picks a stray for them to drag.
func (s *seeder) newTurn(ctx context.Context, r seated) (*model.Room, table, error) {
	// Not through the hub, which would follow the room while a long log is written out of order.
	tails, err := s.store.Log.Tails(ctx, storage.TailQuery{Have: map[string]int{r.roomID: 0}})
	if err != nil {
		return nil, table{}, err
	}
	room, _, err := tails[r.roomID].Onto(nil, 0)
	if err != nil {
		return nil, table{}, err
	}
	// Deadlines come first, to know whose turn it is at this instant.
	now := model.TimeOf(time.Now())
	if room, err = s.do(ctx, room, now, nil); err != nil {
		return nil, table{}, err
	}
	if room, err = s.do(ctx, room, now, model.EndTurn(moverOf(room), nil)); err != nil {
		return nil, table{}, err
	}
	stray := slices.IndexFunc(room.AsParty().Pieces, func(p *model.Piece) bool { return p.State == model.Stray })
	t := table{roomID: room.ID, pieceID: room.AsParty().Pieces[stray].ID, tokens: []string{r.tokens[moverOf(room)]}}
	for memberID, token := range r.tokens {
		if memberID != moverOf(room) {
			t.tokens = append(t.tokens, token)
		}
	}
	return room, t, nil
}

// moverOf returns the id of the member whose turn it is.
func moverOf(room *model.Room) string {
	return room.Players[slices.IndexFunc(room.Players, func(p model.Player) bool { return p.ID == room.AsParty().Turn.PlayerID })].MemberID
}

func (s *seeder) do(ctx context.Context, room *model.Room, at model.Time, commands ...model.Command) (*model.Room, error) {
	for _, command := range commands {
		change, err := room.Decide(command, at, live.Random)
		if err == nil && change.Room != nil {
			err, room = s.append(ctx, room, change), change.Room
		}
		if err != nil {
			return nil, err
		}
	}
	return room, nil
}

// doMany runs a long series of commands, many to a commit.
func (s *seeder) doMany(ctx context.Context, room *model.Room, count int, command func(room *model.Room, n int) model.Command) (*model.Room, error) {
	// This many share a commit.
	const atOnce = 100
	for n := 0; n < count; {
		// The last go one by one, as in play, which leaves the snapshots time to be written.
		batch := min(max(count-n-atOnce/2, 1), atOnce)
		changes := []model.Change{{Room: room}}
		for ; len(changes) <= batch; n++ {
			change, err := room.Decide(command(room, n), room.At, live.Random)
			if err != nil {
				return nil, err
			}
			changes, room = append(changes, change), change.Room
		}
		if err := inParallel(batch, batch, func(i int) error { return s.append(ctx, changes[i].Room, changes[i+1]) }); err != nil {
			return nil, err
		}
	}
	return room, nil
}

func (s *seeder) append(ctx context.Context, before *model.Room, change model.Change) error {
	return s.store.Log.Append(ctx, storage.Commit{Before: before, Change: change, CommandID: live.Random.Int64() | 1})
}
