// Before a phone has a seat: giving a name, or asking for a seat that exists.

import { atSeat, medal } from "../shared/chairs.js";
import { byId, fill, key, make, outdated, write } from "../shared/dom.js";
import { stored } from "../shared/link.js";
import { word } from "../shared/words.js";
import { fits } from "./fields.js";

export function setUpSeating(send) {
  byId("name").value = stored("name");
  byId("name").oninput = () => fits(byId("name"));
  byId("naming").onsubmit = (event) => {
    event.preventDefault();
    send({ type: "sit", seat: 0, name: stored("name", byId("name").value) });
  };
  byId("never-mind").onclick = () => send({ type: "stand" });
}

export function drawSeating({ own, seating, display }, send) {
  const asked = own.claim !== null;
  byId("choosing").hidden = asked;
  byId("asked").hidden = !asked;
  const who = atSeat(seating, own.claim).name ?? own.name;
  write("asking", asked && !(display.inviting && own.claim) ? word(own.claim ? "claiming" : "next-game", { who }) : "");
  write("join", word(display.inviting ? "join" : "join-next"));
  write("not-playing", own.name && !asked && !display.inviting ? word("not-playing", { who: own.name }) : "");
  byId("which").hidden = seating.length === 0;
  if (!outdated(byId("seats"), [seating, display.inviting])) return;
  const keys = seating.map(({ seat, name, phone }) => {
    const claim = () =>
      (display.inviting || confirm(word("claim-seat", { who: name }))) && send({ type: "sit", seat, name: "" });
    const state = word(phone === "none" && !display.inviting ? "phone-keypad" : `phone-${phone}`);
    const face = make("span", {}, make("bdi", {}, name), make("small", {}, state));
    const element = key(`seat-${seat}`, `seat ${phone}`, claim, medal(seat), face);
    element.disabled = phone === "here";
    return element;
  });
  fill(byId("seats"), keys);
}
