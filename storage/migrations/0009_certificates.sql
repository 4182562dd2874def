-- What the certificate library keeps, under its own names: certificates, their keys, the account
-- with the authority, and challenges that any node may have to answer.
CREATE TABLE certificate_files (
  name        {key} PRIMARY KEY,
  content     {bytes} NOT NULL,
  modified_at BIGINT NOT NULL
);

-- These keep two nodes from ordering the same certificate.
CREATE TABLE certificate_locks (
  name       {key} PRIMARY KEY,
  holder     TEXT NOT NULL,
  expires_at BIGINT NOT NULL
);
