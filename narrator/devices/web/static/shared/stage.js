// The picture of the moment, from public facts. Each part appears as the narrator tells it.

import { action, artFor, possession, role, scene, suspect } from "../art/drawing.js";
import { atSeat } from "./chairs.js";
import { make, patch } from "./dom.js";
import { word } from "./words.js";

const VOTES = ["phones.ballot.votes", "phones.ballot.blanks"];

export function banner(picture, title, ...more) {
  const words = make("div", {}, make("h2", {}, title), more.map((line) => line && make("p", {}, line)));
  return make("div", { className: "banner" }, scene(picture), words);
}

function tile(className, picture, label, ...more) {
  return make("li", { className: `tile ${className}` }, picture, make("bdi", {}, label), more);
}

const small = (text) => text && make("small", {}, text);

const PARTS = {
  banner: ({ picture, title, more }) => banner(picture, title, more),
  title: ({ art }) => make("div", { className: "banner" }, artFor(art)),
  roles: ({ roles }) =>
    make("ul", { className: "tiles roles" }, roles.map(({ value, label, count }) =>
      tile("", role(value), label, count > 1 && make("b", { className: "count" }, `×${count}`)))),
  suspects: ({ suspects, murderer }) =>
    make("ul", { className: "tiles suspects" }, suspects.map(({ value, label, names }) =>
      tile(murderer && (value === murderer ? "guilty" : "cleared"), suspect(value), label, small(names)))),
  prizes: ({ prizes }) =>
    make("ul", { className: "tiles prizes" }, prizes.map(({ value, label }) => tile("", possession(value), label))),
  card: ({ value, label, names }) =>
    make("ul", { className: "tiles played" }, tile("", action(value), label, small(names))),
  rule: ({ label }) => make("p", { className: "rule" }, label),
  votes: ({ votes, most }) =>
    make("ol", { className: "votes", "aria-label": word("votes") }, votes.map(({ name, count }) =>
      make("li", {}, make("bdi", {}, name), make("progress", { value: count, max: most }), make("b", {}, count)))),
};

function partsOf({ scene: phase, dark, props, moments, chairs }) {
  const chair = (seat) => atSeat(chairs, seat);
  const named = (seats) => seats.map((seat) => chair(seat).name).join(", ");
  const all = (kind) => props.filter((prop) => prop.kind === kind).map((p) => ({ ...p, names: named(p.seats) }));
  const game = phase.split(".")[0];
  const said = (...keys) => moments.filter(({ key }) => keys.some((each) => key === `${game}.${each}`)).pop();
  const big = (picture, title, more) => ({ part: "banner", picture, title, more });
  const [[winners], [verdict], [murderer]] = [all("winners"), all("verdict"), all("murderer")];
  if (dark) return [big("moon", "")];
  if (winners) return [big(winners.seats.length ? "cup" : "snuffed", winners.label)];
  const fallen = said("out.card", "out.side", "out.unseen");
  if (fallen && !said("council.open")) {
    return [big("grave", named(fallen.seats), chair(fallen.seats[0]).note)];
  }
  const votes = moments.filter(({ key }) => VOTES.includes(key));
  if (votes.length) {
    const rows = votes.map(({ seats, count }) => ({ name: named(seats) || word("nobody"), count }));
    return [{ part: "votes", votes: rows.reverse(), most: chairs.filter(({ out }) => !out).length }];
  }
  if (said("dawn.wake") && !said("council.open")) return [big("dawn", word("dawn"))];
  if (said("story.nightfall")) return [big("dusk", word("dusk"))];
  const parts = [
    verdict && big(verdict.value, verdict.label, murderer && murderer.label),
    all("role").length && { part: "roles", roles: all("role") },
    all("suspect").length && { part: "suspects", suspects: all("suspect"), murderer: murderer ? murderer.value : "" },
    all("prize").length && { part: "prizes", prizes: all("prize") },
    ...all("card").map((card) => ({ ...card, part: "card" })),
    ...all("inverted").map((rule) => ({ ...rule, part: "rule" })),
  ].filter(Boolean);
  return parts.length ? parts : [{ part: "title", art: `${game}.title` }];
}

// `own` takes the place of the table's picture, on a phone whose owner has news of their own.
export function drawStage(element, display, own = null) {
  const parts = own ? [{ part: "banner", ...own }] : partsOf(display);
  document.body.dataset.game = display.scene.split(".")[0];
  document.body.dataset.picture = parts[0].picture || parts[0].part;
  document.body.classList.toggle("dark", display.dark);
  patch(element, parts, (each) => PARTS[each.part](each));
}
