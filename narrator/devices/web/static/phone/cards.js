// A secret, which is seen only while its card is held down.

import { artFor } from "../art/drawing.js";
import { byId, fill, make, outdated } from "../shared/dom.js";

// In the dark it has no emblem, or one role's card would glow more than another's.
export function fillCard(id, lines, art, dark) {
  const card = byId(id);
  card.hidden = lines.length === 0;
  if (card.hidden) turn(card, false);
  if (!outdated(card, [lines, art, dark])) return;
  const picture = !dark && artFor(art);
  const face = card.querySelector(".face");
  face.classList.toggle("role", art.includes(".role."));
  fill(face, picture, lines.map((line) => make("p", {}, line)));
}

function turn(card, up) {
  card.querySelector(".face").hidden = !up;
  card.querySelector(".toggle").setAttribute("aria-expanded", up);
}

// A keyboard or a screen reader cannot hold, so it has a button that no finger can find.
export function holdToTurn(card) {
  const [back, toggle] = [".back", ".toggle"].map((part) => card.querySelector(part));
  back.onpointerdown = (event) => {
    back.setPointerCapture(event.pointerId);
    turn(card, true);
  };
  back.onpointerup = back.onpointercancel = () => turn(card, false);
  // Android buzzes at a long press, before any contextmenu event, unless the touch is cancelled.
  back.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  back.oncontextmenu = (event) => event.preventDefault();
  toggle.onclick = () => turn(card, card.querySelector(".face").hidden);
  document.addEventListener("visibilitychange", () => turn(card, false));
  turn(card, false);
}
