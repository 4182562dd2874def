ALTER TABLE rooms ADD COLUMN game TEXT NOT NULL DEFAULT 'PARTY';
ALTER TABLE keepsakes ADD COLUMN game TEXT NOT NULL DEFAULT 'PARTY';

-- A jigsaw's pieces as geometry, not as a seed, so that a better cutter can't change a puzzle in progress.
CREATE TABLE cuts (
  room_id {key} PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  cut     TEXT NOT NULL
);
