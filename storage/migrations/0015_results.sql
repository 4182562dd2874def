-- The results of rounds and jigsaws, for a platform. They have no title and nothing of the photo but the platform's own ids.
CREATE TABLE results (
  id                {key} PRIMARY KEY,
  -- Not a foreign key: a result outlives its room.
  room_id           {key} NOT NULL,
  game              TEXT NOT NULL,
  complete          BOOLEAN NOT NULL,
  finished_at       BIGINT NOT NULL,
  -- Both are empty unless the photo was one of the platform's.
  album_external_id TEXT NOT NULL,
  photo_external_id TEXT NOT NULL
);
CREATE INDEX results_newest ON results (finished_at, id);

-- A member's line goes with their account. A computer's has no member.
CREATE TABLE result_standings (
  result_id {key} NOT NULL REFERENCES results ON DELETE CASCADE,
  line      INTEGER NOT NULL,
  member_id {key} REFERENCES members ON DELETE CASCADE,
  nickname  TEXT NOT NULL,
  score     INTEGER NOT NULL,
  rank      INTEGER NOT NULL,
  PRIMARY KEY (result_id, line)
);
CREATE INDEX result_standings_member ON result_standings (member_id);

-- A delivery is now of an invitation or of a result. SQLite can't make a column optional, so the table is made again.
DROP INDEX deliveries_due;
ALTER TABLE deliveries RENAME TO invitation_deliveries;
CREATE TABLE deliveries (
  message_id     {key} PRIMARY KEY,
  invitation_id  {key} REFERENCES invitations ON DELETE CASCADE,
  result_id      {key} UNIQUE REFERENCES results ON DELETE CASCADE,
  channel        {key} NOT NULL,
  status         TEXT NOT NULL,
  attempts       INTEGER NOT NULL,
  first_tried_at BIGINT,
  -- The next attempt, or the end of a node's claim on this one.
  due_at         BIGINT NOT NULL,
  UNIQUE (invitation_id, channel)
);
CREATE INDEX deliveries_due ON deliveries (channel, due_at) WHERE status = 'PENDING';
INSERT INTO deliveries (message_id, invitation_id, channel, status, attempts, first_tried_at, due_at)
SELECT message_id, invitation_id, channel, status, attempts, first_tried_at, due_at FROM invitation_deliveries;
DROP TABLE invitation_deliveries;
