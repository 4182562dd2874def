-- Each member's latest answer to each inviter. It outlives the invitation, which goes with its room.
CREATE TABLE invitation_answers (
  invitee_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  inviter_id {key} NOT NULL REFERENCES members ON DELETE CASCADE,
  status     TEXT NOT NULL,
  PRIMARY KEY (invitee_id, inviter_id)
);
CREATE INDEX invitation_answers_inviter ON invitation_answers (inviter_id);

INSERT INTO invitation_answers (invitee_id, inviter_id, status)
SELECT invitee_id, inviter_id, status FROM invitations WHERE status IN ('ACCEPTED', 'DECLINED') ORDER BY updated_at DESC
ON CONFLICT DO NOTHING;
