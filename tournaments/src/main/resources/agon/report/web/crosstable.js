// Each player's score against each other one.

import { html, useState } from "htm/preact";
import { percent, whole } from "report/figures.js";
import { Card, Name, Table } from "report/parts.js";

/** @import { Crosstable as Cells, Links, Standing } from "report/types.js" */

/** A larger field is shown a block at a time: 200 players would be 40,000 cells to redraw with every result. */
const BLOCK = 20;

/** Beyond this many columns there is room for ranks but not for names. */
const MOST_NAMED = 10;

/** @param {{cells: Cells, lines: Standing[], links?: Links}} props */
export function Crosstable({ cells, lines, links }) {
  const [top, setTop] = useState(0);
  const [left, setLeft] = useState(0);
  const columns = lines.slice(left, left + BLOCK);
  const tools =
    lines.length > BLOCK &&
    html`
      <${Block} label="Rows" size=${lines.length} onPick=${setTop} />
      <${Block} label="Columns" size=${lines.length} onPick=${setLeft} />`;
  const measure = lines[0].elo === undefined ? "How often the row outscored the column" : "The row's score";
  return html`
    <${Card} title="Crosstable" hint=${measure + (links ? ". Pick a cell for its matches" : "")} tools=${tools}>
      <${Table} kind="crosstable">
        <thead>
          <tr>
            <td />
            ${columns.map(
              ({ rank, name }) => html`
              <th scope="col" title=${name}>
                <span class="rank">${rank}</span>${lines.length <= MOST_NAMED && html`<${Name} text=${name} />`}
              </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${lines.slice(top, top + BLOCK).map(
            (row) => html`
            <tr>
              <th class="text" scope="row"><span class="rank">${row.rank}</span><${Name} text=${row.name} /></th>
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

/** @param {{label: string, size: number, onPick: (first: number) => void}} props */
function Block({ label, size, onPick }) {
  const firsts = Array.from({ length: Math.ceil(size / BLOCK) }, (_, i) => i * BLOCK);
  return html`
    <label class="inline">
      ${label}
      <select onChange=${(/** @type {{target: HTMLSelectElement}} */ event) => onPick(Number(event.target.value))}>
        ${firsts.map((first) => html`<option value=${first}>${first + 1}–${Math.min(size, first + BLOCK)}</option>`)}
      </select>
    </label>`;
}
