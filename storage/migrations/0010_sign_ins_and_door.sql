-- A sign-in lasts 400 days from its last use, where it lasted 90. This is 310 days in milliseconds.
UPDATE sessions SET expires_at = expires_at + 26784000000;

-- A database has its image key once a server has started on it. Earlier releases kept no record of their door.
INSERT INTO secrets (name, value) SELECT 'door', 'unknown' FROM secrets WHERE name = 'image-key';
