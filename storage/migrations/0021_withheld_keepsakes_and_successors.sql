-- A keepsake is withheld from somebody for as long as its room bars them.
ALTER TABLE keepsake_holders ADD COLUMN withheld BOOLEAN NOT NULL DEFAULT false;

-- The account that last took over a guest's seat or place.
CREATE TABLE successors (
  member_id    {key} PRIMARY KEY REFERENCES members ON DELETE CASCADE,
  successor_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  passed_at    BIGINT NOT NULL
);
CREATE INDEX successors_successor ON successors (successor_id);
