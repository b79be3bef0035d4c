// What really happened.

import { make } from "./dom.js";

export function timeline(chapters) {
  const items = chapters.map(([title, events]) =>
    make("li", {}, make("h3", {}, title), events.map((event) => make("p", {}, event))),
  );
  return make("ol", { className: "timeline" }, items);
}

export function saveRecap({ title, chapters }) {
  const text = [title, ...chapters.map(([heading, events]) => [heading, ...events].join("\n"))].join("\n\n");
  // The mark tells a phone's viewer that it is UTF-8.
  const href = URL.createObjectURL(new Blob([`\ufeff${text}\n`], { type: "text/plain;charset=utf-8" }));
  make("a", { href, download: `game-night-${new Date().toLocaleDateString("sv")}.txt` }).click();
}
