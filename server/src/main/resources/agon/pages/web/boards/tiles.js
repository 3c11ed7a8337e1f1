// Boards of numbered tiles, whose moves are directions.

import { html, useRef } from "htm/preact";
import { useKeys } from "../controls.js";
import { Squares } from "./squares.js";

/** @import { BoardProps } from "./types.js" */
/** @import { Look, Square } from "./squares.js" */

/** @type {Record<string, {x: number, y: number, arrow: string, keys: string[]}>} */
export const DIRECTIONS = {
  left: { x: -1, y: 0, arrow: "←", keys: ["ArrowLeft", "a"] },
  up: { x: 0, y: -1, arrow: "↑", keys: ["ArrowUp", "w"] },
  down: { x: 0, y: 1, arrow: "↓", keys: ["ArrowDown", "s"] },
  right: { x: 1, y: 0, arrow: "→", keys: ["ArrowRight", "d"] },
};

const MOVES = Object.keys(DIRECTIONS);

/** In pixels. */
const SHORTEST_SWIPE = 24;

/**
 * Squares that are steered by keys, swipes and buttons.
 * @param {BoardProps & {kind: string, look: (square: Square) => Look}} props
 */
export function Steered(props) {
  const { legal = [], onMove, ownsKeys } = props;
  const from = useRef({ x: 0, y: 0 });
  // A seat whose moves are not directions needs the arrow keys to pick a square.
  const isSteered = onMove && legal.every((move) => MOVES.includes(move));
  /** @param {string} move */
  const go = (move) => legal.includes(move) && onMove?.(move);
  useKeys((key) => {
    const move = MOVES.find((name) => DIRECTIONS[name].keys.includes(key));
    return isSteered && ownsKeys && move ? () => go(move) : undefined;
  });
  /** @param {PointerEvent} event */
  function release({ x, y }) {
    const along = MOVES.map(
      (move) => (x - from.current.x) * DIRECTIONS[move].x + (y - from.current.y) * DIRECTIONS[move].y,
    );
    if (Math.max(...along) >= SHORTEST_SWIPE) go(MOVES[along.indexOf(Math.max(...along))]);
  }
  return html`
    <div class=${isSteered && ownsKeys ? "swiped" : ""} onPointerUp=${release}
      onPointerDown=${(/** @type {PointerEvent} */ { x, y }) => (from.current = { x, y })}>
      <${Squares} ...${props} steered=${isSteered ? MOVES : undefined} />
    </div>
    ${
      isSteered &&
      html`
      <div class="choices arrows" role="group" aria-label="Directions">
        ${MOVES.map(
          (move) => html`
          <button name=${move} aria-label=${move} disabled=${legal.length > 0 && !legal.includes(move)}
            onClick=${() => go(move)}>
            ${DIRECTIONS[move].arrow}
          </button>`,
        )}
      </div>`
    }`;
}
