// Package storage has Jogak's queries, a type for each noun. The same SQL runs on PostgreSQL and on
// embedded SQLite. Each method gives up within CallTimeout, and is one transaction unless it says otherwise.
package storage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jogak-game/jogak/storage/engine"
)

// CallTimeout is the longest that a caller waits for the database.
const CallTimeout = engine.CallTimeout

// ErrUnavailable says that the database did not answer. A write may or may not have been made.
var ErrUnavailable = engine.ErrUnavailable

// Config says where the data is.
type Config struct {
	// DatabaseURL selects PostgreSQL. When it is empty, SQLite is opened in DataDir.
	DatabaseURL string
	DataDir     string
	// MaxBytes caps the database's size. 0 is no cap.
	MaxBytes int64
	// JigsawLifetime is how long a jigsaw that nobody touches is kept. 0 is for good.
	JigsawLifetime time.Duration
	Results        ResultUses
}

// Engine returns the engine's part of the configuration, with Jogak's schema.
func (c Config) Engine() engine.Config {
	return engine.Config{DatabaseURL: c.DatabaseURL, DataDir: c.DataDir, MaxBytes: c.MaxBytes, Schema: schema}
}

// Store is an open database. A service is given only the fields that it needs.
type Store struct {
	Members       Members
	Sessions      Sessions
	SignInLinks   SignInLinks
	RecoveryCodes RecoveryCodes
	Blocks        Blocks
	PushDevices   PushDevices
	PushTargets   PushTargets

	Rooms       Rooms
	Log         *Log
	Jigsaws     Jigsaws
	Messages    Messages
	Marks       Marks
	Presences   Presences
	Pointers    Pointers
	SeatLinks   SeatLinks
	TVs         TVs
	Invitations Invitations
	Outbox      Outbox
	Results     Results

	Photos    Photos
	Drawings  Drawings
	Keepsakes Keepsakes
	SoloGames SoloGames
	BestTimes BestTimes

	Albums      Albums
	PlaceLinks  PlaceLinks
	AlbumPhotos AlbumPhotos
	AlbumImages AlbumImages
	AlbumGames  AlbumGames
	AlbumDays   AlbumDays
	Candidates  Candidates

	Folders        Folders
	FolderFiles    FolderFiles
	FolderRequests FolderRequests

	Secrets      Secrets
	Certificates Certificates
	Sweeper      Sweeper
	Hints        *engine.Hints
	Space        *engine.Space

	db *engine.DB
}

func newStore(db *engine.DB, config Config) *Store {
	log := startLog(db, config.Results)
	return &Store{
		Members: Members{db}, Sessions: Sessions{db}, SignInLinks: SignInLinks{db}, RecoveryCodes: RecoveryCodes{db}, Blocks: Blocks{db},
		PushDevices: PushDevices{db}, PushTargets: PushTargets{db},
		Rooms: Rooms{db}, Log: log, Jigsaws: Jigsaws{db: db}, Messages: Messages{db}, Marks: Marks{db}, Presences: Presences{db}, Pointers: Pointers{db},
		SeatLinks: SeatLinks{db}, TVs: TVs{db}, Invitations: Invitations{db}, Outbox: Outbox{db}, Results: Results{db},
		Photos: Photos{db}, Drawings: Drawings{db}, Keepsakes: Keepsakes{db}, SoloGames: SoloGames{db}, BestTimes: BestTimes{db},
		Albums: Albums{db}, PlaceLinks: PlaceLinks{db}, AlbumPhotos: AlbumPhotos{db}, AlbumImages: AlbumImages{db}, AlbumGames: AlbumGames{db},
		AlbumDays: AlbumDays{db}, Candidates: Candidates{db},
		Folders: Folders{db}, FolderFiles: FolderFiles{db}, FolderRequests: FolderRequests{db},
		Secrets: Secrets{db: db}, Certificates: Certificates{db}, Sweeper: Sweeper{db, log}, Hints: db.Hints, Space: db.Space, db: db,
	}
}

// Open connects, migrates, and prepares the database for a node.
func Open(ctx context.Context, config Config) (*Store, error) {
	db, err := engine.Open(ctx, config.Engine())
	if err != nil {
		return nil, err
	}
	s := newStore(db, config)
	err = s.Secrets.loadImageKey(ctx)
	if err == nil {
		err = s.Jigsaws.setLifetime(ctx, config.JigsawLifetime)
	}
	if err == nil && !db.IsPostgres() {
		err = s.Presences.endLeases(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("can't write to %s: %w", db.Location(), err), db.Close())
	}
	return s, nil
}

// Visit opens a server's database for one of the operator's commands, whether or not the server is
// running. It makes and migrates nothing. The nodes get no hints from it, so it is not for changing rooms.
func Visit(ctx context.Context, config Config) (*Store, error) {
	db, err := engine.Visit(ctx, config.Engine())
	if err != nil {
		return nil, err
	}
	return newStore(db, config), nil
}

// Close stops the writers and closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Location says where the data is, without any password.
func (s *Store) Location() string { return s.db.Location() }

// Ping reports whether the database can be used.
func (s *Store) Ping(ctx context.Context) error { return s.db.Ping(ctx) }
