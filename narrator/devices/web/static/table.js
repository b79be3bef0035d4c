// The display for a TV or a tablet. It is sent public facts and nothing else.
// It and all that it imports must run on Chromium 76, which TVs have.

import { drawCaption, waitingFor } from "./shared/captions.js";
import { drawChairs } from "./shared/chairs.js";
import { drawClock, drawTimers } from "./shared/clocks.js";
import { byId, fill, make, outdated, write } from "./shared/dom.js";
import { drawFarewell } from "./shared/farewell.js";
import { connect } from "./shared/link.js";
import { timeline } from "./shared/recap.js";
import { drawStage } from "./shared/stage.js";
import { standingsTable } from "./shared/standings.js";
import { word } from "./shared/words.js";

const CREEP_PAUSE = 100; // steps of rest at each end of the story
const SMALLEST = 0.2;
const FITTED = ["chairs", "words", "stage", "farewell"]; // the stage gets the room that is left

connect("table-token", (state) => {
  const gone = drawFarewell(state);
  byId("room").hidden = !state || gone;
  if (state && !gone) draw(state);
  const { timer, timers, ...still } = (state && state.display) || {};
  if (outdated(byId("room"), [still, state && state.seating, Boolean(timer), timers && timers.length, gone])) fitAll();
});

function draw(state) {
  const { display, invitation } = state;
  write("phase", display.phase);
  drawClock(byId("clock"), display.timer);
  drawTimers(byId("timers"), display.timers);
  drawStage(byId("stage"), display);
  drawChairs(byId("chairs"), display);
  write("question", display.question);
  write("waiting", waitingFor(state));
  drawCaption(display, display.question);
  byId("invitation").hidden = !display.inviting;
  byId("stage").hidden = display.inviting;
  if (display.inviting) drawInvitation(invitation);
  const ranked = display.inviting && display.standings.some(({ games, tonight }) => games || tonight);
  byId("story").hidden = !ranked && display.timeline.length === 0;
  if (!outdated(byId("story"), ranked ? display.standings : display.timeline)) return;
  const body = ranked ? standingsTable(display.standings) : timeline(display.timeline);
  fill(byId("story"), make("h2", {}, word(ranked ? "standings" : "recap")), body);
}

function drawInvitation({ address, named, code, qr }) {
  write("address", address.replace("http://", ""));
  write("named-address", named && word("or-name", { address: named.replace("http://", "") }));
  write("room-code", code);
  const canvas = Object.assign(byId("qr"), { width: qr.length, height: qr.length });
  const pen = canvas.getContext("2d");
  qr.forEach((row, y) => [...row].forEach((dark, x) => dark === "1" && pen.fillRect(x, y, 1, 1)));
}

// Nobody can scroll a TV, so whatever is too much for its box shrinks.
function fitAll() {
  for (const box of FITTED.map(byId)) {
    for (let size = 1; size > SMALLEST; size *= 0.92) {
      box.style.fontSize = `${size}em`;
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}

addEventListener("resize", fitAll);

// A long story creeps by, and starts again. With less motion, it turns a page at a time.
let creep = -CREEP_PAUSE;
setInterval(() => {
  const story = byId("story");
  const page = matchMedia("(prefers-reduced-motion: reduce)").matches ? story.clientHeight * 0.8 : 1;
  const over = story.hidden || creep > story.scrollHeight - story.clientHeight + page + CREEP_PAUSE;
  creep = over ? -CREEP_PAUSE : creep + 1;
  if (!story.matches(":hover, :focus")) story.scrollTop = Math.floor(creep / page) * page;
}, 60);
