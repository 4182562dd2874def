CREATE TABLE recovery_codes (
  member_id  {key} PRIMARY KEY REFERENCES members ON DELETE CASCADE,
  hash       {key} NOT NULL UNIQUE,
  created_at BIGINT NOT NULL
);

-- A seat has one link at most. holder_id is the member who had the seat, and host_id the player who offered it.
CREATE TABLE seat_links (
  hash       {key} PRIMARY KEY,
  room_id    {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  player_id  {key} NOT NULL,
  holder_id  {key} NOT NULL,
  host_id    {key} NOT NULL,
  expires_at BIGINT NOT NULL,
  UNIQUE (room_id, player_id)
);

-- Televisions that wait for a room, or have just been sent one. hash is that of the television's secret.
CREATE TABLE tvs (
  hash         {key} PRIMARY KEY,
  code         {key} NOT NULL UNIQUE,
  network      TEXT NOT NULL,
  expires_at   BIGINT NOT NULL,
  room_id      {key} REFERENCES rooms ON DELETE CASCADE,
  watch_token  TEXT,
  same_network BOOLEAN NOT NULL DEFAULT false
);
CREATE INDEX tvs_room ON tvs (room_id);
