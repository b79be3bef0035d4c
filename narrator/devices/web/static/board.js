// The public things that both pages draw.

import { byId, make } from "./dom.js";

function token({ color, covered }) {
  const name = covered ? `${color}, covered` : color;
  const gem = make("span", { className: "token", title: name }, color[0]);
  gem.setAttribute("role", "img");
  gem.setAttribute("aria-label", name);
  gem.classList.toggle("covered", covered);
  if (CSS.supports("color", color)) gem.style.background = color;
  return gem;
}

export function medal(seat) {
  const element = make("span", { className: "medal" }, seat);
  element.style.setProperty("--hue", seat * 137.5); // the golden angle keeps neighbours apart
  return element;
}

export function chair({ seat, name, out, marked, note, score, tokens }) {
  const element = make(
    "li",
    { className: "chair" },
    medal(seat),
    make("bdi", { className: "name" }, name),
    (out || marked) && make("span", { className: "unseen" }, out ? "out" : "in the spotlight"),
    score !== null && make("span", { className: "score" }, score),
    note && make("span", { className: "note" }, note),
    tokens.length > 0 && make("span", { className: "tokens" }, ...tokens.map(token)),
  );
  element.classList.toggle("out", out);
  element.classList.toggle("marked", marked);
  return element;
}

export function drawTimeline(chapters) {
  const items = chapters.map(([title, events]) =>
    make("li", {}, make("h3", {}, title), ...events.map((event) => make("p", {}, event))),
  );
  byId("timeline").replaceChildren(...items);
}
