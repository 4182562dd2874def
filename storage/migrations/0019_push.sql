-- What one signed-in device has chosen to be told of. It goes with its session, and follows a member who signs in again.
CREATE TABLE push_devices (
  session_hash {key} PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
  -- Separated by spaces.
  kinds        TEXT NOT NULL,
  daily_hour   INTEGER NOT NULL,
  time_zone    TEXT NOT NULL,
  language     TEXT NOT NULL,
  -- When today's puzzle is next due by the wall clock, or 0, and the device's day on which it last was.
  remind_at    BIGINT NOT NULL,
  reminded_on  INTEGER NOT NULL
);
CREATE INDEX push_devices_remind ON push_devices (remind_at);

CREATE TABLE push_subscriptions (
  endpoint      {key} PRIMARY KEY,
  session_hash  {key} NOT NULL REFERENCES push_devices ON DELETE CASCADE ON UPDATE CASCADE,
  p256dh        TEXT NOT NULL,
  auth          TEXT NOT NULL,
  subscribed_at BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_session ON push_subscriptions (session_hash);

-- The latest notification of each tag. Whichever node writes the row sends it.
CREATE TABLE push_bursts (
  endpoint {key} NOT NULL REFERENCES push_subscriptions ON DELETE CASCADE,
  tag_hash {key} NOT NULL,
  -- By the wall clock.
  sent_at  BIGINT NOT NULL,
  -- When the member had last been in the tag's room by then, or 0.
  seen_at  BIGINT NOT NULL,
  PRIMARY KEY (endpoint, tag_hash)
);
