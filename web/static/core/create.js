import { mutate } from "./api.js";
import { randomKey } from "./credentials.js";
import { pageVisit } from "./router.js";

/** @type {{ choices: string, key: string } | undefined} The last create, until it has succeeded. */
let unconfirmed;

/**
 * Runs a mutation that makes something, and gives it its `$key`. The same choices on the same page get the
 * same key until one try succeeds, so that a second press after a lost answer finds what the first one made.
 * @param {import("./api.js").Document} document
 * @param {Record<string, unknown>} variables
 * @param {object} [upload]
 * @param {import("./api.js").Transport} [upload.transport]
 * @param {import("./photo.js").ChosenPhoto} [upload.photo] What the variable `photo` was made from.
 * @returns {Promise<any>} The mutation's payload.
 */
export async function create(document, variables, { transport, photo } = {}) {
  const choices = JSON.stringify([pageVisit(), document, variables, photo?.identity]);
  if (unconfirmed?.choices !== choices) unconfirmed = { choices, key: randomKey() };
  const sent = unconfirmed;
  const payload = await mutate(document, { ...variables, key: sent.key }, transport);
  if (unconfirmed === sent) unconfirmed = undefined;
  return payload;
}
