package storage

import (
	"context"
	"errors"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// AlbumPhotos keeps albums' photos.
type AlbumPhotos struct{ db *engine.DB }

type albumPhotoRow struct {
	bun.BaseModel        `bun:"table:album_photos,alias:p"`
	ID                   string `bun:",pk"`
	AlbumID              string
	AddedBy, ExternalID  string
	InFolder, Present    bool
	Fingerprint, CopyID  string
	Width, Height, Turns int
	Caption              string
	TakenOn              model.Date
	AddedAt              model.Time
	Season               int
	Screenshot           bool
	Look                 string
	Merit                model.Merit
	Played, NeverDaily   bool
}

func albumPhotoRowOf(p *model.AlbumPhoto) albumPhotoRow {
	return albumPhotoRow{
		ID: p.ID, AlbumID: p.AlbumID, AddedBy: p.AddedBy, ExternalID: p.ExternalID, InFolder: p.InFolder, Present: p.Present,
		Fingerprint: p.Fingerprint, CopyID: p.CopyID, Width: p.Width, Height: p.Height, Turns: p.Turns, Caption: p.Caption,
		TakenOn: p.TakenOn, AddedAt: p.AddedAt, Season: p.TakenOn.Season(), Screenshot: p.Screenshot, Look: encodeLook(p.Look),
		Merit: p.Merit, Played: p.Played, NeverDaily: p.NeverDaily,
	}
}

func encodeLook(look *model.Look) string {
	if look == nil {
		return ""
	}
	text, _ := encode(look) // A look that has no JSON is stored as one that is not yet measured.
	return text
}

func (row albumPhotoRow) photo() (p *model.AlbumPhoto, err error) {
	p = &model.AlbumPhoto{
		ID: row.ID, AlbumID: row.AlbumID, AddedBy: row.AddedBy, ExternalID: row.ExternalID, InFolder: row.InFolder, Present: row.Present,
		Fingerprint: row.Fingerprint, CopyID: row.CopyID, Width: row.Width, Height: row.Height, Turns: row.Turns, Caption: row.Caption,
		TakenOn: row.TakenOn, AddedAt: row.AddedAt, Screenshot: row.Screenshot, Merit: row.Merit, Played: row.Played, NeverDaily: row.NeverDaily,
	}
	if row.Look != "" {
		p.Look, err = decode[*model.Look](row.Look)
	}
	return p, err
}

// listedPhotoRow is a photo p, with the member who added it.
type listedPhotoRow struct {
	albumPhotoRow
	Adder model.Member `bun:"embed:adder_"`
}

var listedPhotoColumns = "p.*, " + shownMember("adder", "adder_")

const joinAdder = " LEFT JOIN members adder ON adder.id = p.added_by "

func (row listedPhotoRow) listed() (model.ListedPhoto, error) {
	p, err := row.photo()
	return model.ListedPhoto{AlbumPhoto: p, Adder: row.Adder}, err
}

// SeenPhoto is a photo, with what somebody who asks for it is to its album.
type SeenPhoto struct {
	model.ListedPhoto
	Viewer model.AlbumViewer
}

// readSeenPhoto reads the first photo p that meets a condition, in which ?0 is the member who asks.
func readSeenPhoto(ctx context.Context, db bun.IDB, condition, memberID string, args ...any) (SeenPhoto, error) {
	var row struct {
		listedPhotoRow
		IsMember, Keeper bool
	}
	err := db.NewRaw(`
		SELECT `+listedPhotoColumns+`, v.member_id IS NOT NULL AS is_member, v.keeper
		FROM album_photos p JOIN albums a ON a.id = p.album_id AND NOT a.deleted`+joinAdder+`
		LEFT JOIN album_members v ON v.album_id = p.album_id AND v.member_id = ?0
		WHERE `+condition+` LIMIT 1`, append([]any{memberID}, args...)...).Scan(ctx, &row)
	if err != nil {
		return SeenPhoto{}, engine.OrMissing(err, model.ErrNoAlbumPhoto)
	}
	listed, err := row.listed()
	return SeenPhoto{ListedPhoto: listed, Viewer: model.AlbumViewer{MemberID: memberID, IsMember: row.IsMember, Keeper: row.Keeper}}, err
}

func (q AlbumPhotos) one(ctx context.Context, condition, memberID string, args ...any) (SeenPhoto, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (SeenPhoto, error) {
		return readSeenPhoto(ctx, q.db.Reads, condition, memberID, args...)
	})
}

