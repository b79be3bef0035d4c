// The game's countdown, and the timers that the table has set for itself.

import { make, patch } from "./dom.js";
import { word } from "./words.js";

const two = (number) => String(number).padStart(2, "0");

function digits(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function drawClock(element, timer) {
  element.textContent = timer ? digits(timer.seconds) : "";
  element.classList.toggle("paused", Boolean(timer && timer.paused));
}

export function drawTimers(element, timers) {
  patch(element, timers, ({ name, seconds, paused, ringing }) =>
    make(
      "li",
      { className: ringing ? "ringing" : "", role: "timer" },
      make("bdi", {}, name),
      make("b", {}, ringing ? word("ringing") : digits(seconds)),
      paused && make("small", {}, word("paused")),
    ),
  );
}
