-- Times are milliseconds since the Unix epoch. A {key} sorts bytewise on both engines.

CREATE TABLE IF NOT EXISTS secrets (
  name  {key} PRIMARY KEY,
  value TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS members (
  id           {key} PRIMARY KEY,
  nickname     TEXT NOT NULL,
  nickname_key {key} NOT NULL,
  listed       BOOLEAN NOT NULL,
  external_id  {key} UNIQUE,
  email        TEXT NOT NULL,
  locale       TEXT NOT NULL
);
-- A search may read all of this, and SQLite stays out of the table only if `listed` is a column too.
CREATE INDEX IF NOT EXISTS members_directory ON members (nickname_key, id, listed) WHERE listed;
CREATE INDEX IF NOT EXISTS members_guest_directory ON members (nickname_key, id, listed, external_id) WHERE listed AND external_id IS NULL;

CREATE TABLE IF NOT EXISTS sessions (
  hash       {key} PRIMARY KEY,
  member_id  {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  expires_at BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS sessions_member ON sessions (member_id);

CREATE TABLE IF NOT EXISTS sign_in_links (
  hash       {key} PRIMARY KEY,
  member_id  {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  expires_at BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS sign_in_links_member ON sign_in_links (member_id);

-- What lists need of a room. The log is the truth.
CREATE TABLE IF NOT EXISTS rooms (
  id            {key} PRIMARY KEY,
  code          {key} NOT NULL UNIQUE,
  title         TEXT NOT NULL,
  host_nickname TEXT NOT NULL,
  phase         TEXT NOT NULL,
  player_count  INTEGER NOT NULL,
  photo_id      {key} NOT NULL,
  difficulty    TEXT NOT NULL,
  created_at    BIGINT NOT NULL,
  -- A lower bound. The last row of the log has the true one.
  expires_at    BIGINT NOT NULL,
  -- Counts changes to the room's invitations and keepsakes that are not in the log.
  asides        INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE IF NOT EXISTS room_log (
  room_id    {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  version    INTEGER NOT NULL,
  command_id BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  entry      TEXT NOT NULL,
  PRIMARY KEY (room_id, version)
) {clustered};

CREATE TABLE IF NOT EXISTS snapshots (
  room_id {key} PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  version INTEGER NOT NULL,
  state   TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS seats (
  room_id   {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  member_id {key} NOT NULL,
  hidden    BOOLEAN NOT NULL,
  PRIMARY KEY (room_id, member_id)
);
CREATE INDEX IF NOT EXISTS seats_member ON seats (member_id);

CREATE TABLE IF NOT EXISTS messages (
  room_id   {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  version   INTEGER NOT NULL,
  player_id {key} NOT NULL,
  nickname  TEXT NOT NULL,
  text      TEXT NOT NULL,
  posted_at BIGINT NOT NULL,
  PRIMARY KEY (room_id, version)
);

-- Kept out of the snapshot, so that past rounds don't slow a room's load.
CREATE TABLE IF NOT EXISTS replays (
  room_id {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  round   INTEGER NOT NULL,
  replay  TEXT NOT NULL,
  PRIMARY KEY (room_id, round)
);

CREATE TABLE IF NOT EXISTS nodes (
  id         {key} PRIMARY KEY,
  expires_at BIGINT NOT NULL
);

-- A member is online while left_at is null and the node's lease lasts.
CREATE TABLE IF NOT EXISTS presence (
  room_id   {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  member_id {key} NOT NULL,
  node_id   {key} NOT NULL,
  left_at   BIGINT,
  PRIMARY KEY (room_id, member_id, node_id)
);

CREATE TABLE IF NOT EXISTS invitations (
  id          {key} PRIMARY KEY,
  room_id     {key} NOT NULL REFERENCES rooms ON DELETE CASCADE,
  inviter_id  {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  invitee_id  {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  status      TEXT NOT NULL,
  invited_at  BIGINT NOT NULL,
  updated_at  BIGINT NOT NULL,
  notified_at BIGINT NOT NULL,
  UNIQUE (room_id, invitee_id)
);
CREATE INDEX IF NOT EXISTS invitations_invitee ON invitations (invitee_id, invited_at, id);
CREATE INDEX IF NOT EXISTS invitations_inviter ON invitations (inviter_id);
CREATE INDEX IF NOT EXISTS invitations_newest ON invitations (invited_at, id);

-- The outbox.
CREATE TABLE IF NOT EXISTS deliveries (
  invitation_id  {key} NOT NULL REFERENCES invitations ON DELETE CASCADE,
  channel        {key} NOT NULL,
  message_id     {key} NOT NULL UNIQUE,
  status         TEXT NOT NULL,
  attempts       INTEGER NOT NULL,
  first_tried_at BIGINT,
  -- The next attempt, or the end of a node's claim on this one.
  due_at         BIGINT NOT NULL,
  PRIMARY KEY (invitation_id, channel)
);
CREATE INDEX IF NOT EXISTS deliveries_due ON deliveries (due_at) WHERE status = 'PENDING';

CREATE TABLE IF NOT EXISTS keepsakes (
  id         {key} PRIMARY KEY,
  -- Not a foreign key: a keepsake outlives its room.
  room_id    {key} NOT NULL,
  photo_id   {key} NOT NULL,
  kept_at    BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  state      TEXT NOT NULL,
  replay     TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS keepsake_holders (
  keepsake_id {key} NOT NULL REFERENCES keepsakes ON DELETE CASCADE,
  member_id   {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  PRIMARY KEY (keepsake_id, member_id)
);
CREATE INDEX IF NOT EXISTS keepsake_holders_member ON keepsake_holders (member_id);

CREATE TABLE IF NOT EXISTS solo_games (
  id         {key} PRIMARY KEY,
  member_id  {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  version    INTEGER NOT NULL,
  created_at BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  state      TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS solo_games_member ON solo_games (member_id);

-- Every room, keepsake and solo game has its own copy of its photo, which goes when it goes.
CREATE TABLE IF NOT EXISTS photos (
  room_id     {key} UNIQUE REFERENCES rooms ON DELETE CASCADE,
  keepsake_id {key} UNIQUE REFERENCES keepsakes ON DELETE CASCADE,
  solo_id     {key} UNIQUE REFERENCES solo_games ON DELETE CASCADE,
  photo_id    {key} NOT NULL,
  thumbnail   {bytes} NOT NULL,
  jpeg        {bytes} NOT NULL
);
