-- The photos in rooms' piles. The log says whose they are, and in which order.
CREATE TABLE pile_photos (
  id      {key} PRIMARY KEY,
  room_id {key} NOT NULL REFERENCES rooms ON DELETE CASCADE
);
CREATE INDEX pile_photos_room ON pile_photos (room_id);

ALTER TABLE photo_uses ADD COLUMN pile_id {key} REFERENCES pile_photos ON DELETE CASCADE;
CREATE UNIQUE INDEX photo_uses_pile ON photo_uses (pile_id);

-- Each member's quickest solo win on each grid.
CREATE TABLE best_times (
  member_id    {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  grid_rows    INTEGER NOT NULL,
  grid_columns INTEGER NOT NULL,
  time_ms      INTEGER NOT NULL,
  set_at       BIGINT NOT NULL,
  PRIMARY KEY (member_id, grid_rows, grid_columns)
);
