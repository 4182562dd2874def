package graph

import (
	"sync"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// GameRoomPage is a page of rooms, of every game or of one.
type GameRoomPage struct {
	Rooms    []model.GameRoom
	PageInfo storage.PageInfo
	// Batches has what was loaded for all of the page's rooms at once.
	Batches sync.Map
}
