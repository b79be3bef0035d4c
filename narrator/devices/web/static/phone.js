// A player's page: taking a seat, then that seat's questions and secrets.

import { drawAnswer } from "./answer.js";
import { chair, drawTimeline, medal } from "./board.js";
import { byId, list, make, write } from "./dom.js";
import { connect, stored } from "./link.js";

const SPARE_SEATS = 8; // offered beyond the last one that is taken

const send = connect("phone-token", draw);
let drawn = {};

function draw(state, kind) {
  byId("seating").hidden = !state || state.own.seat > 0;
  byId("play").hidden = !state || state.own.seat === 0;
  if (!state) return;
  document.body.classList.toggle("dark", state.display.dark);
  if (kind === "refused") {
    write("refused", state.refused);
    byId("refused").scrollIntoView({ block: "center" });
  }
  if (state.seating !== drawn.seating) drawSeating(state.seating);
  if (state.own !== drawn.own) drawOwn(state.own);
  drawDisplay(state);
  drawn = { ...state };
}

function drawSeating({ naming, seats }) {
  byId("naming").hidden = !naming;
  const which = naming ? "Agree who is seat 1, then count clockwise." : "Which one is you?";
  write("which", seats.length ? which : "Seats are given out when a game begins.");
  const last = Math.max(0, ...seats.filter(({ taken }) => taken).map(({ seat }) => seat));
  const keys = (naming ? seats.slice(0, last + SPARE_SEATS) : seats).map(({ seat, name, taken }) => {
    const onclick = () => send({ type: "sit", seat, name: stored("name", byId("name").value) });
    const label = make("bdi", {}, name || (taken ? `Seat ${seat}` : "Free"));
    const className = taken ? "seat taken" : "seat";
    return make("button", { name: `seat-${seat}`, className, onclick }, medal(seat), label, taken && make("small", {}, "has a phone"));
  });
  byId("seats").replaceChildren(...keys);
}

function drawOwn({ seat, page }) {
  if (seat) write("refused", "");
  write("prompt", page.prompt);
  write("note", page.note);
  fillCard("secret", page.secret ? [page.secret] : []);
  fillCard("hand", page.hand);
  drawAnswer(page, (button, values, final) => {
    return page.decoy || send({ type: "tap", turn: page.turn, button, values, final });
  });
}

function drawDisplay({ display, seating, own, invitation }) {
  const mine = display.chairs.find(({ seat }) => seat === own.seat);
  const name = mine?.name ?? seating.seats[own.seat - 1]?.name ?? "";
  byId("my-seat").replaceChildren(medal(own.seat));
  byId("my-seat").className = mine?.out ? "out" : "";
  write("my-name", name);
  write("phase", display.phase);
  write("clock", display.clock);
  write("caption", display.captions.filter((text) => text !== own.page.prompt).slice(-4).join(" "));
  byId("caption").scrollTop = byId("caption").scrollHeight;
  const late = display.chairs.filter(({ seat }) => display.waiting.includes(seat));
  const names = late.length > 4 ? `${late.length} players` : late.map((each) => each.name).join(", ");
  write("waiting", names && own.page.buttons.length === 0 ? `Waiting for ${names}.` : "");
  write("joining", `Others can join at ${invitation.address} with the code ${invitation.code}.`);
  // At night a screen reader that spoke up by itself would give its owner away.
  byId("announced").setAttribute("aria-live", display.dark ? "off" : "polite");
  if (display === drawn.display) return;
  if (display.dark) byId("more").open = false;
  list("notes", display.notes);
  list("captions", [...display.captions].reverse());
  byId("chairs").replaceChildren(...display.chairs.map(chair));
  const scored = display.chairs.filter(({ score }) => score !== null);
  byId("scores").replaceChildren(...scored.map(chair));
  drawTimeline(display.timeline);
}

function fillCard(id, lines) {
  byId(id).hidden = lines.length === 0;
  byId(id).querySelector(".face").replaceChildren(...lines.map((line) => make("span", {}, line)));
}

function holdToTurn(card) {
  const turn = (up) => card.setAttribute("aria-expanded", up);
  card.onpointerdown = (event) => {
    card.setPointerCapture(event.pointerId);
    turn(true);
  };
  card.onpointerup = card.onpointercancel = card.onblur = () => turn(false);
  card.oncontextmenu = (event) => event.preventDefault();
  // A keyboard or a screen reader cannot hold, so its click turns the card over until the next.
  card.onclick = (event) => event.detail === 0 && turn(card.getAttribute("aria-expanded") !== "true");
  document.addEventListener("visibilitychange", () => turn(false));
  turn(false);
}

holdToTurn(byId("secret"));
holdToTurn(byId("hand"));
byId("name").value = stored("name");
byId("stand").onclick = () => confirm("Leave this seat?") && send({ type: "stand" });
