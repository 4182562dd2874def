// The names and the order of colours.

/** @typedef {[red: number, green: number, blue: number]} Colour */

/** In the order of sorting, round the colour wheel. */
const NAMES = /** @type {const} */ ([
  "red",
  "brown",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "white",
  "grey",
  "black",
]);

/**
 * @param {Colour} colour
 * @returns {(typeof NAMES)[number]}
 */
export function colourName([red, green, blue]) {
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (high < 45) return "black";
  if (chroma < 20) return high > 200 ? "white" : "grey";
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  if (hue < 15 || hue >= 335) return "red";
  if (hue < 48) return high < 170 ? "brown" : "orange";
  if (hue < 66) return high < 150 ? "green" : "yellow";
  if (hue < 175) return "green";
  return hue < 260 ? "blue" : "purple";
}

/**
 * A number by which like colours sort together, each from light to dark.
 * @param {Colour} colour
 */
export function colourOrder(colour) {
  return NAMES.indexOf(colourName(colour)) * 1000 - colour[0] - colour[1] - colour[2];
}
