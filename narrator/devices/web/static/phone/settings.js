// House rules, as a form. Each is saved as it is changed.

import { key, make } from "../shared/dom.js";
import { word } from "../shared/words.js";
import { fits, tidy } from "./fields.js";

const unsaved = new Map(); // typed text outlasts a refusal, by its setting's id

function chosen({ id, label, fields: [field] }, tap) {
  const keys = field.choices.map(({ value, label: words }) => {
    const element = key(`${id}=${value}`, "", () => tap(id, { value }), words);
    element.setAttribute("aria-pressed", value === field.value);
    return element;
  });
  const group = make("div", { className: "minors", role: "group", "aria-label": label }, keys);
  return make("div", { className: "setting" }, make("p", {}, label), group);
}

function typed({ id, label, fields: [field] }, tap) {
  const input = make(field.bounds ? "input" : "textarea", { id, name: id, value: unsaved.get(id) ?? field.value });
  if (field.bounds) Object.assign(input, { type: "number", required: true, min: field.bounds[0], max: field.bounds[1] });
  const value = () => (field.bounds ? Number(input.value) : tidy(input.value));
  const save = Object.assign(key(`save=${id}`, "go", null, word("save")), { type: "submit" });
  const compare = () => {
    save.hidden = value() === field.value;
    if (save.hidden) unsaved.delete(id);
    else unsaved.set(id, input.value);
  };
  input.oninput = () => [fits(input), compare()];
  compare();
  const onsubmit = (event) => {
    event.preventDefault();
    tap(id, { value: value() });
  };
  const heading = make("label", { htmlFor: id }, label);
  return make("form", { className: "setting", onsubmit }, heading, make("div", { className: "bar" }, input, save));
}

export const settingsForm = (buttons, tap) =>
  buttons.map((button) => (button.fields[0].choices.length ? chosen : typed)(button, tap));
