package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// FolderRequests is the mailbox through which a node that lacks the folder gets a photo's pixels.
type FolderRequests struct{ db *engine.DB }

// FolderRequest asks for a photo's thumbnail, or for its copy and thumbnail.
type FolderRequest struct {
	ID, AlbumPhotoID string
	WantsCopy        bool
}

// FolderAnswer is the images, or why there are none.
type FolderAnswer struct {
	Images  `json:"-"`
	Width   int          `json:"width"`
	Height  int          `json:"height"`
	Failure *model.Error `json:"failure"`
}

// FolderRequestTopic is hinted when there is a request to answer.
const FolderRequestTopic Topic = "folder-request"

// FolderAnswerTopic is hinted when a request has been answered.
func FolderAnswerTopic(requestID string) Topic { return Topic("folder-answer:" + requestID) }

// Post leaves a request. The sweep deletes it at the given time, in case its node has died.
func (q FolderRequests) Post(ctx context.Context, r FolderRequest, until model.Time) error {
	err := q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.Announce(FolderRequestTopic)
		_, err := tx.Run(ctx, "INSERT INTO folder_requests (id, album_photo_id, wants_copy, expires_at, answer) VALUES (?, ?, ?, ?, '')",
			r.ID, r.AlbumPhotoID, r.WantsCopy, until)
		return err
	})
	if engine.IsViolation(err) {
		return model.ErrNoAlbumPhoto
	}
	return err
}

// Unanswered returns the oldest requests that have no answer.
func (q FolderRequests) Unanswered(ctx context.Context, now model.Time, limit int) ([]FolderRequest, error) {
	return engine.SelectAll[FolderRequest](ctx, q.db,
		"SELECT id, album_photo_id, wants_copy FROM folder_requests WHERE answer = '' AND expires_at > ? ORDER BY expires_at, id LIMIT ?", now, limit)
}

// Answer stores the answer to a request, if somebody still waits for it.
func (q FolderRequests) Answer(ctx context.Context, id string, answer FolderAnswer) error {
	text, err := encode(answer)
	if err != nil {
		return err
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.Announce(FolderAnswerTopic(id))
		_, err := tx.Bound().ExecContext(ctx, "UPDATE folder_requests SET answer = $1, jpeg = $2, thumbnail = $3 WHERE id = $4", text, answer.JPEG, answer.Thumbnail, id)
		return err
	})
}

// AnswerTo returns nil while a request has no answer.
func (q FolderRequests) AnswerTo(ctx context.Context, id string) (*FolderAnswer, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (*FolderAnswer, error) {
		var text string
		var images Images
		err := q.db.Reads.DB.QueryRowContext(ctx, "SELECT answer, jpeg, thumbnail FROM folder_requests WHERE id = $1", id).Scan(&text, &images.JPEG, &images.Thumbnail)
		if err != nil || text == "" {
			return nil, engine.OrMissing(err, model.ErrNoAlbumPhoto) // A request is deleted with its photo.
		}
		return decodeInto(&FolderAnswer{Images: images}, text)
	})
}

// Delete removes a request and its answer.
func (q FolderRequests) Delete(ctx context.Context, id string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM folder_requests WHERE id = ?", id)
		return err
	})
}
