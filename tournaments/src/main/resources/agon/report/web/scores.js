// How the scores of a game of points are spread, and how often each milestone was reached.

import { html } from "htm/preact";
import { percent, points } from "report/figures.js";
import { Card, Name, Table } from "report/parts.js";
import { Axis, Scale, Track } from "report/scale.js";

/** @import { Standing } from "report/types.js" */

const MOST_MILESTONES = 6;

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
      <td>${points(median)}</td>
      <${Track} scale=${scale} label="Worst, quartiles and best: ${quartiles.map((q) => points(q)).join("; ")}">
        <i class="whisker" style=${scale.place(worst, best)} />
        <i class="box" style=${scale.place(lower, upper)} />
        <i class="median" style=${scale.place(median)} />
      <//>
      <td class="minor">${points(best)}</td>
    </tr>`;
}

/** @param {{lines: Standing[]}} props */
export function Milestones({ lines }) {
  const milestones = Object.keys(lines[0]?.reached ?? {}).slice(-MOST_MILESTONES);
  /** @param {number} share */
  const cell = (share) => html`<td class="ahead" style=${{ "--heat": percent(share) }}>${percent(share)}</td>`;
  return (
    milestones.length > 0 &&
    html`
      <${Card} title="Milestones" hint="The share of matches that got this far">
        <${Table} kind="crosstable">
          <thead><tr><td />${milestones.map((milestone) => html`<th scope="col">${milestone}</th>`)}</tr></thead>
          <tbody>
            ${lines
              .filter((line) => line.reached)
              .map(
                (line) => html`
              <tr>
                <th class="text" scope="row"><${Name} text=${line.name} /></th>
                ${milestones.map((milestone) => cell(line.reached?.[milestone] ?? 0))}
              </tr>`,
              )}
          </tbody>
        <//>
      <//>`
  );
}
