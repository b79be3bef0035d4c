// Filling in one button's fields, one at a time. What is half filled lives in `entry`.

import { artFor, possession, suspect } from "../art/drawing.js";
import { medal } from "../shared/chairs.js";
import { key, make } from "../shared/dom.js";
import { word } from "../shared/words.js";

const MOST_BYTES = 1500; // of typed text, so that its message stays within the server's limit

export const newEntry = () => ({ step: 0, values: {} });
export const tidy = (text) => text.normalize().trim().replace(/\s+/g, " ");

// Text is never cut short: too much of it is refused.
export function fits(input) {
  const tooLong = new Blob([JSON.stringify(input.value)]).size > MOST_BYTES;
  input.setCustomValidity(tooLong ? word("too-long") : "");
  return input.validity.valid;
}

function picture({ name }, { value, seat, art }) {
  if (seat) return medal(seat);
  if (name === "color") return possession(value);
  return name === "suspect" ? suspect(value) : artFor(art);
}

// Those that go with what has been chosen already.
function offered({ fields, only }, { step, values }) {
  const fitting = only.filter((row) => fields.slice(0, step).every(({ name }, n) => row[n] === values[name]));
  return fields[step].choices.filter(({ value }) => !only.length || fitting.some((row) => row[step] === value));
}

function choices(button, entry, { point, redraw }) {
  const field = button.fields[entry.step];
  const keys = offered(button, entry).map((choice) => {
    const choose = () => {
      entry.values[field.name] = choice.value;
      point?.(entry.values);
      if (entry.step < button.fields.length - 1) entry.step += 1;
      redraw();
    };
    const pointing = choice.backers.length > 0 && make("small", {}, `☞ ${choice.backers.join(", ")}`);
    const image = picture(field, choice);
    const face = [image, make("span", {}, make("bdi", {}, choice.label), pointing, choice.note && make("small", {}, choice.note))];
    const element = key(`${field.name}=${choice.value}`, choice.seat ? "seat" : image ? "pictured" : "", choose, face);
    element.setAttribute("aria-pressed", entry.values[field.name] === choice.value);
    return element;
  });
  const group = make("div", { className: "choices scrolls", role: "group", "aria-label": field.prompt }, keys);
  group.classList.toggle("short", field.choices.every(({ label, seat }) => !seat && label.length < 3));
  group.classList.toggle("pictures", group.querySelector(".pictured") !== null);
  return group;
}

function typing(field, { values }, confirm) {
  const input = make("input", { name: field.name, autocomplete: "off", "aria-label": field.prompt || field.name });
  if (field.bounds) Object.assign(input, { type: "number", min: field.bounds[0], max: field.bounds[1] });
  input.value = values[field.name] ?? "";
  input.oninput = () => {
    if ((input.value.trim() || field.value === "") && fits(input)) {
      values[field.name] = field.bounds ? Number(input.value) : tidy(input.value);
    } else {
      delete values[field.name];
    }
    confirm.disabled = !(field.name in values);
  };
  input.onkeydown = (event) => event.key === "Enter" && confirm.click();
  return input;
}

// `actions` has submit(values) and redraw(), and may have leave() and point(values).
export function filling(button, entry, actions) {
  entry.step = Math.min(entry.step, button.fields.length - 1);
  const field = button.fields[entry.step];
  const last = entry.step === button.fields.length - 1;
  if (field.value === "") entry.values[field.name] ??= ""; // it may be left blank
  const chosen = entry.values[field.name];
  const typed = field.typed || field.bounds;
  const go = (step) => {
    entry.step = step;
    actions.redraw();
  };
  const forward = () => (last ? actions.submit(entry.values) : go(entry.step + 1));
  const confirm = key("confirm", "go", forward, word(last ? "confirm" : "next"));
  confirm.disabled = typed ? chosen === undefined : !offered(button, entry).some(({ value }) => value === chosen);
  const backward = entry.step > 0 ? () => go(entry.step - 1) : actions.leave;
  const heading = [actions.leave && button.label, field.prompt].filter(Boolean).join(": ");
  return [
    (actions.leave || entry.step > 0) && make("p", { className: "asking" }, heading),
    typed ? typing(field, entry, confirm) : choices(button, entry, actions),
    make("div", { className: "bar" }, backward && key("back", "minor", backward, word("back")), confirm),
  ];
}
