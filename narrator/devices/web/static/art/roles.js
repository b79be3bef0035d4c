// An emblem for each of ded.'s roles. See drawing.js for the classes.

const SKULL = (x, y, size) => `<g transform="translate(${x} ${y}) scale(${size})">
  <path class="ink" d="M0-10c6 0 10 4 10 9 0 3-2 5-4 6v5H-6V5c-2-1-4-3-4-6 0-5 4-9 10-9z"/>
  <path class="hole" d="M-7-1a3 3 0 1 0 6 0 3 3 0 0 0-6 0M1-1a3 3 0 1 0 6 0 3 3 0 0 0-6 0M-3 7h2v4h-2M1 7h2v4H1"/></g>`;
const HALO = (y) => `<ellipse cx="32" cy="${y}" rx="10" ry="3.5"/>`;
const WING = `M28 34C22 22 12 18 3 18c0 6 2 9 6 11-2 1-2 1-3 3 3 4 6 5 10 5-1 1-2 2-2 4 5 3 10 2 14-1z`;
const MIRROR = `transform="matrix(-1 0 0 1 64 0)"`;
const HEART = "M32 55C14 42 7 33 7 23c0-13 18-16 25-3 7-13 25-10 25 3 0 10-7 19-25 32z";

export const ROLES = {
  reaper: `<path class="tint" d="M10 58c1-20 6-36 17-39 11 3 16 19 17 39z"/>
    <path class="shade" d="M19 42c0-9 3-15 8-16 5 1 8 7 8 16-4 4-12 4-16 0z"/>
    <path d="M24 37h.1M30 37h.1M52 59V6"/><path class="ink" d="M52 7C40 1 25 4 15 13c12-4 25-3 37 3z"/>`,
  "reaper-hunter": `<circle class="tint" cx="26" cy="26" r="20"/>${SKULL(26, 26, 1.1)}
    <path class="ink" d="M39 43l4-4 16 15-5 5z"/>`,
  archangel: `<path class="tint" d="${WING}"/><path class="tint" ${MIRROR} d="${WING}"/>${HALO(8)}
    <path class="ink" d="M29 28h6v25l-3 7-3-7z"/><path d="M24 28h16M32 28V17"/>`,
  "nosey-neighbor": `<path class="tint" d="M22 36a17 17 0 1 1 20 0l6 22H16z"/>
    <path class="shade" d="M20 22q12-12 24 0-12 12-24 0z"/><circle class="ink" cx="35" cy="22" r="3"/>`,
  "agent-of-chaos": `<path d="M32 5v54M5 32h54M14 14l36 36M50 14 14 50M27 10l5-6 5 6M27 54l5 6 5-6M10 27l-6 5 6 5M54 27l6 5-6 5M13 20v-7h7M44 13h7v7M13 44v7h7M44 51h7v-7"/>
    <circle class="tint" cx="32" cy="32" r="10"/>`,
  "jo-schmo": `<path class="tint" d="M12 26h32v22a9 9 0 0 1-9 9H21a9 9 0 0 1-9-9z"/>
    <path d="M44 31h4a7 7 0 0 1 0 15h-4M22 19c-5-5 5-7 0-13M34 19c-5-5 5-7 0-13M23 38h.1M33 38h.1M23 47h10"/>`,
  "bitter-ex": `<path class="tint" d="${HEART}"/><path d="m32 20-6 9 10 6-8 8 4 12"/>`,
  bodyguard: `<path class="tint" d="m32 5 22 7v17c0 15-9 25-22 30-13-5-22-15-22-30V12z"/>
    <path class="ink" d="M18 25h12v4a6 6 0 0 1-12 0zM34 25h12v4a6 6 0 0 1-12 0z"/><path d="M30 26h4M27 44h10"/>`,
  cherub: `<path class="tint" d="M19 38C15 30 9 28 3 28c0 9 5 17 17 18M45 38c4-8 10-10 16-10 0 9-5 17-17 18"/>
    <circle class="tint" cx="32" cy="37" r="14"/>${HALO(13)}<path d="M27 36h.1M37 36h.1M27 42q5 4 10 0M32 23q-5 5 1 6"/>`,
  "corrupt-judge": `<path d="M32 7v50M21 58h22M13 22l38-10M13 22 5 41M13 22l8 19M51 12l-8 18M51 12l8 18"/>
    <path class="tint" d="M4 41h18a9 8 0 0 1-18 0zM42 30h18a9 8 0 0 1-18 0z"/><circle class="ink" cx="13" cy="37" r="2.5"/>`,
  "cursed-soul": `<path class="tint" d="M18 7h28c0 14-5 19-11 25 6 6 11 11 11 25H18c0-14 5-19 11-25-6-6-11-11-11-25z"/>
    <path d="M13 6h38M13 58h38M32 30v7"/><path class="ink" d="M27 22h10l-5 5z"/>${SKULL(32, 49, 0.65)}`,
  "do-gooder": `${HALO(7)}<path class="tint" d="M26 29h12v19l-6 12-6-12z"/><path d="M32 29v20"/>
    <path class="ink" d="M19 26h26v3H19zM30 16h4v10h-4z"/>`,
  granny: `<path d="M10 8l42 46M54 8 16 50"/><circle class="tint" cx="32" cy="37" r="19"/>
    <path d="M16 28q18 2 29 22M13 38q14 1 23 17M25 20q16 4 25 21M51 45q11 8 3 14"/>
    <circle class="ink" cx="10" cy="8" r="2.5"/><circle class="ink" cx="54" cy="8" r="2.5"/>`,
  hellion: `<path class="tint" d="M32 59c-14 0-22-9-19-22l6 5c0-7 3-11 7-14l6 8 6-8c4 3 7 7 7 14l6-5c3 13-5 22-19 22z"/>
    <path d="M32 52V7M19 10v5a13 10 0 0 0 26 0v-5M15 13l4-6 4 6M28 10l4-6 4 6M41 13l4-6 4 6"/>`,
  "holy-saint": `<circle cx="32" cy="23" r="17"/><path class="tint" d="M13 59c1-15 8-24 19-24s18 9 19 24z"/>
    <circle class="tint" cx="32" cy="24" r="9"/><path class="ink" d="m32 42 4 11h-8z"/><path d="M9 23H4M55 23h5M14 8l-3-3M50 8l3-3"/>`,
  matchmaker: `<circle cx="23" cy="42" r="15"/><circle cx="41" cy="42" r="15"/>
    <path class="tint" d="M32 23c-8-5-11-9-11-13 0-6 8-7 11-1 3-6 11-5 11 1 0 4-3 8-11 13z"/>`,
  pickpocket: `<path class="ink" d="m25 9 18 3-4 24-18-3z"/><path class="tint" d="M11 27h42v20L32 59 11 47z"/>
    <path stroke-dasharray="1 5" d="M17 33v11l15 8 15-8V33"/><path d="m47 11 6-4M48 18h7"/>`,
  protege: `<path class="tint" d="m32 6 28 11-28 11L4 17z"/><path d="M55 19v14"/>
    ${SKULL(32, 43, 1.45)}<circle class="ink" cx="55" cy="35" r="2"/>`,
  punk: `<path class="ink" d="m21 21-6-10 10 5M28 14l4-11 4 11M39 16l10-5-6 10"/><path d="M20 33v-6a12 12 0 0 1 24 0v6"/>
    <rect class="tint" x="13" y="33" width="38" height="26" rx="5"/><path class="ink" d="M30 46a3 3 0 1 1 4 0l1 7h-6z"/>`,
  "rebel-reaper": `<path d="M9 58l46-28M55 58 9 30"/>${SKULL(32, 39, 1.5)}
    <path class="tint" d="m18 24-3-17 10 8 7-11 7 11 10-8-3 17z"/>`,
  "sole-survivor": `<circle class="tint" cx="32" cy="28" r="22"/><circle class="shade" cx="32" cy="28" r="10"/>
    <path stroke-width="7" stroke-linecap="butt" d="m17 13 8 8M47 13l-8 8M17 43l8-8M47 43l-8-8"/><path d="M4 57q7-6 14 0t14 0 14 0 14 0"/>`,
  tattletale: `<path class="tint" d="M14 8h36a8 8 0 0 1 8 8v22a8 8 0 0 1-8 8H29L15 58V46a8 8 0 0 1-9-8V16a8 8 0 0 1 8-8z"/>
    <path stroke-width="5" d="M26 17v12M26 37h.1M38 17v12M38 37h.1"/>`,
  "trick-or-treater": `<path class="tint" d="M32 19C16 12 5 22 5 37s12 24 27 20c15 4 27-5 27-20S48 12 32 19z"/><path d="M32 19c0-7 2-10 7-12"/>
    <path class="ink" d="m18 35 5-8 4 8zM37 35l4-8 5 8zM18 43l7 3 3-2 4 3 4-3 3 2 7-3c-6 10-22 10-28 0z"/>`,
  "voodoo-master": `<path class="tint" d="M26 26H13a4 4 0 0 0 0 9h10l-4 19a5 5 0 0 0 9 2l4-10 4 10a5 5 0 0 0 9-2l-4-19h10a4 4 0 0 0 0-9H38"/>
    <circle class="tint" cx="32" cy="16" r="12"/><path stroke-width="1.6" d="m25 12 4 4m0-4-4 4M35 12l4 4m0-4-4 4M27 22h10M34 35l21-21M29 39 9 47"/>
    <circle class="ink" cx="56" cy="13" r="2"/><circle class="ink" cx="8" cy="47" r="2"/>`,
};
