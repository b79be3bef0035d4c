// Six figures who stand in for whatever suspect cards are on the table.

const bust = (hat, face = "") => `<path class="tint" d="M8 62c2-13 12-16 24-16s22 3 24 16z"/>
  <ellipse class="shade" cx="32" cy="32" rx="12" ry="14"/>${hat}${face || `<path d="M27 32h.1M37 32h.1M29 39h6"/>`}`;

export const SUSPECTS = {
  A: bust(
    `<path class="tint" d="M21 22 20 3h24l-1 19z"/><path d="M14 22h36"/>`,
    `<path d="M27 31h.1M25 39q4-4 7-1 3-3 7 1"/><circle stroke-width="1.5" cx="37" cy="31" r="3.5"/>`,
  ),
  B: bust(`<path class="tint" d="M5 26c10-3 14-4 16-9 3-8 18-8 21 0 2 5 7 6 17 9-17-1-37-1-54 0z"/>
    <path class="ink" d="M41 16c2-8 8-12 14-12-1 7-6 11-14 12z"/><path stroke-dasharray=".1 5" stroke-width="3.5" d="M22 51q10 10 21 0"/>`),
  C: bust(`<path class="ink" d="M22 23v-7c-9-3-4-13 3-10 3-5 11-5 14 0 7-3 12 7 3 10v7z"/><path d="M32 53h.1M32 58h.1"/>`),
  D: bust(
    `<path class="tint" d="m19 22-4-9q17-9 34 0l-4 9z"/><path class="ink" d="M19 22h26q-13 6-26 0z"/>`,
    `<path d="M27 31h.1M37 31h.1"/><path class="ink" d="M21 36q11 5 22 0c0 11-5 16-11 18-6-2-11-7-11-18z"/>`,
  ),
  E: bust(
    `<circle class="tint" cx="32" cy="10" r="7"/><path class="tint" d="M19 31c-2-20 28-20 26 0-5-2-10-4-13-9-3 5-8 7-13 9z"/>`,
    `<path stroke-width="1.5" d="M23 33a4 4 0 1 0 8 0 4 4 0 0 0-8 0m10 0a4 4 0 1 0 8 0 4 4 0 0 0-8 0M29 41h6"/>`,
  ),
  F: bust(
    `<path class="tint" d="m20 21 3-13 9 3 9-3 3 13z"/><path d="m11 24 42-4M20 47l12 13 12-13"/>`,
    `<path class="ink" d="M23 30h18l-2 4h-5l-2-2-2 2h-5z"/><path d="m29 41 6-1"/>`,
  ),
};
