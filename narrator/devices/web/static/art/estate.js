// Dead Grandma: a possession of its own shape for each color, and the action cards.

export const POSSESSIONS = {
  red: `<path class="tint" d="M17 34 5 24l3 14q3 8 10 9M15 40c0-22 34-22 34 0 0 8-4 12-8 14H23c-4-2-8-6-8-14z"/>
    <path d="M48 32c15-6 14 15 0 16M22 28h20"/><circle class="ink" cx="32" cy="19" r="3"/>`,
  blue: `<path class="tint" d="M22 6h20l-4 12c16 10 14 26 3 40H23C12 44 10 28 26 18z"/><path d="m18 35 7-4 7 5 7-5 7 4M22 48h20"/>`,
  green: `<path class="tint" d="M7 57v-7c8-2 8-8 8-20a17 17 0 0 1 34 0c0 12 0 18 8 20v7z"/>
    <circle class="shade" cx="32" cy="31" r="11"/><path d="M32 24v7l5 3"/>`,
  yellow: `<circle class="tint" cx="20" cy="20" r="14"/><circle class="shade" cx="20" cy="20" r="5"/>
    <path stroke-width="6" d="m31 31 25 25M45 45l-7 7M53 53l-5 5"/>`,
  purple: `<circle stroke-width="5" cx="32" cy="42" r="16"/><path class="tint" d="m23 5h18l7 9-16 14-16-14z"/><path d="M17 14h30"/>`,
  orange: `<path class="tint" d="M16 38V18a10 10 0 0 1 10-10h12a10 10 0 0 1 10 10v20"/>
    <path class="tint" d="M10 52V38c-7-9 8-14 8-3v5h28v-5c0-11 15-6 8 3v14z"/><path d="M15 52v6M49 52v6"/>`,
  wild: `<path class="tint" d="m32 4 8 19 20 2-15 13 5 20-18-11-18 11 5-20L4 25l20-2z"/>`,
};

// For a color of the table's own, whose first letters are written on it.
export const CHEST = `<path class="tint" d="M6 56V24a14 14 0 0 1 14-14h24a14 14 0 0 1 14 14v32z"/><path d="M6 24h52"/>`;

const TWO = `<path stroke-width="5" d="M36 24c2-11 19-10 19 1 0 8-14 12-19 22h20"/>`;
export const ACTIONS = {
  "plus-two": `<path stroke-width="5" d="M7 33h20M17 23v20"/>${TWO}`,
  "minus-two": `<path stroke-width="5" d="M7 33h20"/>${TWO}`,
  invert: `<path stroke-width="5" d="M20 54V11m-11 11 11-12 11 12M44 10v43M33 42l11 12 11-12"/>`,
  swap: `<path stroke-width="5" d="M10 20h43M42 9l12 11-12 11M54 44H11m11-11L10 44l12 11"/>`,
  shame: `<circle class="tint" cx="32" cy="32" r="25"/><path d="m17 23 10 4M47 23l-10 4M23 32h.1M41 32h.1M22 47q10-10 20 0"/>`,
  block: `<path class="tint" d="M22 7h20l15 15v20L42 57H22L7 42V22z"/><path stroke-width="7" d="M20 32h24"/>`,
  draw: `<path class="tint" d="m7 17 26-6 9 38-26 6z"/><path class="tint" d="m31 10 26 6-9 38-26-6z"/>`,
  steal: `<path class="tint" d="M4 24c12-8 20-2 28-2s16-6 28 2c0 22-20 22-28 13-8 9-28 9-28-13z"/>
    <path class="shade" d="M13 29q7-5 13 3-8 5-13-3M51 29q-7-5-13 3 8 5 13-3"/>`,
};
