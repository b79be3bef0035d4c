// An emblem for each role of Werewolf and Mafia. See drawing.js for the classes.

const STAR = (x, y, size) => `<path class="ink" stroke-width="1" transform="translate(${x} ${y}) scale(${size})"
  d="M0-10 3-3 10 0 3 3 0 10-3 3-10 0-3-3z"/>`;
const FEDORA = `<path class="tint" d="m17 25 4-17q6-3 11 1 5-4 11-1l4 17z"/><path class="ink" d="M18 21h28l1 4H17z"/>
  <path class="tint" d="M4 24q28 4 56 0-6 8-28 8T4 24z"/>`;

export const FOLK_ROLES = {
  werewolf: `<path class="tint" d="m11 4 14 13h14L53 4l2 23 5 11-8 1 2 7-11 2-6 12H27l-6-12-11-2 2-7-8-1 5-11z"/>
    <path class="ink" stroke-width="1.5" d="m17 28 10 5-7 2zM47 28l-10 5 7 2zM28 44h8l-4 4z"/><path d="m28 34-2 9M36 34l2 9M25 52h14"/>
    <path class="ink" stroke-width="1" d="m26 52 2 6 2-6zM34 52l2 6 2-6z"/>`,
  villager: `<path class="tint" d="M12 30v27h40V30L32 12z"/><path d="M4 34 32 8l28 26M44 18V8h7v17"/>
    <path class="ink" d="M27 57V44a5 5 0 0 1 10 0v13z"/><circle class="shade" cx="32" cy="28" r="4"/>`,
  seer: `<circle class="tint" cx="32" cy="27" r="22"/><path class="ink" d="M20 49h24l5 10H15z"/>
    <path class="shade" d="M17 27q15-17 30 0-15 17-30 0z"/><circle class="ink" cx="32" cy="27" r="3.5"/>${STAR(57, 7, 0.5)}${STAR(6, 46, 0.45)}`,
  doctor: `<path d="M23 19v-6a4 4 0 0 1 4-4h10a4 4 0 0 1 4 4v6"/><rect class="tint" x="5" y="19" width="54" height="37" rx="7"/>
    <path class="ink" d="M29 27h6v8h8v6h-8v8h-6v-8h-8v-6h8z"/>`,
  hunter: `<circle class="tint" cx="32" cy="32" r="21"/><path d="M32 3v19M32 42v19M3 32h19M42 32h19"/>
    <circle class="ink" cx="32" cy="32" r="2.5"/>`,
  tanner: `<path class="tint" d="M27 5h10l3 9q6 2 14-4l4 7q-11 7-11 15t11 16l-4 7q-10-7-17-3l-5 8-5-8q-7-4-17 3l-4-7q11-8 11-16T6 17l4-7q8 6 14 4z"/>
    <path d="M26 27h.1M38 27h.1M25 41q7-8 14 0"/>`,
  mason: `<path class="tint" d="M4 35h56v24H4z"/><path d="M4 47h56M23 35v12M42 35v12M14 47v12M32 47v12M51 47v12"/>
    <path class="ink" d="M7 28 27 12l7 15z"/><path d="m31 20 7-3v-5"/><path stroke-width="6" d="m40 11 15-5"/>`,
  lycan: `<circle class="tint" cx="32" cy="32" r="27"/>
    <path class="ink" d="M32 33c5 0 12 8 12 12 0 6-8 2-12 2s-12 4-12-2c0-4 7-12 12-12z"/>
    <path stroke-width="8" d="m16 30 1 3M26 19v4M38 19v4M48 30l-1 3"/>`,
  cupid: `<path class="tint" d="M32 53C17 42 11 34 11 26c0-12 15-14 21-3 6-11 21-9 21 3 0 8-6 16-21 27z"/>
    <path d="M6 58l23-23M47 17l7-7M4 53h7v7M9 48h7v7"/><path class="ink" d="m60 4-3 11-8-8z"/>`,
  witch: `<ellipse class="tint" cx="32" cy="50" rx="28" ry="8"/><path class="tint" d="m17 48 9-32Q30 5 38 5l13 10-12-1 8 34q-15 6-30 0z"/>
    <path class="ink" d="M19 41q13 5 26 0l2 7q-15 6-30 0z"/>${STAR(32, 29, 0.55)}`,
  mafia: `<path class="tint" d="M17 32v8c0 12 7 19 15 19s15-7 15-19v-8"/>${FEDORA}
    <path class="ink" d="M20 37h9v2a4.5 4.5 0 0 1-9 0zM35 37h9v2a4.5 4.5 0 0 1-9 0z"/><path d="M29 38h6M28 51l9-1"/>`,
  citizen: `<path class="tint" d="M8 59c1-12 10-18 24-18s23 6 24 18z"/><circle class="tint" cx="32" cy="28" r="13"/>
    <path class="ink" d="M20 19C20 1 44 1 44 19z"/><path d="M13 20h38M27 28h.1M37 28h.1M28 34q4 3 8 0"/>
    <path class="ink" d="m25 46 14 7v-7l-14 7z"/>`,
  detective: `<circle class="tint" cx="26" cy="26" r="21"/><path class="ink" d="m39 44 5-5 16 16-5 5z"/>
    <path stroke-width="4.5" d="M19 21c0-10 15-10 15-1 0 5-8 5-8 11M26 38h.1"/>`,
  jester: `<path class="tint" d="M16 49c1-13-1-21-10-16 0-16 15-15 19-3 0-8 2-14 7-19 5 5 7 11 7 19 4-12 19-13 19 3-9-5-11 3-10 16z"/>
    <path class="ink" d="M15 49h34v7H15z"/><path d="m25 30 3 19M39 30l-3 19"/>
    <circle class="ink" cx="6" cy="38" r="3"/><circle class="ink" cx="32" cy="7" r="3"/><circle class="ink" cx="58" cy="38" r="3"/>`,
  miller: `<path class="tint" d="m20 60 6-35h12l6 35z"/><path d="M13 6l38 38M51 6 13 44M29 60v-7h6v7"/>
    <path class="ink" d="m13 6 6-3 11 12-4 4zM51 6l4 6-13 11-4-4zM51 44l-6 4-11-13 4-4zM13 44l-4-6 13-11 4 4z"/>`,
  godfather: `<path class="tint" d="m5 15 17-8h20l17 8v44H5z"/><path class="ink" d="M22 7h20l-2 21-8 27-8-27z"/>
    <path class="hole" d="m22 10 10 4 10-4v12l-10-4-10 4zM30 29a2 2 0 1 0 4 0 2 2 0 0 0-4 0M30 38a2 2 0 1 0 4 0 2 2 0 0 0-4 0"/>
    <path d="m19 9-5 15 6 3-3 5 15 26 15-26"/><circle class="ink" cx="50" cy="23" r="4"/><path d="m50 27-1 6"/>`,
  vigilante: `<path class="tint" d="M3 22q14-9 29-1 15-8 29 1c0 15-7 23-16 23-6 0-9-6-13-6s-7 6-13 6C10 45 3 37 3 22z"/>
    <path class="ink" d="M12 27q9-1 14 6-11 5-14-6zM52 27q-9-1-14 6 11 5 14-6z"/><path d="M8 38q-4 9 1 17M56 38q4 9-1 17"/>`,
  roleblocker: `<path class="tint" d="M21 5h22l16 16v22L43 59H21L5 43V21z"/><path class="ink" d="M16 28h32v8H16z"/>`,
};

// For a role that a group wrote itself.
export const PLAIN_ROLE = `<rect class="tint" x="12" y="5" width="40" height="54" rx="6"/>${STAR(32, 32, 1.4)}`;
