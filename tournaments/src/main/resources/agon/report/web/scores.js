// How the scores of a game of points are spread, and how often each tile was reached.

import { html } from "htm/preact";
import { percent, whole } from "report/figures.js";
import { Card, Name, Table } from "report/parts.js";
import { Axis, Scale, Track } from "report/scale.js";

/** @import { Standing } from "report/types.js" */

const MOST_TILES = 6;

/** @param {{lines: Standing[]}} props */
export function Distributions({ lines }) {
  const scored = lines.filter((line) => line.quantiles?.length);
  const scale = new Scale(scored.flatMap((line) => line.quantiles ?? []));
  return (
    scored.length > 0 &&
    html`
      <${Card} title="Scores" hint="Worst to best, with the middle half boxed">
        <${Table} kind="distributions">
          <thead>
            <tr>
              <th class="text">Agent</th>
              <th>Median</th>
              <${Axis} scale=${scale} label="Distribution" />
              <th class="minor">Best</th>
            </tr>
          </thead>
          <tbody>${scored.map((line) => html`<${Distribution} key=${line.name} line=${line} scale=${scale} />`)}</tbody>
        <//>
      <//>`
  );
}

/** @param {{line: Standing, scale: Scale}} props */
function Distribution({ line: { name, quantiles = [] }, scale }) {
  const quartiles = [0, 1, 2, 3, 4].map((quarter) => quantiles[(quarter * (quantiles.length - 1)) / 4]);
  const [worst, lower, median, upper, best] = quartiles;
  return html`
    <tr>
      <th class="text" scope="row"><${Name} text=${name} /></th>
      <td>${whole(median)}</td>
      <${Track} scale=${scale} label="Worst, quartiles and best: ${quartiles.map(whole).join("; ")}">
        <i class="whisker" style=${scale.place(worst, best)} />
        <i class="box" style=${scale.place(lower, upper)} />
        <i class="median" style=${scale.place(median)} />
      <//>
      <td class="minor">${whole(best)}</td>
    </tr>`;
}

/** @param {{lines: Standing[]}} props */
export function TileRates({ lines }) {
  const tiles = Object.keys(lines[0]?.reached ?? {}).slice(-MOST_TILES);
  /** @param {number} share */
  const cell = (share) => html`<td class="ahead" style=${{ "--heat": percent(share) }}>${percent(share)}</td>`;
  return (
    tiles.length > 0 &&
    html`
      <${Card} title="Tiles reached" hint="The share of matches that got this far">
        <${Table} kind="crosstable">
          <thead><tr><td />${tiles.map((tile) => html`<th scope="col">${tile}</th>`)}</tr></thead>
          <tbody>
            ${lines.map(
              (line) => html`
              <tr>
                <th class="text" scope="row"><${Name} text=${line.name} /></th>
                ${tiles.map((tile) => cell(line.reached?.[tile] ?? 0))}
              </tr>`,
            )}
          </tbody>
        <//>
      <//>`
  );
}
