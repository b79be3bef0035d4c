// A deck of roles, built by tapping cards.

import { artFor } from "../art/drawing.js";
import { key, make } from "../shared/dom.js";
import { word } from "../shared/words.js";

export const DECK_BUTTONS = ["add-card", "remove-card"];

export function deckBuilder({ own, display, book }, submit) {
  const offers = (id, card) =>
    own.page.buttons.find((button) => button.id === id)?.fields[0].choices.some(({ value }) => value === card);
  const [playing] = own.page.buttons.find(({ id }) => DECK_BUTTONS.includes(id)).art.split(".");
  const roles = book.rules.find(({ game }) => game === playing).pages.filter(({ art }) => art);
  const cards = roles.map(({ art, title }) => {
    const card = art.split(".").pop();
    const count = display.props.find(({ kind, value }) => kind === "role" && value === card)?.count ?? 0;
    const [add, remove] = DECK_BUTTONS.map((id) => () => submit(id, { card }));
    const face = key(`add=${card}`, "pictured", add, artFor(art), make("span", {}, title));
    face.disabled = !offers("add-card", card);
    const fewer = offers("remove-card", card) && key(`remove=${card}`, "fewer", remove, "−");
    if (fewer) fewer.setAttribute("aria-label", word("remove-card", { card: title }));
    const badge = count > 0 && make("b", { className: "count" }, `×${count}`);
    return make("div", { className: count ? "dealt" : "" }, face, badge, fewer);
  });
  return make("div", { className: "choices pictures deck scrolls" }, cards);
}