// ByID finds a photo for a member, whether or not they may see it.
func (q AlbumPhotos) ByID(ctx context.Context, id, memberID string) (SeenPhoto, error) {
	return q.one(ctx, "p.id = ?1", memberID, id)
}

// Twin finds the photo of an album that a new one would repeat.
func (q AlbumPhotos) Twin(ctx context.Context, p *model.AlbumPhoto) (SeenPhoto, error) {
	condition, args := twinOf(p)
	return q.one(ctx, condition, p.AddedBy, args...)
}

// twinOf chooses a platform's photo by the platform's id, and any other by its file or its pixels.
func twinOf(p *model.AlbumPhoto) (condition string, args []any) {
	if p.ExternalID != "" {
		return "p.album_id = ?1 AND p.external_id = ?2 AND p.external_id <> ''", []any{p.AlbumID, p.ExternalID}
	}
	return `p.present AND p.id IN (
		SELECT id FROM album_photos WHERE album_id = ?1 AND fingerprint = ?2
		UNION ALL SELECT id FROM album_photos WHERE album_id = ?1 AND copy_id = ?3 AND copy_id <> '')`, []any{p.AlbumID, p.Fingerprint, p.CopyID}
}

// List pages an album's photos: the last taken first, and then those with no date. With a day, it starts there.
// The photos that it skips are read only in the index.
func (q AlbumPhotos) List(ctx context.Context, albumID string, takenBy model.Date, skip int, page Page) ([]model.ListedPhoto, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	if takenBy != 0 && from.Number > int64(takenBy) {
		from = cursor{Number: int64(takenBy) + 1}
	}
	rows, err := engine.SelectAll[listedPhotoRow](ctx, q.db, `
		SELECT `+listedPhotoColumns+` FROM album_photos p`+joinAdder+`
		WHERE p.id IN (
			SELECT id FROM album_photos WHERE album_id = ? AND present = true AND (taken_on, added_at, id) < (?, ?, ?)
			ORDER BY taken_on DESC, added_at DESC, id DESC LIMIT ? OFFSET ?)
		ORDER BY p.taken_on DESC, p.added_at DESC, p.id DESC`, albumID, from.Number, from.Then, from.ID, page.First+1, skip)
	if err != nil {
		return nil, PageInfo{}, err
	}
	rows, info := paged(page, rows, func(p listedPhotoRow) cursor {
		return cursor{Number: int64(p.TakenOn), Then: int64(p.AddedAt), ID: p.ID}
	})
	photos, err := convert(rows, listedPhotoRow.listed)
	return photos, info, err
}

// CountByDay counts an album's photos for each day that has any, in the order of List.
func (q AlbumPhotos) CountByDay(ctx context.Context, albumID string) ([]model.PhotosOfDay, error) {
	return engine.SelectAll[model.PhotosOfDay](ctx, q.db, `
		SELECT taken_on, count(*) AS photo_count FROM album_photos WHERE album_id = ? AND present = true
		GROUP BY taken_on ORDER BY taken_on DESC`, albumID)
}

// Add stores a photo with its images. If the album has its twin, it runs a command on that one instead.
func (q AlbumPhotos) Add(ctx context.Context, p *model.AlbumPhoto, images Images, onTwin model.AlbumPhotoCommand) (SeenPhoto, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (SeenPhoto, error) {
		count, err := lockAlbum(ctx, tx, p.AlbumID)
		if err != nil {
			return SeenPhoto{}, err
		}
		condition, args := twinOf(p)
		if twin, err := readSeenPhoto(ctx, tx, condition, p.AddedBy, args...); err == nil {
			return twin, changeAlbumPhoto(ctx, tx, twin, images, onTwin)
		} else if !errors.Is(err, model.ErrNoAlbumPhoto) {
			return SeenPhoto{}, err
		}
		if err := model.CheckPhotoCount(count); err != nil {
			return SeenPhoto{}, err
		}
		if _, err := tx.NewInsert().Model(new(albumPhotoRowOf(p))).Exec(ctx); err != nil {
			return SeenPhoto{}, err
		}
		added, err := readSeenPhoto(ctx, tx, "p.id = ?1", p.AddedBy, p.ID)
		if err == nil && p.AddedBy != "" && added.Admit(added.Viewer) != nil {
			err = model.ErrNoAlbum // They have lost their place while the photo was being decoded.
		}
		if err == nil {
			err = savePhoto(ctx, tx, albumsPhoto, p.ID, model.Photo{ID: p.CopyID}, images)
		}
		if err != nil {
			return SeenPhoto{}, err
		}
		return added, touchAlbum(ctx, tx, p.AlbumID, 1)
	})
}

