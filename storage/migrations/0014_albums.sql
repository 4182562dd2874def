-- A day is an integer with the day's digits, such as 20190504, and 0 is no day.

-- A deleted album is marked at once, and the sweep then removes its photos a few at a time.
CREATE TABLE albums (
  id          {key} PRIMARY KEY,
  code        {key} NOT NULL UNIQUE,
  title       TEXT NOT NULL,
  time_zone   TEXT NOT NULL,
  -- The platform's id of the album, if it is one of the platform's.
  external_id {key} UNIQUE,
  is_folder   BOOLEAN NOT NULL,
  -- Those that are present. It is kept here because counting 100,000 rows is slow.
  photo_count INTEGER NOT NULL,
  -- It goes up at every change to the album, its photos or its days.
  version     BIGINT NOT NULL,
  created_at  BIGINT NOT NULL,
  deleted     BOOLEAN NOT NULL DEFAULT false
);

CREATE TABLE album_members (
  album_id  {key} NOT NULL REFERENCES albums ON DELETE CASCADE,
  member_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  keeper    BOOLEAN NOT NULL,
  -- The size at which they last did the day's puzzle, or 0.
  pieces    INTEGER NOT NULL,
  joined_at BIGINT NOT NULL,
  PRIMARY KEY (album_id, member_id)
);
CREATE INDEX album_members_member ON album_members (member_id);

-- A keeper's permission to take over a member's place. A place has one link at most.
CREATE TABLE place_links (
  hash       {key} PRIMARY KEY,
  album_id   {key} NOT NULL,
  member_id  {key} NOT NULL,
  keeper_id  {key} NOT NULL,
  expires_at BIGINT NOT NULL,
  UNIQUE (album_id, member_id),
  FOREIGN KEY (album_id, member_id) REFERENCES album_members ON DELETE CASCADE
);

CREATE TABLE album_photos (
  id          {key} PRIMARY KEY,
  album_id    {key} NOT NULL REFERENCES albums ON DELETE CASCADE,
  -- Empty for a folder's or a platform's.
  added_by    {key} NOT NULL,
  external_id {key} NOT NULL,
  in_folder   BOOLEAN NOT NULL,
  -- False while a folder's photo has no file. Its row stays, so that the caption comes back with the file.
  present     BOOLEAN NOT NULL,
  -- Of the file that it came from.
  fingerprint {key} NOT NULL,
  -- Its row in photos. That of a folder's photo is empty until a game is made of it, and goes with the last such game.
  copy_id     {key} NOT NULL,
  -- Of that copy, before any turn.
  width       INTEGER NOT NULL,
  height      INTEGER NOT NULL,
  turns       INTEGER NOT NULL,
  caption     TEXT NOT NULL,
  taken_on    INTEGER NOT NULL,
  added_at    BIGINT NOT NULL,

  -- The rest is for choosing a day's photo. season is taken_on without its year, and look is empty until it is measured.
  season      INTEGER NOT NULL,
  screenshot  BOOLEAN NOT NULL,
  look        TEXT NOT NULL,
  merit       INTEGER NOT NULL,
  played      BOOLEAN NOT NULL,
  never_daily BOOLEAN NOT NULL
);
CREATE INDEX album_photos_listed ON album_photos (album_id, present, taken_on, added_at, id);
CREATE INDEX album_photos_fingerprint ON album_photos (album_id, fingerprint);
CREATE INDEX album_photos_copy ON album_photos (album_id, copy_id) WHERE copy_id <> '';
CREATE INDEX album_photos_adder ON album_photos (added_by) WHERE added_by <> '';
CREATE UNIQUE INDEX album_photos_external ON album_photos (album_id, external_id) WHERE external_id <> '';
CREATE INDEX album_photos_played ON album_photos (album_id) WHERE played;
CREATE INDEX album_photos_by_season ON album_photos (album_id, merit, season, id) WHERE present AND NOT played AND NOT never_daily AND season <> 0;
CREATE INDEX album_photos_unplayed ON album_photos (album_id, merit, id) WHERE present AND NOT played AND NOT never_daily;

-- The thumbnail of a folder's photo, from when it is first asked for.
CREATE TABLE album_thumbnails (
  album_photo_id {key} PRIMARY KEY REFERENCES album_photos ON DELETE CASCADE,
  jpeg           {bytes} NOT NULL
);

-- The files whose photos a keeper has taken out of a folder's album. A scan passes over them, wherever they move.
CREATE TABLE album_left_out (
  album_id    {key} NOT NULL REFERENCES albums ON DELETE CASCADE,
  fingerprint {key} NOT NULL,
  PRIMARY KEY (album_id, fingerprint)
);

CREATE TABLE album_days (
  album_id       {key} NOT NULL REFERENCES albums ON DELETE CASCADE,
  day            INTEGER NOT NULL,
  album_photo_id {key} NOT NULL REFERENCES album_photos ON DELETE CASCADE,
  PRIMARY KEY (album_id, day)
);
CREATE INDEX album_days_photo ON album_days (album_photo_id);

-- A member's jigsaw of a day, and their finish, which outlasts it. finished_at is 0 until then.
CREATE TABLE album_plays (
  album_id    {key} NOT NULL,
  day         INTEGER NOT NULL,
  member_id   {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  room_id     {key} UNIQUE REFERENCES rooms ON DELETE SET NULL,
  piece_count INTEGER NOT NULL,
  played_ms   INTEGER NOT NULL,
  finished_at BIGINT NOT NULL,
  PRIMARY KEY (album_id, day, member_id),
  FOREIGN KEY (album_id, day) REFERENCES album_days ON DELETE CASCADE
);
CREATE INDEX album_plays_member ON album_plays (member_id, album_id, day);

-- An album's photo has a use of its copy, as a game has.
ALTER TABLE photo_uses ADD COLUMN album_photo_id {key} REFERENCES album_photos ON DELETE CASCADE;
CREATE UNIQUE INDEX photo_uses_album_photo ON photo_uses (album_photo_id);

-- A game's use of an album's photo says where that came from and who added it, so that it can be taken back.
-- They are not foreign keys: a game may outlive the album.
ALTER TABLE photo_uses ADD COLUMN from_album_id {key};
ALTER TABLE photo_uses ADD COLUMN from_photo_id {key};
ALTER TABLE photo_uses ADD COLUMN from_member_id {key};
CREATE INDEX photo_uses_from_album ON photo_uses (from_album_id) WHERE from_album_id IS NOT NULL;
CREATE INDEX photo_uses_from_photo ON photo_uses (from_photo_id) WHERE from_photo_id IS NOT NULL;
CREATE INDEX photo_uses_from_member ON photo_uses (from_member_id) WHERE from_member_id IS NOT NULL;
