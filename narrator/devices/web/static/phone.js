// A player's page: taking a seat, then that seat's questions and secrets.

import { drawAnswer } from "./phone/answer.js";
import { fillCard, holdToTurn } from "./phone/cards.js";
import { drawMenu, setUpMenu } from "./phone/menu.js";
import { drawSeating, setUpSeating } from "./phone/seating.js";
import { dropStaleQuestion } from "./phone/sure.js";
import { drawCaption, waitingFor } from "./shared/captions.js";
import { atSeat, drawChairs, medal } from "./shared/chairs.js";
import { drawClock, drawTimers } from "./shared/clocks.js";
import { byId, write } from "./shared/dom.js";
import { drawFarewell } from "./shared/farewell.js";
import { connect } from "./shared/link.js";
import { drawStage } from "./shared/stage.js";
import { word } from "./shared/words.js";

const send = connect("phone-token", draw);

let wasDark = false;

function draw(state, kind) {
  const gone = drawFarewell(state);
  const seated = Boolean(state?.own.seat) && !gone;
  byId("seating").hidden = !state || seated || gone;
  byId("play").hidden = !seated;
  if (!state) return;
  drawMenu(state, seated);
  if (gone) return;
  if (kind === "refused") write("refused", state.refused);
  if (seated || state.own.claim !== null) write("refused", "");
  drawTable(state);
  if (seated) drawOwn(state);
  else drawSeating(state, send);
  dropStaleQuestion(!seated || (state.display.dark && !wasDark));
  wasDark = state.display.dark;
}

function drawOwn(state) {
  const { display, own } = state;
  const { page } = own;
  write("prompt", page.prompt);
  write("note", page.note);
  write("alert", page.alert);
  fillCard("secret", page.secret ? [page.secret] : [], page.secret_art, display.dark);
  fillCard("hand", page.hand, page.hand_art, display.dark);
  drawAnswer(state, ({ id, mark }, values, final) =>
    page.decoy || send({ type: "tap", turn: page.turn, button: id, mark, values, final }));
  write("waiting", waitingFor(state, own.seat));
}

// A win, a loss, or being out: what this phone shows in place of the table's picture.
function ownNews({ props, chairs, dark }, seat) {
  const winners = props.find(({ kind }) => kind === "winners");
  if (winners?.seats.includes(seat)) return { picture: "cup", title: word("you-won"), more: winners.label };
  if (winners) return { picture: "snuffed", title: word("you-lost"), more: winners.label };
  if (!atSeat(chairs, seat).out || !props.some(({ kind }) => kind === "role") || dark) return null;
  return { picture: "grave", title: word("you-are-out"), more: word("keep-silent") };
}

function drawTable({ display, seating, own }) {
  const mine = atSeat(display.chairs, own.seat);
  byId("my-seat").replaceChildren(medal(own.seat));
  byId("my-seat").className = mine.out ? "out" : "";
  write("my-name", own.name || atSeat(seating, own.seat).name || "");
  write("phase", display.phase);
  drawClock(byId("clock"), display.timer);
  drawTimers(byId("timers"), display.dark ? [] : display.timers);
  drawStage(byId("stage"), display, ownNews(display, own.seat));
  drawChairs(byId("chairs"), display);
  const claims = own.page.menu.filter(({ group }) => group === "claim").map(({ fields }) => fields[0].prompt);
  drawCaption(display, own.page.prompt, ...claims);
  // At night a screen reader that spoke up by itself would give its owner away.
  byId("announced").setAttribute("aria-live", display.dark ? "off" : "polite");
}

holdToTurn(byId("secret"));
holdToTurn(byId("hand"));
setUpSeating(send);
setUpMenu(send);
