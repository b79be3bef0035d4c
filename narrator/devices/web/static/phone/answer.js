// The buttons of the question that is open.

import { artFor } from "../art/drawing.js";
import { byId, fill, key, make, outdated } from "../shared/dom.js";
import { word } from "../shared/words.js";
import { DECK_BUTTONS, deckBuilder } from "./deck.js";
import { filling, newEntry } from "./fields.js";

const SETTLE_MS = 350; // the second half of a double tap must not land on the next question

let state = null;
let send = null;
let turn = null; // the page that `entry` belongs to
let settled = 0;
let opened = null; // the id of the button whose fields are being filled
let armed = null; // the id of a button that has had its first tap
let entry = newEntry();
let earlier = {}; // the same of the page before, which comes back after a pause

// Half an answer lasts as long as its turn: through others' plays, narration and asides.
export function drawAnswer(next, sendTap) {
  [state, send] = [next, sendTap];
  const { page } = state.own;
  const now = page.decoy ? page.prompt : page.turn;
  if (page.buttons.length > 0 && now !== turn) {
    const resumed = earlier.turn === now && !page.decoy ? earlier : { opened: null, entry: newEntry() };
    earlier = { turn, opened, entry };
    ({ opened, entry } = resumed);
    [turn, armed] = [now, null];
    settle();
    return draw();
  }
  if (outdated(byId("answer"), [page.buttons, state.display.props])) draw();
}

function settle() {
  byId("answer").setAttribute("aria-busy", "true");
  clearTimeout(settled);
  settled = setTimeout(() => byId("answer").removeAttribute("aria-busy"), SETTLE_MS);
}

function open(id) {
  [opened, armed, entry] = [id, null, newEntry()];
  draw();
}

function submit(id, values) {
  if (byId("answer").hasAttribute("aria-busy") || !send(id, values, true)) return;
  settle();
  open(null);
}

function plain(button) {
  const press = () => {
    if (button.fields.length) return open(button.id);
    if (!button.careful || armed === button.id) return submit(button.id, {});
    armed = button.id;
    draw();
  };
  const label = armed === button.id ? word("tap-again", button) : button.label;
  const picture = artFor(button.art);
  const className = button.minor ? "minor" : picture ? "pictured" : "major";
  const element = key(button.id, className, press, picture, make("span", {}, label));
  element.classList.toggle("armed", armed === button.id);
  return element;
}

function row(className, buttons) {
  return buttons.length > 0 && make("div", { className }, buttons.map(plain));
}

function draw() {
  const { page } = state.own;
  outdated(byId("answer"), [page.buttons, state.display.props]);
  const building = page.buttons.some(({ id }) => DECK_BUTTONS.includes(id));
  const buttons = page.buttons.filter(({ id }) => !DECK_BUTTONS.includes(id));
  const chosen = buttons.find(({ id }) => id === opened);
  const current = chosen ?? buttons.find(({ direct }) => direct);
  const rest = chosen ? [] : buttons.filter((button) => button !== current);
  const isMinor = (button) => button.minor || Boolean(current) || (building && button.id !== "done");
  const majors = rest.filter((button) => !isMinor(button));
  const actions = {
    submit: (values) => submit(current.id, values),
    point: (values) => send(current.id, values, false),
    leave: chosen && (() => open(null)),
    redraw: draw,
  };
  fill(
    byId("answer"),
    current && filling(current, entry, actions),
    building && !chosen && deckBuilder(state, submit),
    row("choices pictures", majors.filter(({ art }) => artFor(art))),
    row(majors.length > 4 ? "choices scrolls" : "choices", majors.filter(({ art }) => !artFor(art))),
    row("minors", rest.filter(isMinor).map((button) => ({ ...button, minor: true }))),
  );
}
