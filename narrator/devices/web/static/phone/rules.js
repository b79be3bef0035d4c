// A game's rules, to read at one's own pace.

import { artFor } from "../art/drawing.js";
import { make } from "../shared/dom.js";

export function rulePages({ pages }) {
  return pages.map(({ title, text, art }, n) => {
    const heading = make("summary", {}, artFor(art), make("span", {}, title));
    const sentences = n === 0 ? text.match(/[^.!?]+[.!?]*/g) : [text];
    const paragraphs = [];
    while (sentences.length) paragraphs.push(make("p", {}, sentences.splice(0, 3).join("")));
    return make("details", { className: "topic", open: n === 0 }, heading, paragraphs);
  });
}
