-- Each row of a log has its room's last activity, as it has the room's expiry, so that a list can
-- be ordered by it while a move still writes only that row. Only a room's last row is ever read for it.
ALTER TABLE room_log ADD COLUMN active_at BIGINT NOT NULL DEFAULT 0;
{sqlite}
UPDATE room_log SET active_at = coalesce(
  (SELECT l.entry FROM room_log l WHERE l.room_id = room_log.room_id AND l.entry LIKE '%"activity":true%' ORDER BY l.version DESC LIMIT 1),
  entry) ->> '$.data.at'
WHERE (room_id, version) IN (SELECT id, (SELECT max(version) FROM room_log WHERE room_id = rooms.id) FROM rooms WHERE NOT deleted);
{/sqlite}
{postgres}
-- A pattern and not JSON, because PostgreSQL refuses JSON that has \u0000, as a message's key may.
UPDATE room_log SET active_at = substring(coalesce(
  (SELECT l.entry FROM room_log l WHERE l.room_id = room_log.room_id AND l.entry LIKE '%"activity":true%' ORDER BY l.version DESC LIMIT 1),
  entry) FROM '"at":(\d+)')::bigint
WHERE (room_id, version) IN (SELECT id, (SELECT max(version) FROM room_log WHERE room_id = rooms.id) FROM rooms WHERE NOT deleted);
{/postgres}
ALTER TABLE rooms DROP COLUMN active_at;

-- The hash of the key under which a client asked for the room or game, if it gave one.
ALTER TABLE rooms ADD COLUMN create_key {key};
CREATE UNIQUE INDEX rooms_create_key ON rooms (create_key);
ALTER TABLE solo_games ADD COLUMN create_key {key};
CREATE UNIQUE INDEX solo_games_create_key ON solo_games (create_key);
