package e2e

import (
	"slices"

	"github.com/jogak-game/jogak/tools/testkit"
)

// untilTheFault is more answers than any test waits for.
const untilTheFault = 1 << 30

// audit compares every room, as these servers have it, with its ledger.
func (all ledgers) audit(urls ...string) {
	all[0].jigsaw.audit(urls)
	for _, l := range all {
		l.t.Helper()
		l.moveTo(urls)
		l.audit()
	}
}

func (l *ledger) moveTo(urls []string) {
	for i, p := range l.table.Players {
		p.Client = p.At(urls[i%len(urls)])
	}
}

func (l *ledger) audit() {
	l.t.Helper()
	host, vars := l.table.Host(), testkit.Vars{"room": l.table.ID}
	// The database may still be working on the unsure command. Once another has the next version, it can't.
	fence := l.message()
	fence.vars["room"] = l.table.ID
	host.OK(fence.query, fence.vars)
	room := host.OK(ledgerQuery, vars).JSON

	if l.unsure != nil && l.unsure.done(room) {
		l.savedUnanswered++
		l.enter(l.unsure, pieceOn(room, l.unsure.vars["piece"]))
	}
	if l.last != nil && !l.last.done(room) {
		l.t.Fatalf("lost: %s %v\nin %s", l.last.query, l.last.vars, room)
	}
	l.auditPieces(room)
	l.enter(fence, testkit.JSON{})

	scores := 0
	for _, p := range room.List("players") {
		scores += p.Int("score")
	}
	if room.Int("version") != l.version || scores != l.locks || !slices.Equal(chatOf(room), l.said[max(0, len(l.said)-20):]) {
		l.t.Fatalf("want version %d, %d points and the last message %q, in %s", l.version, l.locks, fence.says, room)
	}
	if room.Str("phase") == "FINISHED" {
		host.OK(rematch, vars)
		l.study()
	}
}

// auditPieces checks each piece that was answered or shown: it is so still, or a later command moved it.
func (l *ledger) auditPieces(room testkit.JSON) {
	l.t.Helper()
	var told []testkit.JSON
	for _, piece := range l.pieces {
		told = append(told, piece)
	}
	for _, board := range l.boards {
		for _, update := range board.All() {
			told = append(told, update.List("pieces")...)
		}
	}
	for _, piece := range told {
		if _, thisRound := l.homes[piece.Str("id")]; !thisRound {
			continue
		}
		now := pieceOn(room, piece.Str("id"))
		if was := piece.Int("version"); was > l.version || was >= now.Int("version") && piece.String() != now.String() {
			l.t.Fatalf("players were told of %s\nbut at version %d it is %s", piece, l.version, now)
		}
	}
}

// awaitBoards waits until every subscriber has the board as it is.
func (all ledgers) awaitBoards() {
	for _, l := range all {
		l.t.Helper()
		want := testkit.BoardOf(l.table.Host().Room().List("board"))
		for _, board := range l.boards {
			board.AwaitBoard(want)
		}
	}
}

// playOn plays some more, with no fault: every command must be answered, saved and shown.
func (all ledgers) playOn(urls ...string) {
	all.play(30)()
	for _, l := range all {
		l.t.Helper()
		if l.waited != 0 {
			l.t.Fatalf("play did not go on: %s", l.ending.Whole)
		}
	}
	all.awaitBoards()
	all[0].jigsaw.awaitTables()
	all.audit(urls...)
}
