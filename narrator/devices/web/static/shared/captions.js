// What is being said, and who is being waited for.

import { atSeat } from "./chairs.js";
import { byId, outdated, write } from "./dom.js";
import { word } from "./words.js";

const MOST_NAMED = 4; // of those who are waited for
const LEAST_MS = 4000;
const MS_A_LETTER = 90; // slower than any voice, so that a caption outlasts its line

let fading = 0;

// A line is shown once, and not at all if the page has the same words as one of its `questions`.
export function drawCaption({ caption, captions }, ...questions) {
  const text = questions.includes(caption) ? "" : caption;
  if (!outdated(byId("caption"), captions) && text) return;
  write("caption", text);
  clearTimeout(fading);
  fading = setTimeout(() => write("caption", ""), LEAST_MS + MS_A_LETTER * text.length);
}

// Those whose answer cannot come from a phone just now are always named.
export function waitingFor({ display, seating }, ownSeat = 0) {
  if (display.at_keypad) return word("at-keypad");
  if (display.waiting.includes(ownSeat)) return "";
  const how = { away: "waiting-away", none: "waiting-keypad" };
  const late = display.waiting.map((seat) => atSeat(seating, seat));
  const named = (list) => list.map(({ name, phone }) => (how[phone] ? word(how[phone], { who: name }) : name));
  const [absent, thinking] = [late.filter(({ phone }) => how[phone]), late.filter(({ phone }) => phone === "here")];
  const some = (list) => (list.length > MOST_NAMED ? [word("many-players", { n: list.length })] : named(list));
  const who = [...some(absent), ...some(thinking)].join(", ");
  return who && word("waiting-for", { who });
}
