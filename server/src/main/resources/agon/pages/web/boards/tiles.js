// Boards of numbered tiles, whose moves are directions.

import { html, useRef } from "htm/preact";
import { useKeys } from "../controls.js";
import { Squares } from "./squares.js";
import { useTypeAhead } from "./typeahead.js";

/** @import { BoardProps } from "./types.js" */
/** @import { Look, Square } from "./squares.js" */

/** @type {Record<string, {x: number, y: number, arrow: string, keys: string[]}>} */
export const DIRECTIONS = {
  left: { x: -1, y: 0, arrow: "←", keys: ["arrowleft", "a"] },
  up: { x: 0, y: -1, arrow: "↑", keys: ["arrowup", "w"] },
  down: { x: 0, y: 1, arrow: "↓", keys: ["arrowdown", "s"] },
  right: { x: 1, y: 0, arrow: "→", keys: ["arrowright", "d"] },
};

const MOVES = Object.keys(DIRECTIONS);

/** In pixels. */
const SHORTEST_SWIPE = 24;

/**
 * Squares that are steered by keys, swipes and buttons.
 * @param {BoardProps & {kind: string, look: (square: Square) => Look,
 *   swiped?: (direction: string, from: string) => string[]}} props "swiped" gives the moves that a swipe from a square
 *   stands for, where that isn't its direction
 */
export function Steered(props) {
  const { legal = [], onMove, ownsKeys, swiped = (direction) => [direction] } = props;
  const touch = useRef({ x: 0, y: 0, square: "", wasSwipe: false });
  // A seat whose moves are not directions needs the arrow keys to pick a square.
  const isSteered = onMove && legal.every((move) => MOVES.includes(move));
  const go = useTypeAhead(props);
  useKeys((key, { repeat }) => {
    const move = MOVES.find((name) => DIRECTIONS[name].keys.includes(key.toLowerCase()));
    return isSteered && ownsKeys && move ? () => go(move, repeat) : undefined;
  });
  /** @param {PointerEvent} event */
  function press({ x, y, target }) {
    const square = /** @type {Element} */ (target).closest(".square")?.getAttribute("name") ?? "";
    touch.current = { x, y, square, wasSwipe: false };
  }
  /** @param {PointerEvent} event */
  function release({ x, y }) {
    const from = touch.current;
    const along = MOVES.map((move) => (x - from.x) * DIRECTIONS[move].x + (y - from.y) * DIRECTIONS[move].y);
    from.wasSwipe = Boolean(isSteered) && Math.max(...along) >= SHORTEST_SWIPE;
    if (from.wasSwipe) swiped(MOVES[along.indexOf(Math.max(...along))], from.square).forEach((move) => go(move));
  }
  /** A swipe that ends on the square where it began is a click too. @param {MouseEvent} event */
  const ignoreAfterSwipe = (event) => event.detail > 0 && touch.current.wasSwipe && event.stopPropagation();
  return html`
    <div class=${isSteered && ownsKeys ? "swiped" : ""} onPointerDown=${press} onPointerUp=${release}
      onClickCapture=${ignoreAfterSwipe}>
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
