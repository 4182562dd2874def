-- A seat's mark: the room's versions up to which its member has seen the pieces, and read the chat.
ALTER TABLE seats ADD COLUMN seen_pieces INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN seen_chat INTEGER NOT NULL DEFAULT 0;
-- What happened before there were marks is no news.
UPDATE seats SET seen_pieces = coalesce((SELECT max(version) FROM room_log WHERE room_id = seats.room_id), 0);
UPDATE seats SET seen_chat = seen_pieces;

-- A picture that a member's browser has drawn, while it waits to be fetched as a file.
CREATE TABLE drawings (
  member_id  {key} PRIMARY KEY REFERENCES members ON DELETE CASCADE,
  id         {key} NOT NULL,
  -- The room or keepsake that it shows.
  owner_id   {key} NOT NULL,
  photo_id   {key} NOT NULL REFERENCES photos ON DELETE CASCADE,
  expires_at BIGINT NOT NULL,
  jpeg       {bytes} NOT NULL
);
CREATE INDEX drawings_photo ON drawings (photo_id);
