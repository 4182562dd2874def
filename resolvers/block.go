package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) Blocks(ctx context.Context, first int, after *string) (*graph.BlockPage, error) {
	blocks, info, err := q.Accounts.Blocks(ctx, me(ctx), pageOf(first, after))
	return &graph.BlockPage{Nodes: pointers(blocks), PageInfo: info}, err
}

func (m mutation) BlockMember(ctx context.Context, memberID string) (*graph.BlockPayload, error) {
	return blockPayload(m.Accounts.BlockMember(ctx, me(ctx), memberID))
}

func (m mutation) BlockPlayer(ctx context.Context, roomID, playerID string) (*graph.BlockPayload, error) {
	return blockPayload(m.Accounts.BlockPlayer(ctx, me(ctx), roomID, playerID))
}

func (m mutation) Unblock(ctx context.Context, blockID string) (*graph.DonePayload, error) {
	return donePayload(m.Accounts.Unblock(ctx, me(ctx), blockID))
}

func blockPayload(block *model.Block, err error) (*graph.BlockPayload, error) {
	refusals, err := userErrors(err)
	return &graph.BlockPayload{Block: block, UserErrors: refusals}, err
}
