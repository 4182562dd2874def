package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (m mutation) AddComputerPlayer(ctx context.Context, roomID string, skill model.Skill, nickname *string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.AddComputer(me(ctx), skill, orZero(nickname)))
}
