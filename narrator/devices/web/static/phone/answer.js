// The buttons of the question that is open.

import { artFor } from "../art/drawing.js";
import { byId, fill, key, make, outdated } from "../shared/dom.js";
import { word } from "../shared/words.js";
import { DECK_BUTTONS, deckBuilder } from "./deck.js";
import { filling, newEntry } from "./fields.js";
import { askFirst } from "./sure.js";

const SETTLE_MS = 350; // the second half of a double tap must not land on the next question
const REREAD_MS = 1500; // nor a tap that was on its way when somebody else answered

let state = null;
let send = null;
let turn = null; // the page that `entry` belongs to
let settled = 0;
let opened = null; // the id of the button whose fields are being filled
let lookalikes = { ids: [], until: 0 }; // the plain buttons of the question before
let shown = [];
let outrun = true; // this phone gave no answer to it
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
    lookalikes = { ids: state.display.dark || !outrun ? [] : shown, until: Date.now() + REREAD_MS };
    [turn, shown, outrun] = [now, page.buttons.map(({ id }) => id), true];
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
  [opened, entry] = [id, newEntry()];
  draw();
}

const current = (wanted) => state.own.page.buttons.find(({ id }) => id === wanted);

function submit(id, values) {
  if (byId("answer").hasAttribute("aria-busy") || !send(current(id), values, true)) return;
  outrun = false;
  settle();
  open(null);
}

function plain(button) {
  const press = (event) => {
    if (button.fields.length) return open(button.id);
    const hasty = lookalikes.ids.includes(button.id) && Date.now() < lookalikes.until;
    if (!button.careful && !hasty) return submit(button.id, {});
    const [asked, note] = [turn, button.note || (hasty ? word("just-asked") : "")];
    const unchanged = () => turn === asked && current(button.id)?.mark === button.mark;
    askFirst({ ...button, note }, event, () => submit(button.id, {}), unchanged);
  };
  const picture = artFor(button.art);
  const className = button.minor ? "minor" : picture ? "pictured" : "major";
  return key(button.id, className, press, picture, make("span", {}, button.label), button.note && make("small", {}, button.note));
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
  const filled = chosen ?? buttons.find(({ direct }) => direct);
  const rest = chosen ? [] : buttons.filter((button) => button !== filled);
  const isMinor = (button) => button.minor || Boolean(filled) || (building && button.id !== "done");
  const majors = rest.filter((button) => !isMinor(button));
  const actions = {
    submit: (values) => submit(filled.id, values),
    point: (values) => send(filled, values, false),
    leave: chosen && (() => open(null)),
    redraw: draw,
  };
  fill(
    byId("answer"),
    filled && filling(filled, entry, actions),
    building && !chosen && deckBuilder(state, submit),
    row("choices pictures", majors.filter(({ art }) => artFor(art))),
    row(majors.length > 4 ? "choices scrolls" : "choices", majors.filter(({ art }) => !artFor(art))),
    row("minors", rest.filter(isMinor).map((button) => ({ ...button, minor: true }))),
  );
}
