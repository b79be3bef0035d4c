// The players, with what lies in front of each.

import { action, artFor, possession } from "../art/drawing.js";
import { make, patch } from "./dom.js";
import { word } from "./words.js";

const BIDDING = ["dead-grandma.phase.bidding", "dead-grandma.phase.sudden-death"];

// A list is for drawing in order. A player is found by their seat, never by their place in it.
export function atSeat(list, wanted) {
  return list.find(({ seat }) => seat === wanted) || {};
}

export function medal(seat) {
  const element = make("span", { className: "medal" }, seat);
  element.style.setProperty("--hue", seat * 137.5); // the golden angle keeps neighbours apart
  return element;
}

function token({ color, covered }) {
  const name = covered ? word("covered", { color }) : color;
  const facts = { className: covered ? "token covered" : "token", role: "img", "aria-label": name };
  return make("span", facts, possession(color), covered && action("shame"));
}

function chair({ seat, name, out, marked, note, art, score, tokens, thinking, sealed, close }) {
  const face = make("span", { className: "who" }, medal(seat), make("bdi", { className: "name" }, name));
  const element = make(
    "li",
    { className: "chair" },
    face,
    (out || marked) && make("span", { className: "unseen" }, word(out ? "out" : "marked")),
    score !== null && make("span", { className: "score" }, score),
    sealed && make("span", { className: "score sealed" }),
    note && make("span", { className: "note" }, artFor(art), note),
    tokens.length > 0 && make("span", { className: "tokens" }, tokens.map(token)),
    close && make("span", { className: "close" }, word("one-away")),
  );
  for (const [state, on] of Object.entries({ out, marked, thinking })) element.classList.toggle(state, on);
  return element;
}

export function drawChairs(element, { chairs, waiting, props, scene }) {
  const close = props.flatMap(({ kind, seats }) => (kind === "one-away" ? seats : []));
  const bidding = BIDDING.includes(scene) && waiting.length > 0 && chairs.every(({ score }) => score === null);
  const items = chairs.map((each) => ({
    ...each,
    thinking: waiting.includes(each.seat),
    sealed: bidding && !each.out && !each.note && !waiting.includes(each.seat),
    close: close.includes(each.seat),
  }));
  patch(element, items, chair);
}
