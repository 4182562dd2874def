-- A jigsaw no longer expires by itself.
UPDATE rooms SET expires_at = 9223372036854775807 WHERE game = 'JIGSAW';

-- One row: the lifetime that the server gives jigsaws instead, 0 for none, and since when it has.
CREATE TABLE jigsaw_lifetime (
  idle_ms BIGINT NOT NULL,
  since   BIGINT NOT NULL
);
INSERT INTO jigsaw_lifetime (idle_ms, since) VALUES (0, 0);

-- A lower bound, which the sweep raises when it finds that a jigsaw has been played since.
ALTER TABLE rooms ADD COLUMN active_at BIGINT NOT NULL DEFAULT 0;

-- A concluded room's game is over for good. Its snapshot then stands in for its log before log_from,
-- and trimmed says that those rows have been removed.
ALTER TABLE rooms ADD COLUMN concluded BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE rooms ADD COLUMN log_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN trimmed BOOLEAN NOT NULL DEFAULT false;
UPDATE rooms SET concluded = true WHERE game = 'JIGSAW' AND phase = 'FINISHED';
CREATE INDEX rooms_to_trim ON rooms (id) WHERE concluded AND NOT trimmed;

-- As in a deleted room, a lagging node must not win a version that has been freed.
{sqlite}
DROP TRIGGER room_log_closed;
CREATE TRIGGER room_log_closed AFTER INSERT ON room_log
WHEN (SELECT deleted OR concluded AND NEW.version < log_from FROM rooms WHERE id = NEW.room_id)
BEGIN
  SELECT RAISE(ABORT, 'the room is deleted, or its log is trimmed past that version');
END;
{/sqlite}
{postgres}
CREATE OR REPLACE FUNCTION refuse_deleted_room() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT 1 FROM added WHERE (SELECT deleted OR concluded AND added.version < log_from FROM rooms WHERE id = added.room_id)) THEN
    RAISE foreign_key_violation USING MESSAGE = 'the room is deleted, or its log is trimmed past that version';
  END IF;
  RETURN NULL;
END $$;
{/postgres}

-- A room now knows its maker, who took the first seat. Snapshots of jigsaws learn that from the log.
{sqlite}
UPDATE snapshots SET state = replace(state, '{"format":1,"data":{', '{"format":1,"data":{"makerId":"' ||
  (SELECT entry ->> '$.data.events[1].joined.memberId' FROM room_log WHERE room_id = snapshots.room_id AND version = 1) || '",')
WHERE room_id IN (SELECT id FROM rooms WHERE game = 'JIGSAW' AND NOT deleted);
{/sqlite}
{postgres}
UPDATE snapshots SET state = replace(state, '{"format":1,"data":{', '{"format":1,"data":{"makerId":"' ||
  (SELECT entry::json #>> '{data,events,1,joined,memberId}' FROM room_log WHERE room_id = snapshots.room_id AND version = 1) || '",')
WHERE room_id IN (SELECT id FROM rooms WHERE game = 'JIGSAW' AND NOT deleted);
{/postgres}

-- Whoever gave a photo can find it again, with or without a seat. The log's latest word on the photo says who that was.
ALTER TABLE rooms ADD COLUMN uploader_id {key} NOT NULL DEFAULT '';
{sqlite}
UPDATE rooms SET uploader_id = coalesce((
  SELECT coalesce(e.value ->> '$.jigsawCreated.photo.uploaderId', e.value ->> '$.photoSet.uploaderId', e.value ->> '$.photoDrawn.photo.uploaderId')
  FROM room_log l, json_each(entry, '$.data.events') AS e
  WHERE l.room_id = rooms.id AND l.version <= CASE rooms.game WHEN 'JIGSAW' THEN 1 ELSE 2147483647 END AND entry LIKE '%"uploaderId":%'
    AND rooms.photo_id IN (e.value ->> '$.jigsawCreated.photo.id', e.value ->> '$.photoSet.id', e.value ->> '$.photoDrawn.photo.id')
  ORDER BY l.version DESC LIMIT 1), '')
WHERE NOT deleted;
{/sqlite}
{postgres}
UPDATE rooms SET uploader_id = coalesce((
  SELECT coalesce(e #>> '{jigsawCreated,photo,uploaderId}', e #>> '{photoSet,uploaderId}', e #>> '{photoDrawn,photo,uploaderId}')
  FROM room_log l, json_array_elements(entry::json #> '{data,events}') AS e
  WHERE l.room_id = rooms.id AND l.version <= CASE rooms.game WHEN 'JIGSAW' THEN 1 ELSE 2147483647 END AND entry LIKE '%"uploaderId":%'
    AND rooms.photo_id IN (e #>> '{jigsawCreated,photo,id}', e #>> '{photoSet,id}', e #>> '{photoDrawn,photo,id}')
  ORDER BY l.version DESC LIMIT 1), '')
WHERE NOT deleted;
{/postgres}
CREATE INDEX rooms_uploader ON rooms (uploader_id);

INSERT INTO keepsake_holders (keepsake_id, member_id)
SELECT k.id, m.id FROM keepsakes k JOIN members m ON m.id = k.uploader_id WHERE true ON CONFLICT DO NOTHING;
