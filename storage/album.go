package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Albums keeps albums with their members. Whatever changes an album, its photos or its days first locks the album's row.
type Albums struct{ db *engine.DB }

type albumRow struct {
	bun.BaseModel `bun:"table:albums,alias:a"`
	ID            string `bun:",pk"`
	Code          string
	Title         string
	TimeZone      string
	ExternalID    string `bun:",nullzero"`
	IsFolder      bool
	PhotoCount    int
	Version       int
	CreatedAt     model.Time
	Deleted       bool
}

func albumRowOf(a *model.Album) albumRow {
	return albumRow{
		ID: a.ID, Code: a.Code, Title: a.Title, TimeZone: a.TimeZone, ExternalID: a.ExternalID, IsFolder: a.IsFolder,
		PhotoCount: a.PhotoCount, Version: a.Version, CreatedAt: a.CreatedAt, Deleted: a.Deleted,
	}
}

// readAlbums reads the albums a that meet a condition, oldest first. It is one query, so that an album and its members are of one moment.
func readAlbums(ctx context.Context, db bun.IDB, condition string, args ...any) (albums []*model.Album, _ error) {
	var rows []struct {
		albumRow
		Member   model.Member `bun:"embed:member_"`
		Keeper   bool
		Pieces   int
		JoinedAt model.Time
	}
	err := db.NewRaw(`
		SELECT a.*, p.keeper, p.pieces, p.joined_at, `+shownMember("m", "member_")+`
		FROM albums a LEFT JOIN album_members p ON p.album_id = a.id LEFT JOIN members m ON m.id = p.member_id
		WHERE NOT a.deleted AND `+condition+` ORDER BY a.created_at, a.id, p.joined_at`, args...).Scan(ctx, &rows)
	for i, row := range rows {
		if i == 0 || row.ID != rows[i-1].ID {
			albums = append(albums, &model.Album{
				ID: row.ID, Code: row.Code, Title: row.Title, TimeZone: row.TimeZone, ExternalID: row.ExternalID, IsFolder: row.IsFolder,
				PhotoCount: row.PhotoCount, Version: row.Version, CreatedAt: row.CreatedAt,
			})
		}
		if last := albums[len(albums)-1]; row.Member.ID != "" {
			last.Places = append(last.Places, model.Place{Member: row.Member, Keeper: row.Keeper, Pieces: row.Pieces, JoinedAt: row.JoinedAt})
		}
	}
	return albums, err
}

// shownMember selects what the API shows of a member, from the table with an alias, into columns with a prefix.
func shownMember(alias, prefix string) (columns string) {
	for _, name := range []string{"id", "nickname", "listed", "external_id"} {
		columns += ", " + alias + "." + name + " AS " + prefix + name
	}
	return columns[2:]
}

func (q Albums) where(ctx context.Context, condition string, args ...any) ([]*model.Album, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) ([]*model.Album, error) {
		return readAlbums(ctx, q.db.Reads, condition, args...)
	})
}

// ByID finds an album, whoever's it is.
func (q Albums) ByID(ctx context.Context, id string) (*model.Album, error) {
	found, err := q.where(ctx, "a.id = ?", id)
	return first(found, err, model.ErrNoAlbum)
}

// ByCode finds the album that has a code.
func (q Albums) ByCode(ctx context.Context, code string) (*model.Album, error) {
	found, err := q.where(ctx, "a.code = ?", code)
	return first(found, err, model.ErrNoAlbumCode)
}

// ByExternalID finds an album by its platform's id.
func (q Albums) ByExternalID(ctx context.Context, externalID string) (*model.Album, error) {
	found, err := q.where(ctx, "a.external_id = ?", externalID)
	return first(found, err, model.ErrNoAlbum)
}

// Of returns a member's albums, oldest first.
func (q Albums) Of(ctx context.Context, memberID string) ([]*model.Album, error) {
	return q.where(ctx, "a.id IN (SELECT album_id FROM album_members WHERE member_id = ?)", memberID)
}

// MembersOf returns those of the members that a platform names for an album who exist.
func (q Albums) MembersOf(ctx context.Context, described model.PlatformAlbum) ([]model.Member, error) {
	return engine.SelectAll[model.Member](ctx, q.db, "SELECT "+shownMember("m", "")+" FROM members m WHERE external_id IN (?)", bun.List(append([]string{""}, described.MemberExternalIDs...)))
}

// Create stores a new album with its members. It returns ErrConflict if another has its code or its platform's id.
func (q Albums) Create(ctx context.Context, a *model.Album) error {
	if err := q.db.Space.CheckForNewThings(ctx); err != nil {
		return err
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error { return insertAlbum(ctx, tx, a) })
}

