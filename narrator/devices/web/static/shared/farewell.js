// The page that is left when the narrator has gone.

import { byId, fill } from "./dom.js";
import { banner } from "./stage.js";
import { standingsTable } from "./standings.js";
import { word } from "./words.js";

export function drawFarewell(state) {
  const gone = Boolean(state && state.farewell);
  byId("farewell").hidden = !gone;
  if (!gone) return false;
  document.body.classList.remove("dark");
  document.body.dataset.picture = "dusk";
  const goodbye = banner("dusk", word("goodbye"), word("goodbye-note"));
  fill(byId("farewell"), goodbye, standingsTable(state.display.standings));
  return true;
}
