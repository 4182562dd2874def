-- A room that ends because its photo is taken back is swept at once. This outlasts it, so that its players can be told why.
CREATE TABLE taken_back_seats (
  room_id    {key} NOT NULL,
  member_id  {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  expires_at BIGINT NOT NULL,
  PRIMARY KEY (room_id, member_id)
);
CREATE INDEX taken_back_seats_member ON taken_back_seats (member_id);
