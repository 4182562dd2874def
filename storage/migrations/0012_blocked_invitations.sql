-- A block ends the pending invitations between the two, whichever of them sent one. Earlier releases
-- left those that the blocker had sent.
UPDATE invitations SET status = 'DECLINED' WHERE status = 'PENDING' AND EXISTS (
  SELECT 1 FROM blocks WHERE blocker_id = invitations.invitee_id AND blocked_id = invitations.inviter_id);
UPDATE invitations SET status = 'REVOKED' WHERE status = 'PENDING' AND EXISTS (
  SELECT 1 FROM blocks WHERE blocker_id = invitations.inviter_id AND blocked_id = invitations.invitee_id);
