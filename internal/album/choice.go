package album

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
)

// measuringPatience bounds how long one choice spends on decoding a folder's files. After it, a photo is taken unseen.
const measuringPatience = 10 * time.Second

// choose finds the best photo for a day, but for one. When all have been played it starts over.
func (s *Days) choose(ctx context.Context, albumID string, date model.Date, exceptID string) (*model.AlbumPhoto, error) {
	chosen, err := s.search(ctx, albumID, date, exceptID)
	if !errors.Is(err, model.ErrNoDailyPhoto) {
		return chosen, err
	}
	if err := s.store.Candidates.StartOver(ctx, albumID, exceptID); err != nil {
		return nil, err
	}
	return s.search(ctx, albumID, date, exceptID)
}

// search judges each candidate as it meets it. One that is worse than was thought is stored as such,
// so it is not met again while there is a better.
func (s *Days) search(ctx context.Context, albumID string, date model.Date, exceptID string) (*model.AlbumPhoto, error) {
	played, err := s.store.Candidates.PlayedLooks(ctx, albumID)
	if err != nil {
		return nil, err
	}
	measuring, cancel := context.WithTimeout(ctx, measuringPatience)
	defer cancel()
	for {
		p, err := s.best(ctx, albumID, date, exceptID)
		if err != nil {
			return nil, err
		}
		before := *p
		s.measure(measuring, p)
		if p.Merit = p.MeritAfter(played); *p != before {
			err = s.store.Candidates.Judge(ctx, p)
		}
		if err != nil || p.Merit >= before.Merit {
			return p, err
		}
	}
}

// best returns the candidate that seems best by what is stored.
func (s *Days) best(ctx context.Context, albumID string, date model.Date, exceptID string) (*model.AlbumPhoto, error) {
	// It looks again only if the last photo of a merit goes between two queries.
	for {
		merit, err := s.store.Candidates.BestMerit(ctx, albumID, exceptID)
		if err != nil || merit == model.NoPuzzle {
			return nil, cmp.Or[error](err, model.ErrNoDailyPhoto)
		}
		for _, search := range model.Searches(date, merit) {
			if p, err := s.store.Candidates.First(ctx, albumID, search, exceptID); p != nil || err != nil {
				return p, err
			}
		}
	}
}

// measure gives a folder's photo its look. It leaves one whose file can't be reached as it is, since a day stays and the disk may come back.
func (s *Days) measure(ctx context.Context, p *model.AlbumPhoto) {
	if p.Look != nil {
		return
	}
	thumbnail, err := s.images.thumbnail(ctx, p)
	if err != nil {
		if code := model.CodeOf(err); code == model.UnsupportedPhoto || code == model.PhotoTooLarge || code == model.PhotoTooSmall {
			p.Merit = model.NoPuzzle
		}
		return
	}
	if look, err := photo.LookOf(thumbnail); err == nil {
		p.Look = &look
	}
}
