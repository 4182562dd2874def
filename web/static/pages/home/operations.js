import { gql, PAGE_INFO, REFUSAL } from "../../core/api.js";

const SUMMARY = "id title hostNickname phase playerCount joinableMidRound game";
const GAMES = "games: [PARTY, JIGSAW]";
const LISTED = "id title createdAt expiresAt host { id } me { id } players { id } photo { thumbnailUrl }";
const INVITED = `id status inviter { id nickname } room { ${SUMMARY} }`;

export const ROOMS = gql`query($after: String) {
  rooms(after: $after) { nodes { ${LISTED} phase } ${PAGE_INFO} }
}`;
export const JIGSAWS = gql`query($finished: Boolean!, $after: String) {
  jigsaws(finished: $finished, after: $after) { nodes { ${LISTED} maker { id } pieceCount looseCount } ${PAGE_INFO} }
}`;
export const KEEPSAKES = gql`query($after: String) {
  keepsakes(after: $after, ${GAMES}) { nodes { id title expiresAt photo { url thumbnailUrl } } ${PAGE_INFO} }
}`;
export const ROOM_BY_CODE = gql`query($code: String!) { roomByCode(code: $code) { ${SUMMARY} } }`;
export const CREATE_ROOM = gql`mutation($title: String) { createRoom(title: $title) { room { id } ${REFUSAL} } }`;
export const JOIN_ROOM = gql`mutation($code: String!, $nickname: String) {
  joinRoom(code: $code, nickname: $nickname, midRound: true) { ${REFUSAL} }
}`;
export const JOIN_JIGSAW = gql`mutation($code: String!, $nickname: String) {
  joinJigsaw(code: $code, nickname: $nickname) { ${REFUSAL} }
}`;
export const HIDE_ROOM = gql`mutation($roomId: ID!) { hideRoom(roomId: $roomId) { ${REFUSAL} } }`;

export const INVITATION = gql`query($id: ID!) { invitation(id: $id) { ${INVITED} } }`;
export const INVITATIONS_UPDATED = gql`subscription { invitationsUpdated(${GAMES}) { ${INVITED} } }`;
export const ACCEPT_INVITATION = gql`mutation($invitationId: ID!, $nickname: String) {
  acceptInvitation(invitationId: $invitationId, nickname: $nickname, ${GAMES}, midRound: true) { ${REFUSAL} }
}`;
export const DECLINE_INVITATION = gql`mutation($invitationId: ID!) {
  declineInvitation(invitationId: $invitationId) { ${REFUSAL} }
}`;
export const BLOCK_MEMBER = gql`mutation($memberId: ID!) { blockMember(memberId: $memberId) { ${REFUSAL} } }`;
