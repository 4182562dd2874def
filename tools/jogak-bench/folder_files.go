package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	filesPerFolder = 100
	// With this many pictures among the files, a day's choice seldom meets a near copy of one that was played.
	mosaics = 250
)

// The folders, as shares of the largest: at full scale they have 1,000, 2,000, 20,000 and 100,000 files.
const (
	tinyFolder, smallFolder, middleFolder, largeFolder = 100, 50, 5, 1
)

// photoFolder returns a folder and how many files it has. Each folder is inside the next larger one.
func (b *bench) photoFolder(share int) (dir string, files int) {
	dir = b.dir
	for _, outer := range []int{largeFolder, middleFolder, smallFolder, tinyFolder} {
		if outer <= share {
			dir = filepath.Join(dir, "photos-"+strconv.Itoa(b.scale.files/outer))
		}
	}
	return dir, b.scale.files / share
}

// makeFolders writes different photos, taken over 20 years, unless that has been done.
func (b *bench) makeFolders() error {
	top, _ := b.photoFolder(largeFolder)
	if _, err := os.Stat(top); err == nil {
		return nil
	}
	rng := rand.New(rand.NewPCG(1, 2))
	pictures := make([][]byte, min(mosaics, b.scale.files))
	for i := range pictures {
		pictures[i] = mosaic(rng)
	}
	written := 0
	for _, share := range []int{tinyFolder, smallFolder, middleFolder, largeFolder} {
		for dir, files := b.photoFolder(share); written < files; written++ {
			roll := filepath.Join(dir, strconv.Itoa(written/filesPerFolder))
			if err := os.MkdirAll(roll, 0o700); err != nil {
				return err
			}
			file := testkit.Shot(pictures[written%len(pictures)], model.Date(20050101).AddDays(rng.IntN(20*365)), written)
			if err := os.WriteFile(filepath.Join(roll, fmt.Sprintf("IMG_%06d.JPG", written)), file, 0o600); err != nil {
				return err
			}
		}
	}
	flushDisks() // Otherwise the kernel writes them out while commits are being timed.
	return nil
}

// mosaic is a picture that makes a good puzzle and takes under 4 kB.
func mosaic(rng *rand.Rand) []byte {
	const cell = 32
	picture := image.NewGray(image.Rect(0, 0, 480, 320))
	for y := 0; y < picture.Rect.Dy(); y += cell {
		for x := 0; x < picture.Rect.Dx(); x += cell {
			draw.Draw(picture, image.Rect(x, y, x+cell, y+cell), image.NewUniform(color.Gray{Y: uint8(rng.IntN(256))}), image.Point{}, draw.Src)
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, nil) // Writing to memory can't fail.
	return file.Bytes()
}

// emptied returns the engine on a new database.
func (b *bench) emptied(e *engine) (_ *engine, err error) {
	fresh := &engine{subject: e.subject, binary: e.binary, pids: e.pids, rooms: map[shape][]seated{}}
	if e.subject == onPostgres {
		fresh.config.DatabaseURL, _, err = testkit.CreateDatabase(b.postgres.URL)
	} else {
		fresh.config.DataDir, err = os.MkdirTemp(b.dir, "data-")
	}
	return fresh, err
}

// folderAlbum is the album of a folder on a database of its own, and a member of it.
type folderAlbum struct {
	*engine
	id, token, dir string
	files          int
}

// newFolderAlbum returns an album that has not been scanned. The nodes of its engine have its folder.
func (b *bench) newFolderAlbum(ctx context.Context, e *engine, share int) (*folderAlbum, error) {
	if err := b.makeFolders(); err != nil {
		return nil, err
	}
	dir, files := b.photoFolder(share)
	return b.albumOf(ctx, e, dir, files)
}

// albumOf is newFolderAlbum for any folder with so many photos.
func (b *bench) albumOf(ctx context.Context, e *engine, dir string, files int) (_ *folderAlbum, err error) {
	a := &folderAlbum{dir: dir, files: files}
	if a.engine, err = b.emptied(e); err != nil {
		return nil, err
	}
	a.flags = []string{"--photos=" + a.dir}
	return a, a.seed(ctx, func(s *seeder) error {
		album, err := model.NewFolderAlbum("Photos", "UTC", model.TimeOf(time.Now()), live.Random)
		if err == nil {
			_, err = s.store.Folders.Album(ctx, album)
		}
		if err != nil {
			return err
		}
		signedUp, members, err := s.signUp(ctx, 1)
		if err != nil {
			return err
		}
		a.id, a.token = album.ID, signedUp.tokens[members[0].ID]
		_, err = s.games.Albums.Albums.Join(ctx, album.Code, members[0].ID)
		return err
	})
}

// ask runs an operation that takes $album, as the album's member.
func (a *folderAlbum) ask(node *server, operation string, vars testkit.Vars) (testkit.Result, error) {
	client := &testkit.Client{URL: node.nodes[0].url(), Token: a.token}
	return succeeded(client.Try(operation, (&testkit.Album{ID: a.id}).Vars(vars)))
}

// progress returns how many photos the album has, and whether that is all.
func (a *folderAlbum) progress(node *server) (photos int, done bool, _ error) {
	answer, err := a.ask(node, `query($album: ID!) { album(id: $album) { photoCount folder { state problem } } }`, nil)
	photos, done = answer.Int("photoCount"), answer.Str("folder.state") == string(model.FolderIdle)
	if err == nil && (!answer.IsNull("folder.problem") || done && photos != a.files) {
		err = unexpected([]byte(answer.Whole.String()))
	}
	return photos, done, err
}
