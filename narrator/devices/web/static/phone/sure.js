// "Are you sure?", in the half of the screen that the finger is not in, so no double tap gets through.

import { byId, fill, key, make } from "../shared/dom.js";
import { word } from "../shared/words.js";

let stillMeant = null; // whether what is being asked about is as it was

function close() {
  stillMeant = null;
  byId("sure").close();
}

export function askFirst({ label, note }, event, act, unchanged = () => true) {
  const dialog = byId("sure");
  const { top, bottom } = event.currentTarget.getBoundingClientRect();
  const finger = event.clientY || (top + bottom) / 2;
  const yes = () => {
    close();
    act();
  };
  stillMeant = unchanged;
  dialog.className = finger > innerHeight / 2 ? "high" : "low";
  fill(
    dialog,
    make("div", {}, make("h2", { id: "sure-title" }, word("sure", { label })), note && make("p", {}, note)),
    make("div", { className: "bar" }, key("unsure", "minor", close, word("back")), key("sure", "go", yes, word("yes-do"))),
  );
  dialog.showModal();
}

// After each message. A yes must never be for something other than what the question named.
export function dropStaleQuestion(nightHasFallen) {
  if (stillMeant && (nightHasFallen || !stillMeant())) close();
}