// Change runs a member's command on a photo as it is now, and stores the result.
func (q AlbumPhotos) Change(ctx context.Context, id, memberID string, command model.AlbumPhotoCommand) (SeenPhoto, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (SeenPhoto, error) {
		seen, err := lockAlbumPhoto(ctx, tx, id, memberID)
		if err != nil {
			return seen, err
		}
		return seen, changeAlbumPhoto(ctx, tx, seen, Images{}, command)
	})
}

func lockAlbumPhoto(ctx context.Context, tx *engine.Tx, id, memberID string) (SeenPhoto, error) {
	_, err := tx.Run(ctx, "SELECT 1 FROM albums WHERE id = (SELECT album_id FROM album_photos WHERE id = ?)"+onPostgres(tx, " FOR NO KEY UPDATE"), id)
	if err != nil {
		return SeenPhoto{}, err
	}
	return readSeenPhoto(ctx, tx, "p.id = ?1", memberID, id)
}

// changeAlbumPhoto stores the images only if the command gives the photo another copy.
func changeAlbumPhoto(ctx context.Context, tx *engine.Tx, seen SeenPhoto, images Images, command model.AlbumPhotoCommand) error {
	before := albumPhotoRowOf(seen.AlbumPhoto)
	if err := command(seen.AlbumPhoto, seen.Viewer); err != nil {
		return err
	}
	after := albumPhotoRowOf(seen.AlbumPhoto)
	if after == before {
		return nil
	}
	if _, err := tx.NewUpdate().Model(&after).WherePK().Exec(ctx); err != nil {
		return err
	}
	if after.CopyID != before.CopyID {
		if err := savePhoto(ctx, tx, albumsPhoto, after.ID, model.Photo{ID: after.CopyID}, images); err != nil {
			return err
		}
	}
	return touchAlbum(ctx, tx, after.AlbumID, 0)
}

// Delete takes a photo out of its album, with its days, if check lets it. A folder's file is left out from then on.
func (q AlbumPhotos) Delete(ctx context.Context, id, memberID string, check model.AlbumPhotoCommand) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		seen, err := lockAlbumPhoto(ctx, tx, id, memberID)
		if err == nil {
			err = check(seen.AlbumPhoto, seen.Viewer)
		}
		if err == nil {
			_, err = tx.Run(ctx, `
				INSERT INTO album_left_out (album_id, fingerprint) SELECT id, ?0 FROM albums
				WHERE id = ?1 AND (?2 OR is_folder AND EXISTS (SELECT 1 FROM folder_files WHERE fingerprint = ?0)) ON CONFLICT DO NOTHING`,
				seen.Fingerprint, seen.AlbumID, seen.InFolder)
		}
		if err != nil {
			return err
		}
		return deleteAlbumPhotos(ctx, tx, seen.AlbumID, []string{id})
	})
}

// deleteAlbumPhotos is for an album that is locked.
func deleteAlbumPhotos(ctx context.Context, tx *engine.Tx, albumID string, ids []string) error {
	var werePresent []bool
	if err := tx.NewRaw("DELETE FROM album_photos WHERE id IN (?) RETURNING present", bun.List(ids)).Scan(ctx, &werePresent); err != nil {
		return err
	}
	fewer := 0
	for _, present := range werePresent {
		if present {
			fewer++
		}
	}
	tx.WantsSweep = true
	return touchAlbum(ctx, tx, albumID, -fewer)
}

// deletionBatch keeps a transaction short, and its writes within the disk's reserve.
const deletionBatch = 50

// DeleteAddedBy takes a member's photos out of every album, in many transactions.
func (q AlbumPhotos) DeleteAddedBy(ctx context.Context, memberID string) error {
	for {
		more, err := engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (bool, error) {
			var batch []struct{ ID, AlbumID string }
			err := tx.NewRaw("SELECT id, album_id FROM album_photos WHERE added_by = ? AND added_by <> '' LIMIT ?", memberID, deletionBatch).Scan(ctx, &batch)
			if err != nil || len(batch) == 0 {
				return false, err
			}
			// A transaction locks one album only, so that two of them can't deadlock.
			albumID, ids := batch[0].AlbumID, []string(nil)
			for _, p := range batch {
				if p.AlbumID == albumID {
					ids = append(ids, p.ID)
				}
			}
			if _, err := lockAlbum(ctx, tx, albumID); err != nil && !errors.Is(err, model.ErrNoAlbum) {
				return false, err
			}
			return true, deleteAlbumPhotos(ctx, tx, albumID, ids)
		})
		if err != nil || !more {
			return err
		}
	}
}
