// One's own menu. Nothing in it reaches the narrator until a choice is whole.

import { artFor } from "../art/drawing.js";
import { atSeat, drawChairs } from "../shared/chairs.js";
import { byId, fill, key, make, outdated, write } from "../shared/dom.js";
import { saveRecap, timeline } from "../shared/recap.js";
import { standingsTable } from "../shared/standings.js";
import { word } from "../shared/words.js";
import { filling, newEntry } from "./fields.js";
import { playerPage, playersEditor } from "./players.js";
import { rulePages } from "./rules.js";
import { settingsForm } from "./settings.js";
import { askFirst } from "./sure.js";
import { drawBell, timerForm } from "./timers.js";

let state = null;
let send = null;
let path = []; // the pages that are open, innermost last, each as [name, detail]
let entry = newEntry();
const putOff = new Set(); // the latecomers whom the host has left for the next game

const find = (wanted) => state.own.page.menu.find(({ id }) => id === wanted);
const press = ({ id, mark }, values = {}) => send({ type: "tap", turn: 0, button: id, mark, values, final: true });
const tap = (id, values) => press(find(id), values);
const group = (name) => state.own.page.menu.filter((button) => button.group === name);
const hasRules = () => state.book.rules.some(({ game }) => group(game).length);

function show(next) {
  [path, entry] = [next, newEntry()];
  byId("sheet-body").replaceChildren();
  byId("sheet-body").scrollTo(0, 0);
  draw(true);
}

export const openMenu = (...page) => show([...path, page]);
const link = (name) => key(`menu-${name}`, "", () => openMenu(name), make("span", {}, word(name)));

function command(button) {
  const act = () => press(button) && show([]);
  const onclick = (event) => {
    if (button.fields.length) return openMenu("button", button.id);
    if (!button.careful) return act();
    askFirst(button, event, act, () => JSON.stringify(find(button.id)) === JSON.stringify(button));
  };
  return key(button.id, "", onclick, make("span", {}, button.label));
}

function games(page) {
  const keys = state.book.rules.map(({ game, title }) =>
    key(`${page}=${game}`, "pictured", () => openMenu(page, game), artFor(`${game}.title`), make("span", {}, title)));
  return make("div", { className: "choices pictures" }, keys);
}

function top() {
  const { invitation } = state;
  const stand = (event) => askFirst({ label: word("leave-seat") }, event, () => send({ type: "stand" }));
  const pages = ["timers", "rules", "standings", "table", "said", state.recap && "recap"];
  const hosts = [group("players").length && "players", hasRules() && "house-rules", group("rulings").length && "rulings"];
  return [
    make("div", { className: "choices" }, group("").map(command), hosts.filter(Boolean).map(link)),
    make("div", { className: "choices" }, pages.filter(Boolean).map(link)),
    make("p", { className: "soft" }, word("joining", invitation)),
    key("stand", "minor", stand, word("leave-seat")),
  ];
}

function table() {
  const chairs = make("ol", { className: "chairs" });
  drawChairs(chairs, state.display);
  return [state.display.notes.map((note) => make("p", {}, note)), chairs].flat();
}

function fieldsOf(id) {
  const button = find(id);
  const submit = (values) => tap(id, values) && show([]);
  return button ? filling(button, entry, { submit, redraw: () => draw(true), leave: back }) : [];
}

const commands = (name) => [() => group(name), () => make("div", { className: "choices" }, group(name).map(command))];

function timers() {
  const [set, ...others] = group("timers");
  const start = (button, values) => press(button, values) && show([]);
  return set ? [timerForm(set, start), make("div", { className: "choices" }, others.map(command))] : [];
}

// For each page: what it is drawn from, and how.
const PAGES = {
  menu: [() => [state.own.page.menu, Boolean(state.recap)], top],
  button: [() => state.own.page.menu, fieldsOf],
  rulings: commands("rulings"),
  timers: [() => group("timers"), timers],
  players: [() => [group("players"), state.display.chairs], () => playersEditor(group("players"), state.display.chairs, tap, (seat) => openMenu("player", seat))],
  player: [() => [group("players"), state.display.chairs], (seat) => playerPage(group("players"), atSeat(state.display.chairs, seat), tap, back)],
  "house-rules": [(game) => group(game), (game) => (game ? settingsForm(group(game), tap) : games("house-rules"))],
  rules: [() => 0, (game) => (game ? rulePages(state.book.rules.find((each) => each.game === game)) : games("rules"))],
  standings: [() => state.display.standings, () => standingsTable(state.display.standings)],
  table: [() => [state.display.chairs, state.display.notes], table],
  said: [() => state.display.captions, () => [...state.display.captions].reverse().map((text) => make("p", {}, text))],
  recap: [() => state.recap, () => [key("save-recap", "go", () => saveRecap(state.recap), word("save-recap")), timeline(state.recap.chapters)]],
};

function back() {
  show(path.slice(0, -1));
}

function draw(anyway) {
  const sheet = byId("sheet");
  if (path.length === 0) sheet.close();
  else drawSheet(sheet, anyway);
  drawBell(state.display, group("ringing"), press);
}

function drawSheet(sheet, anyway) {
  const [name, detail] = path.at(-1);
  const [source, page] = PAGES[name];
  const game = state.book.rules.find((each) => each.game === detail);
  write("sheet-title", game?.title ?? word(name));
  write("sheet-alert", state.own.page.alert);
  byId("sheet-back").hidden = path.length < 2;
  if (outdated(sheet, [path, source(detail)]) || anyway) fill(byId("sheet-body"), ...[page(detail)].flat());
  if (!sheet.open) sheet.showModal();
}

export function setUpMenu(sendMessage) {
  send = sendMessage;
  byId("open-menu").onclick = () => openMenu("menu");
  byId("sheet-back").onclick = back;
  byId("sheet-close").onclick = () => show([]);
  byId("sheet").oncancel = () => show([]);
}

// It closes at nightfall, so that every phone is as dark as the next.
export function drawMenu(next, usable) {
  const lobbyClosed = state?.display.inviting && !next.display.inviting;
  state = { ...next };
  const { display } = state;
  const winners = display.props.find(({ kind }) => kind === "winners");
  if (!usable || display.dark || (lobbyClosed && path.some(([name]) => name.match(/player|house/)))) path = [];
  byId("open-menu").hidden = display.dark;
  const shortcuts = display.inviting
    ? [group("players").length && "players", hasRules() && "house-rules", "rules", "standings"]
    : [display.timeline.length && "recap", winners && "standings"];
  const links = shortcuts.filter(Boolean);
  if (outdated(byId("shortcuts"), [links, group("turns"), state.book.words])) {
    fill(byId("shortcuts"), group("turns").map(command), links.map(link));
  }
  drawClaim();
  draw(false);
}

function drawClaim() {
  const [claim] = group("claim");
  const late = group("latecomers").find(({ id }) => !putOff.has(id));
  byId("claim").hidden = !claim && !late;
  if (!outdated(byId("claim"), claim ?? late ?? null)) return;
  if (!claim) return late && drawLatecomer(late);
  const [{ prompt, choices }] = claim.fields;
  const keys = choices.map(({ value, label }) => key(`claim=${value}`, "", () => tap(claim.id, { answer: value }), label));
  fill(byId("claim"), make("p", {}, prompt), make("div", { className: "minors" }, keys));
}

function drawLatecomer(button) {
  const later = () => {
    putOff.add(button.id);
    drawClaim();
  };
  fill(byId("claim"), make("div", { className: "minors" }, command(button), key("not-now", "minor", later, word("not-now"))));
}
