package model_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

// stamped is a member whose next move has a stamp.
func (p *jigsaw) stamped(member, sender string, number, seenVersion int) Mover {
	mover := p.by(member)
	mover.Stamp = &MoveStamp{Sender: sender, Number: number, SeenVersion: seenVersion}
	return mover
}

func TestAMoveThatIsSentAgainChangesNothingAndGetsItsFirstAnswer(t *testing.T) {
	p := largeJigsaw(t, 100)
	for i, move := range []func(Mover) Command{
		func(by Mover) Command { return by.Drop([]Drop{p.shifted(0, 0, 0)}) },
		func(by Mover) Command { return by.Drop([]Drop{p.shifted(50, away, 0)}) },
		Mover.Tidy,
		func(by Mover) Command { return by.Gather(upTo(40)) },
		func(by Mover) Command { return by.CreateTray("Sky", []int{7}) },
		Mover.Undo,
		func(by Mover) Command { return by.DeleteTray(1, nil) },
	} {
		ann := p.stamped("ann", "phone", i+1, p.Version)
		p.do(move(ann))
		first := ann.Result(p.Room, p.last)
		p.drop("bob", p.shifted(90-i, 0, 0))
		p.PartyRoom = reloaded(t, p.Room).AsParty()
		p.ignore(move(ann))
		equal(t, ann.Result(p.Room, Change{}), first)
	}
	late := p.stamped("ann", "phone", 2, p.Version)
	p.ignore(late.Drop([]Drop{p.shifted(50, away, 0)}))
	equal(t, late.Result(p.Room, Change{}), MoveResult{Version: p.Changed.Board, Moved: []int{}})
}

func TestTheFinishingDropCanBeSentAgain(t *testing.T) {
	p := smallJigsaw(t, false)
	var ann Mover
	for piece := range p.cut {
		ann = p.stamped("ann", "phone", piece+1, 1)
		p.do(ann.Drop([]Drop{p.shifted(piece, 0, 0)}))
	}
	p.ignore(ann.Drop([]Drop{p.shifted(11, 0, 0)}))
	equal(t, []any{p.Phase, ann.Result(p.Room, Change{}).Scored}, []any{PhaseFinished, 1})
}

func TestATidyingThatFoundNothingDoesNothingWhenSentAgain(t *testing.T) {
	p := smallJigsaw(t, false)
	ann := p.stamped("ann", "phone", 1, p.Version)
	p.do(ann.Tidy())
	equal(t, ann.Result(p.Room, p.last), MoveResult{Version: p.Changed.Board, Moved: []int{}})
	p.drop("bob", p.shifted(5, away, 0))
	p.ignore(ann.Tidy())
}

func TestALateMoveYieldsToOthersMovesAndNotToItsSendersOwn(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(p.by("bob").CreateTray("Sky", nil))
	seen := p.Version
	phone := func(number int) Mover { return p.stamped("ann", "phone", number, seen) }
	p.drop("bob", p.shifted(0, away, away))
	p.do(p.stamped("ann", "tablet", 1, seen).Drop([]Drop{p.shifted(3, -away, away)}))
	p.do(p.stamped("bob", "phone", 9, seen).PutInTray(1, []int{8}))

	for _, piece := range []int{0, 3, 8} {
		p.refuse(phone(1).Drop([]Drop{p.shifted(piece, 0, 0)}), PieceMoved)
	}
	p.do(phone(2).Drop([]Drop{p.shifted(5, away, 0)}), phone(3).Drop([]Drop{p.shifted(6, away, 0)}), phone(4).Drop([]Drop{p.shifted(5, 0, 0)}))
	equal(t, p.groupOf(6).Placed, true)
	p.do(phone(5).PutInTray(1, []int{0, 1}))
	equal(t, p.result().Moved, []int{1})
	equal(t, p.drop("ann", p.shifted(0, 0, 0)), 1)
}

func TestMovesThatWaitedCountFromWhenTheyWereMade(t *testing.T) {
	p := smallJigsaw(t, false)
	p.wait(600)
	for i, waitedMs := range []int{480_000, 300_000, 60_000, 1 << 62} {
		ann := p.stamped("ann", "phone", i+1, 1)
		ann.Stamp.WaitedMs = waitedMs
		p.do(ann.Drop([]Drop{p.shifted(i, 0, 0)}))
	}
	equal(t, []any{p.AsJigsaw().PlayedMs, p.AsJigsaw().DroppedAt}, []any{540_000, p.now - 60_000})
}

func TestOnlyASeatsLastSendersAreRememberedAndAnOlderOneStillCannotRepeatADrop(t *testing.T) {
	p := largeJigsaw(t, 100)
	drop := func(i int) Command {
		return p.stamped("ann", fmt.Sprint(i), 1, 1).Drop([]Drop{p.shifted(5*i, away, away)})
	}
	for i := range 17 {
		p.do(drop(i))
	}
	p.ignore(drop(1))
	p.refuse(drop(0), PieceMoved)
}

func TestABadStampIsRefused(t *testing.T) {
	p := smallJigsaw(t, false)
	for _, stamp := range []MoveStamp{
		{Number: 1}, {Sender: strings.Repeat("a", 33), Number: 1}, {Sender: "a\x00", Number: 1},
		{Sender: "a"}, {Sender: "a", Number: 1, SeenVersion: -1}, {Sender: "a", Number: 1, WaitedMs: -1},
	} {
		ann := p.by("ann")
		ann.Stamp = &stamp
		p.refuse(ann.Tidy(), InvalidInput)
	}
}
