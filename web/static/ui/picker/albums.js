import { gql, query } from "../../core/api.js";
import { session } from "../../core/session.js";

/** @typedef {{ id: string, title: string, photoCount: number }} Album */

const ALBUMS = gql`{ albums { id title photoCount } }`;
const MONTHS = gql`query($albumId: ID!) { album(id: $albumId) { months { month } } }`;

// A smaller album is scrolled through more quickly than a year is chosen.
const MANY_PHOTOS = 60;

/**
 * Those of the viewer's albums that have a photo.
 * @returns {Promise<Album[]>}
 */
export async function albumsWithPhotos() {
  if (!session.viewer) return [];
  return (await query(ALBUMS)).albums.filter((/** @type {Album} */ album) => album.photoCount > 0);
}

/**
 * The years to which somebody may want to jump in an album, the latest first.
 * @param {Album} album
 */
export async function yearsOf({ id, photoCount }) {
  if (photoCount <= MANY_PHOTOS) return [];
  /** @type {{ month: string | null }[]} */
  const months = (await query(MONTHS, { albumId: id })).album?.months ?? [];
  return [...new Set(months.flatMap(({ month }) => (month ? [month.slice(0, 4)] : [])))];
}
