// The big moments.

const STARS = `<path stroke-width="1.4" d="M8 12h.1M18 5h.1M55 8h.1M59 24h.1M5 28h.1M47 20h.1"/>`;
const TOWN = `<path class="shade" stroke-width="1.2" d="M2 60V47l6-6 6 6v3h4V38l4-10 4 10v12h4v-4l7-6 7 6v5h4v-7l7-5 7 5v16z"/>`;
const WINDOWS = `<path class="ink" stroke-width=".6" d="M7 50h2v3H7zM21 41h2v4h-2zM36 49h2v3h-2zM54 47h2v3h-2z"/>`;

export const SCENES = {
  moon: `${STARS}<path d="M36 12a20 20 0 1 0 16 30A17 17 0 0 1 36 12z"/>`,
  dusk: `${STARS}<path class="ink rising" stroke-width="1" d="M37 6a13 13 0 1 0 10 20A11 11 0 0 1 37 6z"/>${TOWN}${WINDOWS}`,
  dawn: `<g class="rising"><circle class="ink" cx="36" cy="35" r="13"/>
    <path stroke-width="1.6" d="M36 16V7M49 21l6-6M23 21l-6-6M55 34h7M10 34h7M43 17l2-5M29 17l-2-5"/></g>${TOWN}`,
  grave: `<path class="tint" d="M16 56V24a16 16 0 0 1 32 0v32"/><path d="M6 56h52M32 20v20M25 27h14M10 56l-2-7M54 56l3-6M52 56l-1-8"/>`,
  cup: `<path class="tint" d="M18 8h28v16c0 10-6 16-14 16s-14-6-14-16z"/><path d="M18 13H8c0 11 4 16 12 17M46 13h10c0 11-4 16-12 17M32 40v10"/>
    <path class="ink" d="M21 52h22v5H21zM32 16l2 4 4 1-3 3 1 4-4-2-4 2 1-4-3-3 4-1z"/>`,
  snuffed: `<path class="tint" d="M23 32h18v24H23z"/><path d="M14 57h36M32 32v-5M23 38q5 8 8 1t10 0"/><path stroke-width="1.4" d="M32 23c-9-7 9-9 1-18"/>`,
  will: `<path class="tint" d="M14 7h34a6 6 0 0 1 6 6v4h-8v34a6 6 0 0 1-6 6H14z"/><path d="M46 17v-4q0-6 4-6M21 18h18M21 26h18M21 34h9"/>
    <path class="ink" d="m31 50-3 11 7-3 7 3-3-11z"/><circle class="shade" cx="35" cy="45" r="6"/>`,
  peace: `<ellipse cx="32" cy="6" rx="9" ry="3"/><path class="tint" d="M13 59V32a19 19 0 0 1 38 0v27l-7-5-6 5-6-5-6 5-6-5z"/>
    <path d="M21 32q4-5 8 0M35 32q4-5 8 0M26 40q6 7 12 0"/>`,
  lost: `<path class="tint" d="M13 59V32a19 19 0 0 1 38 0v27l-7-5-6 5-6-5-6 5-6-5z"/>
    <path d="m21 31 7-3M43 31l-7-3M26 45q6-7 12 0M5 6 3 12M17 3l-2 6M49 3l-2 6M61 8l-2 6"/><path class="ink" stroke-width="1" d="M22 35q-4 6 0 6t0-6"/>`,
};
