// Tables of figures.

import { h } from "../lib/dom.js";

/** A column is `[title, class]`. `rows` is the `tbody`. */
export const figureTable = (columns, rows) =>
  h(
    "table.figure-table",
    h(
      "thead",
      h(
        "tr",
        columns.map(([title, name]) => h("th", { scope: "col", class: name }, title)),
      ),
    ),
    rows,
  );

export const figureRow = (columns, cells, isOwn) =>
  h(
    "tr",
    { class: isOwn && "own" },
    columns.map(([, name], index) => h("td", { class: name }, cells[index])),
  );
