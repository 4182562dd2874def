package push

import (
	"context"
	"errors"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// clockInterval is how often the wall clock is read. A timer would not notice its being set, or the machine's sleep.
	clockInterval = 500 * time.Millisecond
	reminderBatch = 100
)

// remindDaily looks for due reminders at the start, and in each new minute of the wall clock.
func (s *Service) remindDaily() {
	for done := model.Time(-1); ; {
		wall := s.clock.Wall()
		if minute := wall / model.Time(time.Minute.Milliseconds()); minute != done {
			err := s.remindDue(s.work, wall)
			if s.logUnexpected(err); model.CodeOf(err) != model.Unavailable {
				done = minute
			}
		}
		if !s.pause(clockInterval) {
			return
		}
	}
}

func (s *Service) remindDue(ctx context.Context, wall model.Time) error {
	for {
		due, err := s.store.Devices.DueReminders(ctx, wall, reminderBatch)
		for _, session := range due {
			if failure := s.remind(ctx, session, wall); !errors.Is(failure, model.ErrSignedOut) {
				err = errors.Join(err, failure)
			}
		}
		if err != nil || len(due) < reminderBatch {
			return err
		}
	}
}

// remind moves a device's reminder on to the next day. The node that does so sends it.
func (s *Service) remind(ctx context.Context, session storage.Credential, wall model.Time) error {
	var ours bool
	_, err := s.store.Devices.Change(ctx, session, func(settings model.PushSettings) (model.PushSettings, error) {
		settings, ours = settings.Remind(wall)
		return settings, nil
	})
	if err != nil || !ours {
		return err
	}
	albumIDs, err := s.store.Targets.AlbumsWithPuzzles(ctx, session.MemberID)
	for _, id := range albumIDs {
		album, day, err := s.today(ctx, id)
		if err != nil {
			return err
		}
		if n, waits := album.DailyNotice(day, session.MemberID); waits {
			return s.tell(ctx, n, session.Hash)
		}
	}
	return err
}

// tellAlbum follows the finish of a day's jigsaw.
func (s *Service) tellAlbum(ctx context.Context, finished *model.Room) error {
	album, day, err := s.today(ctx, finished.Photo.Origin.AlbumID)
	if err != nil || day == nil {
		return err
	}
	return s.tell(ctx, album.FinishNotice(day, finished), "")
}

// today returns an album and its present day, which is nil until somebody has asked for it.
func (s *Service) today(ctx context.Context, albumID string) (*model.Album, *model.AlbumDay, error) {
	album, err := s.store.Albums.ByID(ctx, albumID)
	if err != nil {
		return nil, nil, err
	}
	day, err := s.store.Days.On(ctx, albumID, album.DayAt(s.clock.Wall()), s.clock.Now())
	return album, day, err
}
