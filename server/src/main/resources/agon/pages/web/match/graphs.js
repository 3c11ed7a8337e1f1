// What the agents made of the match: value, depth and time, move by move.

import { html, useMemo } from "htm/preact";
import { Chart, Legend } from "report/chart.js";
import { Card } from "report/parts.js";

/** @import { Step } from "../types.js" */

const DASHES = [undefined, [7, 3], [2, 3], [10, 3, 2, 3]];

/** @type {["value" | "depth" | "ms", string][]} */
const GRAPHS = [
  ["value", "Value, as each seat sees it"],
  ["depth", "Depth"],
  ["ms", "Time in ms"],
];

/**
 * "at" and what is picked are the numbers of moves.
 * @param {{players: string[], steps: Step[], loaded: number, at: number, onPick: (number: number) => void}} props
 */
export function Graphs({ players, steps, loaded, at, onPick }) {
  const { xs, graphs } = useMemo(() => plot(players, steps.slice(0, loaded)), [steps, loaded]);
  return (
    graphs.length > 0 &&
    html`
      <${Card} title="Thinking">
        ${graphs.map(
          ({ title, lines }, i) => html`
          <div key=${title} class="graph">
            <h3>${title}</h3>
            <${Chart} ...${{ title, xs, lines, onPick }} marker=${at} height=${i === 0 ? 7 : 5.2} />
          </div>`,
        )}
        ${players.length > 1 && html`<${Legend} lines=${graphs[0].lines} />`}
      <//>`
  );
}

/**
 * A proven result, or a small chance of one, outweighs any estimate by far. So that it doesn't flatten the graph,
 * values are cut off a little beyond the usual ones.
 * @param {Step[]} steps
 */
function edgeOf(steps) {
  const estimates = steps.filter((step) => step.value !== undefined && !step.verdict);
  const sizes = Float64Array.from(estimates, (step) => Math.abs(step.value ?? 0)).sort();
  return 1.2 * Math.min(sizes[sizes.length - 1], 3 * sizes[Math.floor(0.9 * sizes.length)]) || 1;
}

/**
 * Whether there is a line to draw. A planner, for one, searches once and is sure of the rest.
 * @type {(steps: Step[], field: "value" | "depth" | "ms") => boolean}
 */
const hasLine = (steps, field) =>
  steps.filter((step) => step[field] !== undefined && !(field === "value" && step.verdict)).length > 1;

/** @param {string[]} players @param {Step[]} steps */
function plot(players, steps) {
  const edge = edgeOf(steps);
  const graphs = GRAPHS.filter(([field]) => hasLine(steps, field)).map(([field, title]) => ({
    title,
    lines: players.map((label, seat) => ({
      label,
      color: `seat-${seat % DASHES.length}`,
      dash: DASHES[seat % DASHES.length],
      values: steps.map((step) => {
        const value = step.seat === seat ? step[field] : undefined;
        return value === undefined ? null : field === "value" ? Math.max(-edge, Math.min(value, edge)) : value;
      }),
    })),
  }));
  return { xs: steps.map((step) => step.number), graphs };
}
