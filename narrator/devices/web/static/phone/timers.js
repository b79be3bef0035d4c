// Setting a timer, and the bell that shows over every page.

import { byId, fill, key, make, outdated } from "../shared/dom.js";
import { word } from "../shared/words.js";
import { tidy } from "./fields.js";

export function timerForm(button, tap) {
  const longest = button.fields.find(({ name }) => name === "length").bounds[1];
  const input = (name, more) => make("input", { name, autocomplete: "off", ...more });
  const label = input("label", { dir: "auto" });
  const [minutes, seconds] = [["minutes", longest / 60], ["seconds", 59]].map(([name, max]) =>
    input(name, { type: "number", min: 0, max, placeholder: "0" }));
  const length = () => 60 * Number(minutes.value) + Number(seconds.value);
  const start = Object.assign(key(button.id, "go", null, make("span", {}, button.label)), { type: "submit", disabled: true });
  const oninput = () => (start.disabled = !(length() >= 1 && length() <= longest));
  const onsubmit = (event) => {
    event.preventDefault();
    tap(button, { label: tidy(label.value).slice(0, 200), length: length() });
  };
  const named = (words, element) => make("label", {}, word(words), element);
  const lengths = make("div", { className: "bar" }, named("minutes", minutes), named("seconds", seconds));
  return make("form", { className: "setting", oninput, onsubmit }, lengths, named("timer-name", label), start);
}

// Nothing outside an open dialog can be tapped, so the bell goes into it.
export function drawBell({ timers }, [stop], tap) {
  const bell = byId("bell");
  const names = timers.filter(({ ringing }) => ringing).map(({ name }) => name).join(", ");
  const home = byId("sheet").open ? byId("sheet") : byId("play");
  if (bell.parentNode !== home) home.prepend(bell);
  bell.hidden = !stop;
  if (!outdated(bell, [names, stop ?? null]) || !stop) return;
  const text = make("p", {}, make("bdi", {}, names), " ", make("b", {}, word("ringing")));
  fill(bell, text, key(stop.id, "", () => tap(stop), make("span", {}, stop.label)));
}
