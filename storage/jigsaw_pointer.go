package storage

import (
	"encoding/json"
	"log/slog"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Pointers carries players' pointers between nodes. They are never stored.
type Pointers struct{ db *engine.DB }

// PointerNews is a pointer on its way to the other nodes. Like a hint, it can be lost.
type PointerNews struct {
	RoomID       string        `json:"room"`
	TableVersion int           `json:"version"`
	Pointer      model.Pointer `json:"pointer"`
}

// Send tells the other nodes of a pointer, soon. It does not wait.
func (q Pointers) Send(news PointerNews) { q.db.News.Send(news.Pointer.PlayerID, news) }

// OnReceive has hear called with each pointer that another node sends.
func (q Pointers) OnReceive(hear func(PointerNews)) {
	q.db.News.OnReceive(func(text []byte) {
		var news PointerNews
		if err := json.Unmarshal(text, &news); err != nil {
			slog.Error("reading another node's pointer failed", "error", err)
			return
		}
		hear(news)
	})
}
