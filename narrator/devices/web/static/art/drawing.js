// Drawings are 64 units square, in the color of the text around them. A shape of the class
// "tint" takes the accent color, "shade" the background and "ink" the text's; a "hole" has no line.

import { ACTIONS, CHEST, POSSESSIONS } from "./estate.js";
import { FOLK_ROLES, PLAIN_ROLE } from "./folk-roles.js";
import { ROLES } from "./roles.js";
import { SCENES } from "./scenes.js";
import { SUSPECTS } from "./suspects.js";

const GAMES = {
  ded: ROLES.reaper,
  werewolf: FOLK_ROLES.werewolf,
  mafia: FOLK_ROLES.mafia,
  "dying-message": SCENES.peace,
  "dead-grandma": SCENES.will,
};
const ACCENTS = {
  reaper: "red",
  "rebel-reaper": "red",
  werewolf: "red",
  mafia: "red",
  godfather: "red",
  "sole-survivor": "green",
  tanner: "green",
  jester: "green",
};
const SUSPECT_ACCENTS = { A: "purple", B: "red", C: "green", D: "blue", E: "orange", F: "yellow" };

const has = (table, name) => Object.keys(table).includes(name);
const from = (table, name) => (has(table, name) ? table[name] : undefined);

// `shapes` only ever comes from this folder, and never from a message.
function drawing(shapes, accent = "") {
  if (!shapes) return null;
  const holder = document.createElement("template");
  holder.innerHTML = `<svg class="drawing" viewBox="0 0 64 64" aria-hidden="true">${shapes}</svg>`;
  holder.content.firstChild.dataset.accent = accent;
  return holder.content.firstChild;
}

export const scene = (name) => drawing(from(SCENES, name), name);
export const role = (id) =>
  drawing(from(ROLES, id) || from(FOLK_ROLES, id) || PLAIN_ROLE, from(ACCENTS, id) || "blue");
export const suspect = (letter) => drawing(from(SUSPECTS, letter), from(SUSPECT_ACCENTS, letter));
export const action = (verb) => drawing(from(ACTIONS, verb), "red");
export const isPossession = (color) => has(POSSESSIONS, color);

export function possession(color) {
  if (isPossession(color)) return drawing(POSSESSIONS[color], color);
  const chest = drawing(`${CHEST}<text x="32" y="49"></text>`);
  chest.lastChild.textContent = [...color].slice(0, 3).join("");
  return chest;
}

// For the key of a line, such as "ded.role.cherub". Null if it has no drawing.
export function artFor(key) {
  const [game, kind, name = ""] = key.split(".");
  if (kind === "title") return drawing(from(GAMES, game) || PLAIN_ROLE, game === "dying-message" ? "blue" : "red");
  if (kind === "role") return role(name);
  if (kind === "suspect") return suspect(name.toUpperCase());
  return game === "dead-grandma" && kind === "move" ? action(name) : null;
}
