// The host's list of players: their order and names, who has gone, and who has no phone.

import { medal } from "../shared/chairs.js";
import { key, make } from "../shared/dom.js";
import { word } from "../shared/words.js";
import { fits, tidy } from "./fields.js";
import { askFirst } from "./sure.js";

const byName = (buttons, ...ids) => ids.map((wanted) => buttons.find(({ id }) => id === wanted));

export function playersEditor(buttons, chairs, tap, edit) {
  const [rename, add] = byName(buttons, "rename-player", "add-player");
  const tool = (name, sign, label, enabled, onclick) =>
    make("button", { type: "button", name, onclick, disabled: !enabled, "aria-label": label }, sign);
  const rows = chairs.map(({ seat, name, note }) => {
    const move = (way, sign, to) =>
      tool(`${way}=${name}`, sign, word(`move-${way}`, { who: name }), to >= 1 && to <= chairs.length, () =>
        tap("move-seat", { seat, to }));
    return make(
      "li",
      {},
      medal(seat),
      make("span", {}, make("bdi", {}, name), make("small", {}, note)),
      move("up", "↑", seat - 1),
      move("down", "↓", seat + 1),
      rename && tool(`edit=${name}`, "…", word("edit", { who: name }), true, () => edit(seat)),
    );
  });
  const adding = add && naming(add, "newcomer", "", "+", (name) => tap(add.id, { name }));
  return [make("p", { className: "soft" }, word("clockwise")), make("ol", { className: "editor" }, rows), adding];
}

export function playerPage(buttons, { seat, name, art }, tap, back) {
  const [rename, sitOut, remove] = byName(buttons, "rename-player", "sit-out", "remove-player");
  if (!seat || !rename) return [];
  const act = ({ id }, values) => tap(id, { seat, ...values }) && back();
  const drop = (event) => askFirst({ label: `${remove.label} ${name}` }, event, () => act(remove));
  const sitting = art.endsWith("sitting-out") ? word("deal-back-in") : sitOut?.label;
  return [
    naming(rename, "new-name", name, word("save"), (typed) => act(rename, { name: typed })),
    sitOut && key(sitOut.id, "", () => act(sitOut), make("span", {}, sitting)),
    key(remove.id, "minor", drop, make("span", {}, remove.label)),
  ];
}

function naming(button, id, value, sign, save) {
  const input = make("input", { id, name: id, value, autocomplete: "off", dir: "auto", required: true });
  input.oninput = () => fits(input);
  const onsubmit = (event) => {
    event.preventDefault();
    const name = tidy(input.value);
    input.value = value;
    save(name);
  };
  const submit = Object.assign(key(button.id, "go", null, sign), { type: "submit" });
  submit.setAttribute("aria-label", button.label);
  const label = make("label", { htmlFor: id }, button.label);
  return make("form", { className: "setting", onsubmit }, label, make("div", { className: "bar" }, input, submit));
}
