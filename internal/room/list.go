package room

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Page is a page of a member's rooms.
type Page struct {
	Rooms []model.GameRoom
	Info  storage.PageInfo
}

// statePage is a Page before its views are made. Unlike a view, it does not change as a clock runs.
type statePage struct {
	states []*live.State
	info   storage.PageInfo
	// unseen is read for a stream alone, so that a mark that moves makes another page.
	unseen map[string]model.Unseen
}

// List pages a member's rooms, in two queries.
func (s *Service) List(ctx context.Context, list storage.RoomList, page storage.Page) (Page, error) {
	found, err := s.readPage(ctx, list, page, nil)
	return s.viewPage(found, list.MemberID), err
}

// FollowList streams the first page of a member's rooms. It does not make them online in any.
func (s *Service) FollowList(list storage.RoomList, first int) *live.Stream[Page] {
	news := newNewsWatcher(s.store.Hints)
	pages := live.Polled(news, s.hub.Clock(), storage.RoomListTopic(list.MemberID), func(ctx context.Context) (statePage, model.Time, error) {
		found, err := s.readPage(ctx, list, storage.Page{First: first}, news)
		if err == nil {
			found.unseen, err = s.Unseen(ctx, list.MemberID, s.viewPage(found, list.MemberID).seats())
		}
		return found, 0, err
	})
	return live.Map(pages, func(found statePage) Page { return s.viewPage(found, list.MemberID) })
}

// readPage has a watcher, if there is one, follow the rooms before they are read, so that no news falls in between.
func (s *Service) readPage(ctx context.Context, list storage.RoomList, page storage.Page, news *newsWatcher) (statePage, error) {
	ids, info, err := s.store.Rooms.ListedIDs(ctx, list, page, s.hub.Clock().Now())
	if err != nil {
		return statePage{}, err
	}
	if news != nil {
		news.follow(ids)
	}
	states, err := s.hub.ReadAll(ctx, ids)
	return statePage{states: states, info: info}, err
}

// viewPage leaves out a room in which the member has lost their seat since it was listed.
func (s *Service) viewPage(found statePage, memberID string) Page {
	page := Page{Info: found.info}
	for _, state := range found.states {
		if view, err := s.View(state, memberID); err == nil {
			page.Rooms = append(page.Rooms, view)
		}
	}
	return page
}
