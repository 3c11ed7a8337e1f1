// The leaderboard, with each interval drawn on a common axis.

import { html } from "htm/preact";
import { fixed, millis, percent, points, signed, significant, whole } from "report/figures.js";
import { Card, Name, Table, Version } from "report/parts.js";
import { Axis, Scale, Track } from "report/scale.js";

/** @import { Links, Query, Standing } from "report/types.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(line: Standing) => string | undefined} text
 * @property {string} [kind] "minor" is left out on a phone, where "placing" takes the room of the plot, and "detail"
 *   on anything but a wide screen
 */

const FIRST_ROWS = 50;

/** @type {(value: number | undefined, format: (value: number) => string) => string | undefined} */
const ifKnown = (value, format) => (value === undefined ? undefined : format(value));

/** @type {(text: (line: Standing) => string) => Column["text"]} */
const ifRated = (text) => (line) => (line.elo === undefined ? undefined : text(line));

/** A column with nothing to show is left out, so one list serves ratings, points and puzzles. @type {Column[]} */
const COLUMNS = [
  { title: "Stage", text: (line) => line.stage, kind: "placing" },
  { title: "Points", text: (line) => ifKnown(line.points, String), kind: "placing" },
  { title: "Byes", text: (line) => ifKnown(line.byes || undefined, whole) },
  { title: "Group", text: (line) => ifKnown(line.group, whole) },
  { title: "Score", text: ifRated((line) => percent(line.meanScore ?? 0)), kind: "minor" },
  { title: "W–D–L", text: ifRated((line) => [line.wins, line.draws, line.losses].map(whole).join("–")), kind: "minor" },
  { title: "Played", text: (line) => (line.quantiles ? whole(line.played) : undefined), kind: "minor" },
  {
    title: "Lately",
    text: (line) =>
      line.solved !== undefined && (line.counted ?? Infinity) < line.played ? percent(line.meanScore ?? 0) : undefined,
  },
  {
    title: "Cost",
    text: (line) => (line.meanCost === line.meanMoves ? undefined : ifKnown(line.meanCost, significant)),
  },
  { title: "Moves", text: (line) => (line.solved ? fixed(line.meanMoves ?? 0, 1) : undefined) },
  { title: "Nodes", text: (line) => ifKnown(line.meanNodes || undefined, whole), kind: "minor" },
  { title: "ms/puzzle", text: (line) => ifKnown(line.meanMs || undefined, millis), kind: "minor" },
  { title: "Forfeits", text: (line) => (line.forfeits > 0 ? whole(line.forfeits) : undefined), kind: "bad" },
  { title: "Beats next", text: (line) => ifKnown(line.beatsNext, percent), kind: "minor" },
  { title: "Budget", text: (line) => line.budget, kind: "detail" },
  { title: "Depth", text: (line) => ifKnown(line.meanDepth, (depth) => fixed(depth, 1)), kind: "detail" },
  { title: "ms/move", text: (line) => ifKnown(line.msPerMove || undefined, millis), kind: "detail" },
  { title: "Peak MB", text: (line) => ifKnown(line.peakMemoryMb, whole), kind: "detail" },
];

/**
 * What a player is ranked by, and what is drawn of it: an interval, or for puzzles a bar for its nodes.
 * @param {Standing} line
 */
export function measureOf(line) {
  if (line.solved !== undefined) {
    const value = Math.log10(Math.max(line.meanNodes ?? 0, 1));
    return { title: "Solved", value, low: 0, high: value, text: whole(line.solved), error: `/ ${whole(line.played)}` };
  }
  const value = line.elo ?? line.meanScore ?? 0;
  const high = line.eloHigh ?? line.meanScoreHigh ?? value;
  const [title, text] = line.elo === undefined ? ["Mean score", points(value)] : ["Elo", signed(value)];
  const error = line.elo === undefined ? points(high - value, value) : whole(high - value);
  return { title, value, low: 2 * value - high, high, text, error: `±${error}` };
}

