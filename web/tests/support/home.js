// The first screen of somebody who is signed in, in either language.

import { button } from "./party.js";

export const openHomeMenu = (page) => page.getByRole("button", { name: /^(Menu|메뉴)$/ }).click();

/** Presses a button of the menu. */
export async function fromMenu(page, name) {
  await openHomeMenu(page);
  await button(page.getByRole("dialog"), name).click();
}

/** Goes by New, with no photo, as far as the choice of game. */
export async function toGameChoice(page) {
  await page.getByRole("link", { name: /^(New|새 퍼즐)$/ }).click();
  await page.getByRole("button", { name: /^(Skip the photo|사진은 나중에)$/ }).click();
}

export const gameChoice = (page, name) => page.getByRole("dialog").getByRole("button", { name });