func insertAlbum(ctx context.Context, tx *engine.Tx, a *model.Album) error {
	_, err := tx.NewInsert().Model(new(albumRowOf(a))).Returning("NULL").Exec(ctx)
	if engine.IsViolation(err) {
		return ErrConflict
	} else if err != nil {
		return err
	}
	return savePlaces(ctx, tx, &model.Album{}, a)
}

// AlbumChange is an album before a command, and after it.
type AlbumChange struct{ Before, After *model.Album }

// Change runs a command on the album as it is now, and stores the result.
func (q Albums) Change(ctx context.Context, id string, command model.AlbumCommand) (AlbumChange, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (AlbumChange, error) {
		return changeAlbum(ctx, tx, id, command)
	})
}

func changeAlbum(ctx context.Context, tx *engine.Tx, id string, command model.AlbumCommand) (AlbumChange, error) {
	if _, err := lockAlbum(ctx, tx, id); err != nil {
		return AlbumChange{}, err
	}
	found, err := readAlbums(ctx, tx, "a.id = ?", id)
	before, err := first(found, err, model.ErrNoAlbum)
	if err != nil {
		return AlbumChange{}, err
	}
	after, err := before.Decide(command)
	if err != nil {
		return AlbumChange{}, err
	}
	change := AlbumChange{Before: before, After: after}
	if albumRowOf(before) == albumRowOf(after) && slices.Equal(before.Places, after.Places) {
		return change, nil
	}
	after.Version++
	tx.WantsSweep = tx.WantsSweep || after.Deleted
	tx.Announce(AlbumTopic(id))
	if _, err := tx.NewUpdate().Model(new(albumRowOf(after))).WherePK().Exec(ctx); err != nil {
		return AlbumChange{}, err
	}
	return change, savePlaces(ctx, tx, before, after)
}

func savePlaces(ctx context.Context, tx *engine.Tx, before, after *model.Album) error {
	for _, id := range after.Departed(before) {
		tx.Announce(AlbumListTopic(id))
		if _, err := tx.Run(ctx, "DELETE FROM album_members WHERE album_id = ? AND member_id = ?", after.ID, id); err != nil {
			return err
		}
	}
	arrived := before.Departed(after)
	if err := checkArrivals(ctx, tx, after, arrived); err != nil {
		return err
	}
	for _, p := range after.Places {
		if slices.Contains(before.Places, p) {
			continue
		}
		tx.Announce(AlbumListTopic(p.Member.ID))
		_, err := tx.Run(ctx, `
			INSERT INTO album_members (album_id, member_id, keeper, pieces, joined_at) VALUES (?0, ?1, ?2, ?3, ?4)
			ON CONFLICT (album_id, member_id) DO UPDATE SET keeper = ?2, pieces = ?3, joined_at = ?4`, after.ID, p.Member.ID, p.Keeper, p.Pieces, p.JoinedAt)
		if engine.IsViolation(err) {
			return model.ErrNoMember // Their account has just been deleted.
		} else if err != nil {
			return err
		}
	}
	return nil
}

func checkArrivals(ctx context.Context, tx *engine.Tx, a *model.Album, memberIDs []string) error {
	if len(memberIDs) == 0 {
		return nil
	}
	const otherAlbums = `SELECT count(*) FROM album_members a WHERE a.member_id = m.id AND a.album_id <> ?1`
	counts, err := countLocked(ctx, tx, memberIDs, otherAlbums, 0, a.ID)
	for memberID, others := range counts {
		if refusal := a.CheckArrival(memberID, others); refusal != nil {
			return refusal
		}
	}
	if err != nil {
		return err
	}
	return tx.CheckDisk()
}

// lockAlbum locks an album's row until the transaction ends, and returns its number of photos.
// Lock an album after any room, and before photos and members.
func lockAlbum(ctx context.Context, tx *engine.Tx, id string) (photoCount int, _ error) {
	err := tx.NewRaw("SELECT photo_count FROM albums WHERE id = ? AND NOT deleted"+onPostgres(tx, " FOR NO KEY UPDATE"), id).Scan(ctx, &photoCount)
	return photoCount, engine.OrMissing(err, model.ErrNoAlbum)
}

// onPostgres returns a clause that locks rows. SQLite has one writer at a time, and no such clause.
func onPostgres(tx *engine.Tx, clause string) string {
	if tx.IsPostgres() {
		return clause
	}
	return ""
}

// touchAlbum records that an album's photos or days have changed, and by how many its photos have grown.
func touchAlbum(ctx context.Context, tx *engine.Tx, id string, morePhotos int) error {
	tx.Announce(AlbumTopic(id))
	_, err := tx.Run(ctx, "UPDATE albums SET version = version + 1, photo_count = photo_count + ? WHERE id = ?", morePhotos, id)
	return err
}
