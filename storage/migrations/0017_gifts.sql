-- What a summary says of a gift, without loading the room.
ALTER TABLE rooms ADD COLUMN giver_id {key} NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN mystery BOOLEAN NOT NULL DEFAULT false;

-- A gift's note is not in the log, so that it can go with its writer's account.
CREATE TABLE notes (
  room_id   {key} PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  member_id {key} NOT NULL,
  text      TEXT NOT NULL
);

-- A copy has a row for the jigsaw that it was made from, and for each that that one was made from.
-- original_id is no foreign key: a take-back looks for the copies after it has deleted the original.
CREATE TABLE copies (
  room_id     {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  original_id {key} NOT NULL,
  PRIMARY KEY (room_id, original_id)
);
CREATE INDEX copies_original ON copies (original_id);

-- A seat that somebody else took for its member does not count against the member's limits.
ALTER TABLE seats ADD COLUMN brought BOOLEAN NOT NULL DEFAULT false;
