package model_test

import (
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestAPlayerSeesTheirOwnHandAndOthersCounts(t *testing.T) {
	g := playing(t, 2)
	v := g.view("bob")
	equal(t, []int{len(v.Hand()), v.Players[0].HandCount, len(v.Board())}, []int{4, 4, 0})
	equal(t, v.JoinURL, "https://jogak.example/join/"+g.Code)
	for _, seen := range v.Hand() {
		p := g.Piece(seen.ID)
		want := PieceView{ID: p.ID, Version: p.Version, State: InHand, ImageURL: "/images/piece/" + g.ID + "/" + p.ID, Width: p.Place.W, Height: p.Place.H}
		if p.Twist%180 == 90 {
			want.Width, want.Height = want.Height, want.Width
		}
		equal(t, seen, want)
	}
}

// disguised is the room with every loose piece belonging somewhere else, and upside down.
func disguised(t *testing.T, r *Room) *Room {
	r = reloaded(t, r)
	for _, p := range r.AsParty().Pieces {
		if p.State != Locked {
			p.Place.X, p.Place.Y, p.Twist = 0, 0, (p.Twist+180)%360
		}
	}
	clear(r.AsParty().Cut)
	return r
}

// sights returns all that each member gets of the room, and under "" what a watcher gets.
func sights(t *testing.T, r *Room, context ViewContext) map[string]string {
	all := map[string]string{}
	shared := []any{r.AsParty().BoardSince(0, links), r.AsParty().TimerUpdate(context.Now), r.Summary()}
	for _, member := range people {
		if view, err := r.View(member, context); err == nil {
			v := view.(*RoomView)
			all[member] = toJSON(t, []any{v, v.Hand(), v.Board(), v.Replay(), shared})
		}
	}
	if view, err := r.WatchView(r.Watch.Token, context); err == nil {
		v := view.(*WatchView)
		all[""] = toJSON(t, []any{v, v.Board(), v.Replay(), r.AsParty().BoardSince(0, links), r.AsParty().TimerUpdate(context.Now)})
	}
	return all
}

func TestNoViewHoldsASecret(t *testing.T) {
	var watched int
	for seed := range 8 {
		playAtRandom(t, seed, 400, func(g *table, _ *Room) {
			if g.Deleted {
				return
			}
			all := sights(t, g.Room, g.context())
			equal(t, sights(t, disguised(t, g.Room), g.context()), all)
			for viewer, seen := range all {
				var me string
				if viewer != "" {
					me = g.SeatOf(viewer).ID
				} else {
					watched++
				}
				never := g.pieceIDs(func(p *Piece) bool { return p.State == InHand && p.OwnerID != me })
				if me != g.HostID && g.Watch.Token != "" {
					never = append(never, g.Watch.Token)
				}
				if me == "" && (!g.Watch.ShowJoinCode || g.Phase != PhaseLobby) {
					never = append(never, g.Code)
				}
				easy := g.Phase == PhasePlaying && g.Settings.Difficulty == Easy && me != "" && !g.SeatOf(viewer).Latecomer
				choosing := g.Phase != PhasePlaying && me == g.HostID
				if g.Phase != PhaseFinished && !easy && !choosing {
					never = append(never, "/images/photo/")
				}
				for _, secret := range never {
					if strings.Contains(seen, secret) {
						t.Fatalf("%q sees %s in %s", viewer, secret, seen)
					}
				}
			}
		})
	}
	if watched == 0 {
		t.Fatal("no room had a watcher")
	}
}
