// Tonight's wins, and those of all time.

import { make } from "./dom.js";
import { word } from "./words.js";

export function standingsTable(standings) {
  const played = standings.filter(({ games, tonight }) => games || tonight);
  if (played.length === 0) return make("p", { className: "soft" }, word("no-standings"));
  const heads = ["players", "tonight", "all-time"].map((name) => make("th", { scope: "col" }, word(name)));
  const rows = played.map((row) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, make("bdi", {}, row.name)),
      make("td", {}, row.tonight),
      make("td", {}, word("won-of", row)),
    ),
  );
  return make("table", { className: "standings" }, make("thead", {}, make("tr", {}, heads)), make("tbody", {}, rows));
}
