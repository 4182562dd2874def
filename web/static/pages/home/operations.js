import { gql, PAGE_INFO, REFUSAL } from "../../core/api.js";
import { CARD_FIELDS } from "../../games/lookup.js";

const SUMMARY = "id title hostNickname phase playerCount joinableMidRound game";
const LISTED = `nodes {
  id game title phase expiresAt host { id } owner { id } me { id } players { id } photo { thumbnailUrl } ${CARD_FIELDS}
} ${PAGE_INFO}`;
const INVITED = `id status inviter { id nickname } room { ${SUMMARY} }`;

export const ROOMS = gql`query($finished: Boolean!, $after: String) {
  gameRooms(finished: $finished, after: $after) { ${LISTED} }
}`;
export const ROOMS_UPDATED = gql`subscription($finished: Boolean!) {
  gameRoomsUpdated(finished: $finished) { ${LISTED} }
}`;
export const KEEPSAKES = gql`query($after: String) {
  keepsakes(after: $after) { nodes { id title expiresAt photo { url thumbnailUrl } } ${PAGE_INFO} }
}`;
export const ROOM_BY_CODE = gql`query($code: String!) { roomByCode(code: $code) { ${SUMMARY} } }`;
export const JOIN_ROOM = gql`mutation($code: String!, $nickname: String) {
  joinRoom(code: $code, nickname: $nickname) { ${REFUSAL} }
}`;
export const HIDE_ROOM = gql`mutation($roomId: ID!) { hideRoom(roomId: $roomId) { ${REFUSAL} } }`;

export const INVITATION = gql`query($id: ID!) { invitation(id: $id) { ${INVITED} } }`;
export const INVITATIONS_UPDATED = gql`subscription { invitationsUpdated { ${INVITED} } }`;
export const ACCEPT_INVITATION = gql`mutation($invitationId: ID!, $nickname: String) {
  acceptInvitation(invitationId: $invitationId, nickname: $nickname) { ${REFUSAL} }
}`;
export const DECLINE_INVITATION = gql`mutation($invitationId: ID!) {
  declineInvitation(invitationId: $invitationId) { ${REFUSAL} }
}`;
export const BLOCK_MEMBER = gql`mutation($memberId: ID!) { blockMember(memberId: $memberId) { ${REFUSAL} } }`;
