CREATE TABLE blocks (
  id         {key} PRIMARY KEY,
  blocker_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  blocked_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  nickname   TEXT NOT NULL,
  blocked_at BIGINT NOT NULL,
  UNIQUE (blocker_id, blocked_id)
);
CREATE INDEX blocks_blocked ON blocks (blocked_id);

-- Deleting an account has to find what it left behind: every room in which it ever had a seat,
-- its messages there, and the keepsakes of its photos.
CREATE TABLE visits (
  room_id   {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  member_id {key} NOT NULL,
  PRIMARY KEY (room_id, member_id)
);
CREATE INDEX visits_member ON visits (member_id);

ALTER TABLE messages ADD COLUMN member_id {key} NOT NULL DEFAULT '';
ALTER TABLE keepsakes ADD COLUMN uploader_id {key} NOT NULL DEFAULT '';

-- For what is stored already, the logs say who took each seat.
CREATE TABLE seats_taken (player_id {key} PRIMARY KEY, room_id {key} NOT NULL, member_id {key});
{sqlite}
INSERT INTO seats_taken
SELECT e.value ->> '$.joined.playerId', room_id, e.value ->> '$.joined.memberId'
FROM room_log, json_each(entry, '$.data.events') AS e
WHERE entry LIKE '%"joined":%' AND e.value ->> '$.joined.memberId' IS NOT NULL;

UPDATE keepsakes SET uploader_id = coalesce(state ->> '$.data.photo.uploaderId', '');
{/sqlite}
{postgres}
INSERT INTO seats_taken
SELECT e #>> '{joined,playerId}', room_id, e #>> '{joined,memberId}'
FROM room_log, json_array_elements(entry::json #> '{data,events}') AS e
WHERE entry LIKE '%"joined":%' AND e #>> '{joined,memberId}' IS NOT NULL;

UPDATE keepsakes SET uploader_id = coalesce(state::json #>> '{data,photo,uploaderId}', '');
{/postgres}
INSERT INTO visits (room_id, member_id) SELECT DISTINCT room_id, member_id FROM seats_taken;
UPDATE messages SET member_id = coalesce((SELECT member_id FROM seats_taken WHERE player_id = messages.player_id), '');
DROP TABLE seats_taken;

CREATE INDEX keepsakes_uploader ON keepsakes (uploader_id);
