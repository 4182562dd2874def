package storage

import (
	"embed"

	"github.com/jogak-game/jogak/storage/engine"
)

// Migration 0001 has to be repeatable: 0.1.0 recorded it after its commit, and may have been killed in between.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

var schema = engine.Schema{
	Migrations:  engine.MustReadMigrations(migrationFiles, "migrations"),
	MarkerTable: "sign_in_links",
	ProbeWrite:  "UPDATE secrets SET value = value WHERE name = '" + string(ImageKey) + "'",
	// PostgreSQL's files don't shrink, so the tables that can be large count by their content, whose
	// length it knows without unpacking it. 150 is about what a row and its index take besides.
	SizeOnPostgres: `SELECT (
		(SELECT coalesce(sum(octet_length(jpeg) + octet_length(thumbnail)), 0) FROM photos)
		+ (SELECT coalesce(sum(octet_length(jpeg)), 0) FROM album_thumbnails)
		+ (SELECT coalesce(sum(octet_length(jpeg)), 0) FROM drawings)
		+ (SELECT coalesce(sum(octet_length(cut)), 0) FROM cuts)
		+ (SELECT coalesce(sum(octet_length(state)), 0) FROM snapshots)
		+ (SELECT coalesce(sum(octet_length(replay)), 0) FROM replays)
		+ (SELECT coalesce(sum(octet_length(replay) + octet_length(state)), 0) FROM keepsakes)
		+ (SELECT coalesce(sum(octet_length(entry) + 150), 0) FROM room_log)
		+ (SELECT coalesce(sum(octet_length(text) + 150), 0) FROM messages)
		+ (SELECT coalesce(sum(pg_total_relation_size(oid)), 0) FROM pg_class
			WHERE relkind = 'r' AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'photos'::regclass)
				AND relname NOT IN ('photos', 'album_thumbnails', 'drawings', 'cuts', 'snapshots', 'replays', 'keepsakes', 'room_log', 'messages')))::bigint`,
}
