// The socket: joining, coming back with the token, and noticing when it has gone quiet.

import { byId, write } from "./dom.js";
import { learnWords } from "./words.js";

const UNKNOWN_TOKEN = 4003;
const REPLACED = 4005;
const TURNED_AWAY = {
  4001: "That is not the room code.",
  4002: "Too many wrong codes. Wait a minute, then try again.",
  [UNKNOWN_TOKEN]: "",
  4004: "The room is full.",
};
const RETRY_MS = 700;
const PING_MS = 4000;
const TRIES_BEFORE_ADVICE = 3;

export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) || "";
  } catch {
    return value || ""; // storage is blocked: the seat then lasts only until a reload
  }
}

// Calls draw(state, kind) after each message, and draw(null) while outside the room.
export function connect(tokenKey, draw) {
  const state = {};
  let token = stored(tokenKey);
  let code = location.hash.slice(1);
  let socket = null;
  let answered = true;
  let resting = false;
  let failures = 0;
  history.replaceState(null, "", location.pathname);

  function open() {
    drop();
    resting = !token && !code;
    byId("door").hidden = !resting;
    if (resting) return draw(null);
    try {
      socket = new WebSocket(`ws://${location.host}/socket`);
    } catch {
      return advise();
    }
    socket.onopen = () => send(token ? { type: "return", token } : { type: "join", code });
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = closed;
  }

  function drop() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
    answered = true;
  }

  function receive(message) {
    answered = true;
    failures = 0;
    byId("offline").hidden = byId("advice").hidden = true;
    if (message.book) learnWords(message.book);
    if (message.own) state.farewell = false; // the narrator is back
    if (message.token) token = stored(tokenKey, message.token);
    Object.assign(state, message);
    if (state.own && !message.pong) draw(state, Object.keys(message)[0]);
  }

  function closed({ code: reason }) {
    drop();
    byId("offline").hidden = reason in TURNED_AWAY || Boolean(state.farewell);
    if (reason in TURNED_AWAY) {
      if (reason === UNKNOWN_TOKEN) token = stored(tokenKey, "");
      else code = "";
      write("turned-away", TURNED_AWAY[reason]);
      open();
    } else if (reason === REPLACED) {
      resting = true; // until it is looked at again, or tabs would take turns for ever
    } else {
      failed();
      setTimeout(() => socket || open(), RETRY_MS);
    }
  }

  function failed() {
    failures += 1;
    if (failures === TRIES_BEFORE_ADVICE && !state.farewell) advise();
  }

  // Some browsers load a page from a bare number, and then refuse its socket.
  async function advise() {
    byId("offline").hidden = byId("advice").hidden = false;
    const named = await fetch("/named-address").then((reply) => reply.text(), () => "");
    byId("named").hidden = !named || named === location.origin;
    const link = byId("named").querySelector("a");
    link.href = `${named}${location.pathname}#${code || (state.invitation ? state.invitation.code : "")}`;
    link.textContent = named.replace("http://", "");
  }

  function send(message) {
    const ready = socket !== null && socket.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify(message));
    return ready;
  }

  function check() {
    if (resting || document.hidden) return;
    if (answered) {
      answered = false;
      send({ type: "ping" });
    } else {
      byId("offline").hidden = Boolean(state.farewell);
      failed();
      open();
    }
  }

  byId("door").onsubmit = (event) => {
    event.preventDefault();
    code = byId("code").value;
    open();
  };
  // A socket that slept through a locked screen may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("hashchange", () => location.reload());
  setInterval(check, PING_MS);
  open();
  return send;
}
