-- Nodes that start at the same moment must not each make an album of the folder.
CREATE UNIQUE INDEX albums_folder ON albums (is_folder) WHERE is_folder AND NOT deleted;

-- Which node scans the folder, until when, and how far it has come.
CREATE TABLE folder_readers (
  album_id   {key} PRIMARY KEY REFERENCES albums ON DELETE CASCADE,
  lease_id   {key} NOT NULL,
  expires_at BIGINT NOT NULL,
  progress   TEXT NOT NULL
);

-- A file's photo is the one of its album that has its fingerprint.
CREATE TABLE folder_files (
  album_id    {key} NOT NULL REFERENCES albums ON DELETE CASCADE,
  -- A path can be too long for an index, and need not be valid text.
  path_hash   {key} NOT NULL,
  path        {bytes} NOT NULL,
  size        BIGINT NOT NULL,
  modified_ns BIGINT NOT NULL,
  -- Why it is no photo, or empty. With a problem, the next two are from when it last was a photo.
  problem     TEXT NOT NULL,
  fingerprint {key} NOT NULL,
  taken_on    INTEGER NOT NULL,
  -- Its photo is one that a member uploaded.
  uploaded    BOOLEAN NOT NULL,
  PRIMARY KEY (album_id, path_hash)
);
CREATE INDEX folder_files_fingerprint ON folder_files (fingerprint);
CREATE INDEX folder_files_uploaded ON folder_files (fingerprint) WHERE uploaded;

-- The photos that have no file, and when they will be forgotten.
CREATE TABLE folder_absences (
  album_photo_id {key} PRIMARY KEY REFERENCES album_photos ON DELETE CASCADE,
  expires_at     BIGINT NOT NULL
);
CREATE INDEX folder_absences_expiry ON folder_absences (expires_at);

-- A node that lacks the folder asks here for a photo's pixels, and deletes the row once it has read the answer.
CREATE TABLE folder_requests (
  id             {key} PRIMARY KEY,
  album_photo_id {key} NOT NULL REFERENCES album_photos ON DELETE CASCADE,
  wants_copy     BOOLEAN NOT NULL,
  expires_at     BIGINT NOT NULL,
  -- Empty until it is answered.
  answer         TEXT NOT NULL,
  jpeg           {bytes},
  thumbnail      {bytes}
);
