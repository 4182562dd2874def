-- A deleted or expired room is marked at once, and the sweep then removes its rows a few at a time.
ALTER TABLE rooms ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX rooms_deleted ON rooms (id) WHERE deleted;

-- That frees versions in its log, which a lagging node must not win. The check comes after the
-- insert: an insert that found a freed version came after the mark, and so the check sees the mark.
{sqlite}
CREATE TRIGGER room_log_closed AFTER INSERT ON room_log
WHEN (SELECT deleted FROM rooms WHERE id = NEW.room_id)
BEGIN
  SELECT RAISE(ABORT, 'the room is deleted');
END;
{/sqlite}
{postgres}
CREATE FUNCTION refuse_deleted_room() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT 1 FROM rooms WHERE deleted AND id IN (SELECT room_id FROM added)) THEN
    RAISE foreign_key_violation USING MESSAGE = 'the room is deleted';
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER room_log_closed AFTER INSERT ON room_log REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION refuse_deleted_room();
{/postgres}

-- One row: the time that the sweep believes. It starts from the last lease that any node took.
CREATE TABLE sweep_clock (
  trusted    BIGINT NOT NULL,
  doubted    BIGINT NOT NULL,
  believe_at BIGINT NOT NULL
);
INSERT INTO sweep_clock (trusted, doubted, believe_at) SELECT coalesce(max(expires_at), 0), 0, 0 FROM nodes;
