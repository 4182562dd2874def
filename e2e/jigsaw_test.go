package e2e

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/tools/testkit"
)

// A puzzler is one client of a jigsaw. It knows the table only from its own subscription.
type puzzler struct {
	*testkit.Player
	jigsaw  *testkit.Jigsaw
	socket  *testkit.Socket
	updates *testkit.Operation
	table   modeltest.Table
	applied int
	scored  int
}

// connect resumes from the version that the puzzler has.
func (p *puzzler) connect(url string) {
	p.Client = p.At(url)
	p.socket, p.applied = p.Dial(), 0
	p.updates = p.socket.Send(testkit.TableUpdated, testkit.Vars{"room": p.RoomID, "after": p.table.Version})
	p.socket.Send(`subscription($room: ID!) { pointersMoved(roomId: $room) { version } }`, testkit.Vars{"room": p.RoomID})
}

// catchUp applies the updates that have come, waiting for those up to a version. It is false if the socket dies first.
func (p *puzzler) catchUp(version int) bool {
	for {
		all := p.updates.All()
		for _, update := range all[p.applied:] {
			testkit.ApplyTo(p.T, &p.table, testkit.Succeeded(p.T, update).JSON)
		}
		if p.applied = len(all); p.table.Version >= version {
			return true
		}
		if _, open := p.updates.TryNext(); !open {
			return false
		}
	}
}

// step drags a loose group and drops it by a neighbour, or at home. It is false if the socket has died.
func (p *puzzler) step() bool {
	loose, cut := p.table.Loose(), p.jigsaw.Cut
	piece := loose[rand.IntN(len(loose))].Piece
	drop := modeltest.AtHome(cut, piece)
	if other := cut[piece].Neighbours[rand.IntN(len(cut[piece].Neighbours))]; rand.IntN(4) > 0 && p.table.GroupOf(other).Piece != piece {
		drop = p.table.Beside(cut, piece, other)
	}
	drop.X += p.jigsaw.Setup.SnapDistance / 2
	p.socket.Send(testkit.DragPieces, testkit.Vars{"room": p.RoomID, "pieces": []int{piece}, "x": drop.X, "y": drop.Y})
	answer, open := p.socket.Send(testkit.DropPieces, p.jigsaw.Drops(drop)).TryNext()
	if code := answer.Code(); code != "" && code != "PIECE_HELD" && code != "PIECE_LOCKED" {
		p.T.Errorf("a drop was answered with %s", answer.Whole)
	}
	p.scored += answer.Int("scored")
	return open && p.catchUp(answer.Int("version"))
}

func TestFiftyOnTwoNodesFinishAThousandPiecesThroughAKill(t *testing.T) {
	db := testkit.NewPostgres(t)
	nodes := []*testkit.Process{testkit.Start(t, db), testkit.Start(t, db)}
	var clients []*testkit.Client
	for i := range 50 {
		clients = append(clients, testkit.SignUp(t, nodes[i%2].URL, fmt.Sprint("Player ", i)))
	}
	j := testkit.NewJigsaw(testkit.Picture(4032, 3024), testkit.Vars{"pieces": 1000, "rotation": true}, clients...)
	var puzzlers []*puzzler
	for _, player := range j.Players {
		p := &puzzler{Player: player, jigsaw: j}
		p.connect(p.URL)
		puzzlers = append(puzzlers, p)
	}

	kill := sync.OnceFunc(nodes[0].Kill)
	var moved atomic.Int32
	var playing sync.WaitGroup
	for _, p := range puzzlers {
		playing.Go(func() {
			for alive := p.catchUp(1); len(p.table.Loose()) > 0 && !t.Failed(); {
				if len(p.table.Loose()) < len(j.Cut)/2 {
					kill()
				}
				if alive = alive && p.step(); !alive && p.URL == nodes[1].URL {
					t.Error("a socket to the living node died")
				} else if !alive {
					moved.Add(1)
					p.connect(nodes[1].URL)
					alive = true
				}
			}
		})
	}
	playing.Wait()

	host := puzzlers[1].Player
	want := host.Table()
	final := host.OK(`query($room: ID!) { jigsaw(id: $room) { looseCount finishedAt players { score } } }`, testkit.Vars{"room": j.ID})
	var total int
	for i, p := range puzzlers {
		if fmt.Sprint(p.table.Groups()) != fmt.Sprint(want.Groups()) {
			t.Errorf("player %d has another table than the server, at version %d of %d", i, p.table.Version, want.Version)
		}
		// The killed node may have saved a drop and not answered it.
		score := final.List("players")[i].Int("score")
		if total += score; score < p.scored || score > p.scored && i%2 == 1 {
			t.Errorf("player %d was told of %d points, and has %d", i, p.scored, score)
		}
	}
	if total != len(j.Cut) || final.Int("looseCount") != 0 || final.IsNull("finishedAt") || moved.Load() != 25 {
		t.Errorf("%d of %d pieces were scored, and %d players changed nodes: %s", total, len(j.Cut), moved.Load(), final)
	}
	if joined := len(j.Cut) - len(want.Groups()); joined < len(j.Cut)/4 {
		t.Errorf("only %d pieces were joined", joined)
	}
	logHas(t, nodes[1])
}
