// Each player's score against each other one.

import { html } from "htm/preact";
import { percent, whole } from "report/figures.js";
import { Card, Name, Table } from "report/parts.js";

/** @import { Crosstable as Cells, Links, Query, Standing } from "report/types.js" */

/** A larger field is shown a block at a time: 200 players would be 40,000 cells to redraw with every result. */
const BLOCK = 20;

/** With more columns than this, or a longer name, there is room for ranks only. The rows have the names. */
const MOST_NAMED = 10;
const LONGEST_COLUMN_NAME = 14;

/** @param {{cells: Cells, lines: Standing[], links?: Links, query: Query}} props */
export function Crosstable({ cells, lines, links, query }) {
  const firsts = Array.from({ length: Math.ceil(lines.length / BLOCK) }, (_, i) => i * BLOCK);
  /** The query has the rank that a block begins with. @param {string} side */
  const firstOf = (side) => firsts.findLast((first) => first < Number(query.values[side])) ?? 0;
  /** @type {(label: string, side: string) => unknown} */
  const picker = (label, side) => html`
    <label class="inline">
      ${label}
      <select name=${side} value=${firstOf(side) + 1}
        onChange=${(/** @type {{target: HTMLSelectElement}} */ event) => query.change({ [side]: event.target.value })}>
        ${firsts.map(
          (first) => html`
          <option value=${first + 1}>${first + 1}–${Math.min(lines.length, first + BLOCK)}</option>`,
        )}
      </select>
    </label>`;
  const [rows, columns] = ["rows", "columns"].map((side) => lines.slice(firstOf(side), firstOf(side) + BLOCK));
  const tools = firsts.length > 1 && [picker("Rows", "rows"), picker("Columns", "columns")];
  const areNamed = lines.length <= MOST_NAMED && lines.every(({ name }) => name.length <= LONGEST_COLUMN_NAME);
  const measure =
    lines[0].elo === undefined ? "How often the row outscored the column on the same seeds" : "The row's score";
  return html`
    <${Card} title="Crosstable" hint=${measure + (links ? ". Pick a cell for its matches" : "")} tools=${tools}>
      <${Table} kind="crosstable">
        <thead>
          <tr>
            <td />
            ${columns.map(
              ({ rank, name }) => html`
              <th scope="col" title=${name}>
                <span class="rank">${rank}</span>${areNamed && html`<${Name} text=${name} />`}
              </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) => html`
            <tr>
              <th class="text" scope="row">
                <div class="ranked"><span class="rank">${row.rank}</span><${Name} text=${row.name} /></div>
              </th>
              ${columns.map((column) => html`<${Cell} ...${{ cells, row, column, links }} />`)}
            </tr>`,
          )}
        </tbody>
      <//>
    <//>`;
}

/** @param {{cells: Cells, row: Standing, column: Standing, links?: Links}} props */
function Cell({ cells, row, column, links }) {
  const played = cells.played[row.rank - 1][column.rank - 1];
  const points = cells.points[row.rank - 1][column.rank - 1];
  if (played === 0) {
    return html`<td class=${row === column ? "self" : ""} />`;
  }
  const share = points / played;
  const title = `${row.name} against ${column.name}: ${points} of ${whole(played)}`;
  return html`
    <td class=${share < 0.5 ? "behind" : "ahead"} style=${{ "--heat": percent(Math.abs(2 * share - 1)) }}
      title=${title}>
      ${links ? html`<a href=${links.pairing(row.name, column.name)}>${percent(share)}</a>` : percent(share)}
    </td>`;
}
