// A page's buttons, and filling in their fields one at a time.

import { medal } from "./board.js";
import { byId, make } from "./dom.js";

const SETTLE_MS = 350; // the second half of a double tap must not land on the next question

let page = { buttons: [] };
let send = null;
let shape = "";
let settled = 0;
let opened = null; // the id of the button whose fields are being filled
let armed = null; // the id of a minor button that has had its first tap
let step = 0;
let values = {};

export function drawAnswer(next, sendTap) {
  page = next;
  send = sendTap;
  // Half an answer outlives a teammate's pointing, and somebody else's play.
  const nextShape = JSON.stringify([page.prompt, page.buttons], (key, value) =>
    key === "backers" ? undefined : value,
  );
  if (nextShape === shape || page.buttons.length === 0) return draw();
  shape = nextShape;
  settle();
  open(null);
}

function settle() {
  byId("answer").setAttribute("aria-busy", "true");
  clearTimeout(settled);
  settled = setTimeout(() => byId("answer").removeAttribute("aria-busy"), SETTLE_MS);
}

function open(id) {
  [opened, armed, step, values] = [id, null, 0, {}];
  draw();
}

function submit(button) {
  if (byId("answer").hasAttribute("aria-busy") || !send(button.id, values, true)) return;
  settle();
  open(null);
}

function key(name, className, onclick, ...children) {
  return make("button", { type: "button", name, className, onclick }, ...children);
}

function plain(button) {
  const press = () => {
    if (button.fields.length) return open(button.id);
    if (!button.careful || armed === button.id) return submit(button);
    armed = button.id;
    draw();
  };
  const label = armed === button.id ? `${button.label}? Tap again` : button.label;
  return key(button.id, button.minor ? "minor" : "major", press, label);
}

function choices(button, field, last) {
  const keys = field.choices.map(({ value, label, seat, backers }) => {
    const choose = () => {
      values[field.name] = value;
      send(button.id, values, false);
      if (!last) step += 1;
      draw();
    };
    const pointing = backers.length > 0 && make("small", {}, `☞ ${backers.join(", ")}`);
    const face = [seat > 0 && medal(seat), make("bdi", {}, label), pointing];
    const element = key(`${field.name}=${value}`, seat ? "seat" : "", choose, ...face);
    element.setAttribute("aria-pressed", values[field.name] === value);
    return element;
  });
  const group = make("div", { className: "choices" }, ...keys);
  group.classList.toggle("short", field.choices.every(({ label, seat }) => !seat && label.length < 3));
  group.setAttribute("role", "group");
  group.setAttribute("aria-labelledby", field.prompt ? "asking" : "prompt");
  return group;
}

const tidy = (text) => text.normalize().trim().replace(/\s+/g, " ");

function typing(field, confirm) {
  const input = make("input", { name: field.name, maxLength: 40, autocomplete: "off" });
  if (field.bounds) Object.assign(input, { type: "number", min: field.bounds[0], max: field.bounds[1] });
  input.value = values[field.name] ?? "";
  input.setAttribute("aria-labelledby", field.prompt ? "asking" : "prompt");
  input.oninput = () => {
    if (input.value.trim() && input.validity.valid) {
      values[field.name] = field.bounds ? Number(input.value) : tidy(input.value);
    } else {
      delete values[field.name];
    }
    confirm.disabled = !(field.name in values);
  };
  return input;
}

function filling(button) {
  const field = button.fields[step];
  const last = step === button.fields.length - 1;
  const forward = () => {
    if (last) return submit(button);
    step += 1;
    draw();
  };
  const confirm = key("confirm", "go", forward, last ? "Confirm" : "Next");
  confirm.disabled = !(field.name in values);
  const back = (opened !== null || step > 0) && key("back", "minor", () => open(null), "Back");
  const heading = [opened !== null && button.label, field.prompt].filter(Boolean).join(": ");
  return [
    heading && make("p", { id: "asking" }, heading),
    field.typed || field.bounds ? typing(field, confirm) : choices(button, field, last),
    make("div", { className: "bar" }, back, confirm),
  ];
}

function draw() {
  const majors = page.buttons.filter((button) => !button.minor);
  const only = majors.filter((button) => button.fields.length);
  const current = page.buttons.find(({ id }) => id === opened) ?? (only.length === 1 && only[0]);
  const rest = opened === null ? page.buttons.filter((button) => button !== current) : [];
  const row = (className, buttons) => buttons.length > 0 && make("div", { className }, ...buttons.map(plain));
  const parts = [
    ...(current ? filling(current) : []),
    row("choices", rest.filter((button) => !button.minor)),
    row("minors", rest.filter((button) => button.minor)),
  ];
  const focused = byId("answer").contains(document.activeElement) && document.activeElement.name;
  byId("answer").replaceChildren(...parts.filter(Boolean));
  if (focused) {
    const controls = [...byId("answer").querySelectorAll("[name]")];
    (controls.find(({ name }) => name === focused) ?? controls[0])?.focus({ preventScroll: true });
  }
}
