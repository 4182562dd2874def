import { h } from "../core/dom.js";

/** Strokes on a 24 by 24 grid. */
const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  expand: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-4 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z",
  send: "M12 19V5M6 11l6-6 6 6",
  left: "M4 5v6h6M4 11c3-6 16-7 16 4 0 2-1 3-2 5",
  right: "M20 5v6h-6M20 11C17 5 4 4 4 15c0 2 1 3 2 5",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  skip: "M6 6l9 6-9 6zM18 6v12",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  hide: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 20L20 4",
  sound: "M4 9v6h3l5 4V5L7 9zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  mute: "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  photo: "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 17l6-6 5 5 3-2 4 3M16 8.5h.1",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  robot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-8 15-8 16 0",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  bell: "M4 17c3-3 1-13 8-13s5 10 8 13zM10 21h4",
  moon: "M10 4a8.3 8.3 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",
  unplugged: "M3 9c5-5 13-5 18 0M7 13.5c3-3 7-3 10 0M12 18h.1M4 20L20 4",
  tv: "M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 21h8",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11.5 17.5h1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  mail: "M3 6h18v13H3zM3 7l9 7 9-7",
  heart: "M12 20C-3 11 6 0 12 8c6-8 15 3 0 12z",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  cut: "M3 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0M8.5 8.7L21 18M8.5 15.3L21 6",
  cards: "M10 4h10v14H10zM7 7L3 8l3 13 7-1",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  pieces: "M4 4h16v16H4zM13 4v7M4 11h16M10 11v9",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  help: "M8.5 8.5C8.5 4 16 4 16 8.5c0 3-4 3-4 6M12 19h.1",
  invite: "M5.5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21c1-8 14-8 15 0M19.5 7v6M16.5 10h6",
  drawer: "M3 13l3-8h12l3 8v6H3zM3 13h5.5c.5 3.5 6.5 3.5 7 0H21",
  tray: "M2 10h3l2 8h10l2-8h3M9 13V8h6v5z",
  tip: "M3 13l2 5 11-5-1.5-6M17 17.5h.1M21 15h.1M20.5 20.5h.1M3 13L14.5 7",
  edge: "M4 4h13v4.5c5-2.5 5 6.5 0 4V17h-4.5c2.5 5-6.5 5-4 0H4z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  select: "M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M11 11l10 4-4.5 1.5L15 21z",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  tidy: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  sliders:
    "M4 8h8M17 8h3M4 16h3M12 16h8M12 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  gift: "M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C6 8 6 2.5 9 3.5c2 .7 3 4.5 3 4.5s1-3.8 3-4.5c3-1 3 4.5-3 4.5",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8.5 3v4M15.5 3v4",
  album:
    "M8 3h11a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6 14l4.5-4.5 4 4 2.5-2 4 3M2.5 8v10a3 3 0 0 0 3 3H17",
  people:
    "M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c1-7 13-7 14 0M15.5 5.2a3.5 3.5 0 0 1 0 6.6M18.5 15.5c2 .8 3.2 2.3 3.5 4.5",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: paths[name] }));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {import("../core/dom.js").Props} [props]
 */
export function iconButton(name, label, onclick, props) {
  return h("button.round", { type: "button", "aria-label": label, title: label, onclick, ...props }, icon(name));
}
