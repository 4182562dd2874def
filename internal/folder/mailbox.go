package folder

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// These bound the images that are in memory or in the mailbox, at the node that asks and at the one that answers.
	maxAsking    = 4
	maxAnswering = 4
	// answerPatience leaves time for a search, and then for the longest decode that the other node allows.
	// If that node has died, its lease says so sooner.
	answerPatience = searchPatience + photo.MaxDecodeTime
	// mailboxPoll covers a lost hint.
	mailboxPoll = 2 * time.Second
)

var errNoAnswer = model.FolderUnreachable("The server that reads the album's folder did not answer in time.")

// ask gets a photo's pixels from the node that scans the folder.
func (s *Service) ask(ctx context.Context, r storage.FolderRequest) (photo.Copy, error) {
	ctx, cancel := context.WithTimeout(ctx, answerPatience)
	defer cancel()
	select {
	case s.asking <- struct{}{}:
		defer func() { <-s.asking }()
	case <-ctx.Done():
		return photo.Copy{}, errNoAnswer
	}
	if err := s.checkReader(ctx); err != nil {
		return photo.Copy{}, err
	}
	r.ID = model.NewID(s.rng)
	answered, stopWatching := s.store.Hints.Signal(storage.FolderAnswerTopic(r.ID))
	defer stopWatching()
	if err := s.store.Requests.Post(ctx, r, s.clock.Now().Add(answerPatience)); err != nil {
		return photo.Copy{}, err
	}
	defer func() { logUnexpected(s.store.Requests.Delete(context.WithoutCancel(ctx), r.ID)) }()
	for {
		select {
		case <-answered:
		case <-time.After(mailboxPoll):
		case <-ctx.Done():
			return photo.Copy{}, errNoAnswer
		}
		switch answer, err := s.store.Requests.AnswerTo(ctx, r.ID); {
		case err != nil:
			return photo.Copy{}, err
		case answer != nil && answer.Failure != nil:
			return photo.Copy{}, answer.Failure
		case answer != nil:
			return photo.Copy{JPEG: answer.JPEG, Thumbnail: answer.Thumbnail, Width: answer.Width, Height: answer.Height}, nil
		}
		if err := s.checkReader(ctx); err != nil {
			return photo.Copy{}, err
		}
	}
}

// checkReader says why no node reads the folder, if none does.
func (s *Service) checkReader(ctx context.Context) error {
	progress, err := s.progress(ctx)
	if err == nil && progress.LeaseEnds <= s.clock.Now() {
		return model.FolderUnreachable(*progress.Scan.WithNoReader().Problem)
	}
	return err
}

// answerRequests serves the other nodes until ctx ends.
func (s *Service) answerRequests(ctx context.Context) {
	posted, stopWatching := s.store.Hints.Signal(storage.FolderRequestTopic)
	defer stopWatching()
	var workers sync.WaitGroup
	defer workers.Wait()
	underWay, finished := map[string]bool{}, make(chan string, maxAnswering)
	for {
		requests, err := s.store.Requests.Unanswered(ctx, s.clock.Now(), 2*maxAnswering)
		logUnexpected(err)
		for _, r := range requests {
			if !underWay[r.ID] && len(underWay) < maxAnswering {
				underWay[r.ID] = true
				workers.Go(func() {
					s.answer(ctx, r)
					finished <- r.ID
				})
			}
		}
		select {
		case <-ctx.Done():
			return
		case id := <-finished:
			delete(underWay, id)
		case <-posted:
		case <-time.After(mailboxPoll):
		}
	}
}

// answer leaves a request for the next node if this one's lease ends first.
func (s *Service) answer(ctx context.Context, r storage.FolderRequest) {
	made, err := s.makeHere(ctx, r)
	if ctx.Err() != nil {
		return
	}
	answer := storage.FolderAnswer{Images: storage.Images{JPEG: made.JPEG, Thumbnail: made.Thumbnail}, Width: made.Width, Height: made.Height}
	var isKnown bool
	if answer.Failure, isKnown = errors.AsType[*model.Error](err); err != nil && !isKnown {
		logUnexpected(err)
		answer.Failure = model.FolderUnreachable("The server that reads the album's folder could not read the photo's file.")
	}
	logUnexpected(s.store.Requests.Answer(ctx, r.ID, answer))
}