/** @param {{title: string, lines: Standing[], entrants?: string[], links?: Links, query: Query}} props */
export function Standings({ title, lines, entrants = [], links, query }) {
  const isByEntry = query.values.order === "entry";
  const isWhole = query.values.show === "all";
  if (lines.length === 0) {
    return html`<${Card} title=${title}><p class="empty">Nobody has entered yet.</p><//>`;
  }
  const numbers = new Map(entrants.map((name, number) => [name, number]));
  const entry = (/** @type {Standing} */ line) => numbers.get(line.name) ?? 0;
  const ordered = isByEntry ? [...lines].sort((one, other) => entry(one) - entry(other)) : lines;
  const shown = isWhole ? ordered : ordered.slice(0, FIRST_ROWS);
  const order = html`
    <button onClick=${() => query.change({ order: isByEntry ? undefined : "entry" })}>
      Order by ${isByEntry ? "rank" : "entry"}
    </button>`;
  const measures = shown.filter((line) => line.played > 0).map(measureOf);
  const best = lines.find((line) => line.played > 0);
  const isPuzzle = best?.solved !== undefined;
  const scale = new Scale(
    measures.flatMap(({ low, high }) => [low, high]),
    isPuzzle,
  );
  const columns = COLUMNS.filter((column) => lines.some(column.text));
  const measure = best ? measureOf(best).title : "Result";
  const hint = isPuzzle
    ? "By puzzles solved, then by cost or moves. Bars are nodes a puzzle"
    : "Bars are 95% intervals";
  const ofSwiss = best?.points === undefined ? "" : ". Points decide the pairings, and ratings the places";
  return html`
    <${Card} title=${title} hint=${hint + ofSwiss} tools=${entrants.length > 2 && order}>
      <${Table} kind="standings">
        <thead>
          <tr>
            <th class="rank">#</th>
            <th class="text">Agent</th>
            <th>${measure}</th>
            <${Axis} scale=${scale} label=${isPuzzle ? "Nodes, drawn" : "Interval"} />
            ${columns.map((column) => html`<th class=${column.kind}>${column.title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${shown.map((line) => html`<${Row} key=${line.name} ...${{ line, scale, columns, links }} />`)}
        </tbody>
      <//>
      ${
        shown.length < lines.length &&
        html`<button class="more" onClick=${() => query.change({ show: "all" })}>
          Show all ${whole(lines.length)}
        </button>`
      }
    <//>`;
}

/** @param {{line: Standing, scale: Scale, columns: Column[], links?: Links}} props */
function Row({ line, scale, columns, links }) {
  const { value, low, high, text, error } = measureOf(line);
  const marks =
    line.solved === undefined
      ? html`<i class="interval" style=${scale.place(low, high)} /><i class="point" style=${scale.place(value)} />`
      : value > 0 && html`<i class="bar" style=${scale.place(0, value)} />`;
  const hasPlayed = line.played > 0;
  const drawn = line.meanNodes ? `${whole(line.meanNodes)} nodes` : `${text} ${error}`;
  return html`
    <tr>
      <td class="rank">${line.rank}</td>
      <th class="text" scope="row">
        <${Name} text=${line.name} href=${links?.player(line.name)} />
        <${Version} number=${line.version} />
        ${line.departure && html`<span class="tag" title=${line.detail}>${line.departure}</span>`}
        ${line.provisional && html`<span class="tag">provisional</span>`}
        ${line.spec && line.spec !== line.name && html`<small class="spec" title=${line.spec}>${line.spec}</small>`}
      </th>
      <td class="measure">${hasPlayed ? html`<b>${text}</b> <small>${error}</small>` : "–"}</td>
      <${Track} scale=${scale} label=${hasPlayed ? drawn : "No matches yet"}>${hasPlayed && marks}<//>
      ${columns.map((column) => html`<td class=${column.kind}>${hasPlayed && column.text(line)}</td>`)}
    </tr>`;
}
