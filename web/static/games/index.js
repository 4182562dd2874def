// Every game, a line each. A game that has rooms is exported under its value of the API's enum `Game`.

export { game as JIGSAW } from "./jigsaw/game.js";
export { game as PARTY } from "./party/game.js";
export { game as SOLO } from "./solo/game.js";
