// Water jugs, drawn to the scale of the largest.

import { html } from "htm/preact";
import { MoveButtons } from "boards/squares.js";

/** @import { BoardProps } from "boards/types.js" */

/** @param {BoardProps} props */
export function Board({ state, legal = [], onMove }) {
  const { board, capacities, goal } = /** @type {{board: number[][], capacities: number[], goal: number[]}} */ (state);
  const [levels] = board;
  const largest = Math.max(...capacities);
  /** @type {(part: number, whole: number) => {height: string}} */
  const height = (part, whole) => ({ height: `${(100 * part) / whole}%` });
  return html`
    <div class="board jugs" role="group" aria-label="Jugs">
      ${capacities.map(
        (capacity, jug) => html`
        <figure>
          <div class="jug" style=${height(0.8 * capacity, largest)}>
            <i class="water" style=${height(levels[jug], capacity)} />
            ${
              goal[jug] !== null &&
              html`<i class="goal" style=${height(goal[jug], capacity)}><span>goal ${goal[jug]}</span></i>`
            }
          </div>
          <figcaption><b>${String.fromCharCode(97 + jug)}</b> ${levels[jug]} of ${capacity}</figcaption>
        </figure>`,
      )}
    </div>
    <${MoveButtons} moves=${legal} onMove=${onMove} />`;
}
