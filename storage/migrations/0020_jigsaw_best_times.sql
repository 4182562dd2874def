-- The least time in which each member has done a jigsaw of each size alone.
CREATE TABLE jigsaw_best_times (
  member_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  size      INTEGER NOT NULL,
  rotation  BOOLEAN NOT NULL,
  time_ms   BIGINT NOT NULL,
  set_at    BIGINT NOT NULL,
  PRIMARY KEY (member_id, size, rotation)
);
