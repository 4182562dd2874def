-- A photo is stored once, under the hash of its content, however many things use it.
ALTER TABLE photos RENAME TO photo_copies;

CREATE TABLE photos (
  id        {key} PRIMARY KEY,
  thumbnail {bytes} NOT NULL,
  jpeg      {bytes} NOT NULL
);

-- A use goes with its room, keepsake or solo game. The sweep removes a photo that has none left.
CREATE TABLE photo_uses (
  room_id     {key} UNIQUE REFERENCES rooms ON DELETE CASCADE,
  keepsake_id {key} UNIQUE REFERENCES keepsakes ON DELETE CASCADE,
  solo_id     {key} UNIQUE REFERENCES solo_games ON DELETE CASCADE,
  photo_id    {key} NOT NULL REFERENCES photos
);
CREATE INDEX photo_uses_photo ON photo_uses (photo_id);

INSERT INTO photos (id, thumbnail, jpeg) SELECT photo_id, thumbnail, jpeg FROM photo_copies WHERE true ON CONFLICT DO NOTHING;
INSERT INTO photo_uses (room_id, keepsake_id, solo_id, photo_id) SELECT room_id, keepsake_id, solo_id, photo_id FROM photo_copies;
DROP TABLE photo_copies;
