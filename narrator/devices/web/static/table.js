// The display for a TV or a tablet. It is sent public facts and nothing else.

import { chair, drawTimeline } from "./board.js";
import { byId, list, write } from "./dom.js";
import { connect } from "./link.js";

const ROOMY = 12; // with more chairs than this, they shrink
const CREEP_PAUSE = 100; // steps of rest at each end of the story

let timeline = "";

connect("table-token", (state) => {
  byId("room").hidden = !state;
  if (!state) return;
  const { display, invitation } = state;
  document.body.classList.toggle("dark", display.dark);
  write("phase", display.phase);
  write("clock", display.clock);
  list("notes", display.notes);
  list("captions", display.captions.slice(-2));
  drawCircle(display.chairs, display.waiting);
  byId("invitation").hidden = !display.inviting;
  if (display.inviting) drawInvitation(invitation);
  byId("story").hidden = display.timeline.length === 0;
  if (JSON.stringify(display.timeline) !== timeline) drawTimeline(display.timeline);
  timeline = JSON.stringify(display.timeline);
});

// Nobody can scroll a TV, so a long story creeps by, and starts again.
let creep = -CREEP_PAUSE;
setInterval(() => {
  const story = byId("story");
  const over = story.hidden || creep > story.scrollHeight - story.clientHeight + CREEP_PAUSE;
  creep = over ? -CREEP_PAUSE : creep + 1;
  if (!story.matches(":hover, :focus")) story.scrollTop = creep;
}, 60);

// Evenly spaced along an oval, clockwise from the top. Equal angles would crowd its two ends.
function places(count, width, height) {
  const STEPS = 720;
  const points = [];
  let length = 0;
  for (let step = 0; step < STEPS; step += 1) {
    const angle = (2 * Math.PI * step) / STEPS;
    points.push({ x: Math.sin(angle), y: -Math.cos(angle), length });
    length += Math.hypot(width * Math.cos(angle), height * Math.sin(angle));
  }
  return Array.from({ length: count }, (_, n) => points.find((p) => p.length >= (n * length) / count));
}

function drawCircle(chairs, waiting) {
  const spots = places(chairs.length, 1.5, 1);
  const elements = chairs.map(chair);
  elements.forEach((element, n) => {
    element.classList.toggle("thinking", waiting.includes(chairs[n].seat));
    element.style.left = `${50 + 50 * spots[n].x}%`;
    element.style.top = `${50 + 50 * spots[n].y}%`;
  });
  byId("chairs").style.fontSize = `${Math.min(1, (ROOMY / chairs.length) ** 0.7)}em`;
  byId("chairs").replaceChildren(...elements);
}

function drawInvitation({ address, code, qr }) {
  write("address", address.replace("http://", ""));
  write("room-code", code);
  const canvas = Object.assign(byId("qr"), { width: qr.length, height: qr.length });
  const pen = canvas.getContext("2d");
  qr.forEach((row, y) => [...row].forEach((dark, x) => dark === "1" && pen.fillRect(x, y, 1, 1)));
}
