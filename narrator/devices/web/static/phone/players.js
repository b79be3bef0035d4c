// The host's list of players: their order, who has gone, and who has no phone.

import { medal } from "../shared/chairs.js";
import { key, make } from "../shared/dom.js";
import { word } from "../shared/words.js";
import { fits, tidy } from "./fields.js";

export function playersEditor(buttons, chairs, tap) {
  const [remove, add] = ["remove-player", "add-player"].map((id) => buttons.find((button) => button.id === id));
  const tool = (name, sign, label, enabled, onclick) =>
    make("button", { type: "button", name, onclick, disabled: !enabled, "aria-label": label }, sign);
  const rows = chairs.map(({ seat, name, note }) => {
    const move = (way, sign, to) =>
      tool(`${way}=${name}`, sign, word(`move-${way}`, { who: name }), to >= 1 && to <= chairs.length, () =>
        tap("move-seat", { seat, to }));
    const drop = () => confirm(`${remove.label}: ${name}?`) && tap(remove.id, { seat });
    return make(
      "li",
      {},
      medal(seat),
      make("span", {}, make("bdi", {}, name), make("small", {}, note)),
      move("up", "↑", seat - 1),
      move("down", "↓", seat + 1),
      remove && tool(`remove=${name}`, "×", `${remove.label}: ${name}`, true, drop),
    );
  });
  return [make("p", { className: "soft" }, word("clockwise")), make("ol", { className: "editor" }, rows), add && adding(add, tap)];
}

function adding(button, tap) {
  const input = make("input", { id: "newcomer", name: "newcomer", autocomplete: "off", required: true });
  input.oninput = () => fits(input);
  const onsubmit = (event) => {
    event.preventDefault();
    tap(button.id, { name: tidy(input.value) });
    input.value = "";
  };
  const save = Object.assign(key(button.id, "go", null, "+"), { type: "submit" });
  save.setAttribute("aria-label", button.label);
  const label = make("label", { htmlFor: "newcomer" }, button.label);
  return make("form", { className: "setting", onsubmit }, label, make("div", { className: "bar" }, input, save));
}
