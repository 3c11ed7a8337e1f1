// Boards of numbered tiles, whose moves are directions: 2048 and the sliding puzzle.

import { html, useRef } from "htm/preact";
import { whole } from "report/figures.js";
import { useKeys } from "../controls.js";
import { nameOf, rowsOf, Squares } from "./squares.js";

/** @import { BoardProps } from "../types.js" */
/** @import { Look, Square } from "./squares.js" */

/** @type {Record<string, {x: number, y: number, arrow: string, keys: string[]}>} */
const DIRECTIONS = {
  left: { x: -1, y: 0, arrow: "←", keys: ["ArrowLeft", "a"] },
  up: { x: 0, y: -1, arrow: "↑", keys: ["ArrowUp", "w"] },
  down: { x: 0, y: 1, arrow: "↓", keys: ["ArrowDown", "s"] },
  right: { x: 1, y: 0, arrow: "→", keys: ["ArrowRight", "d"] },
};

const MOVES = Object.keys(DIRECTIONS);

/** In pixels. */
const SHORTEST_SWIPE = 24;

/** Tiles from 2 to this power share a colour. */
const LAST_RANK = 13;

/**
 * Squares that are steered by keys, swipes and buttons.
 * @param {BoardProps & {kind: string, look: (square: Square) => Look}} props
 */
function Steered(props) {
  const { legal = [], onMove, ownsKeys } = props;
  const from = useRef({ x: 0, y: 0 });
  // An adversary places tiles on the same board, and needs the arrow keys to pick a square.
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

/** @param {BoardProps} props */
export function Twenty48(props) {
  /** @param {Square} square */
  function look({ value }) {
    if (value === "0") return { says: "empty" };
    const rank = Math.min(Math.log2(Number(value)), LAST_RANK);
    return {
      says: value,
      content: html`<b key=${value} class="tile rank-${rank} digits-${value.length}">${value}</b>`,
    };
  }
  return html`
    <p class="points"><span>Score</span> <b>${whole(Number(props.state.score))}</b></p>
    <${Steered} ...${props} kind="tiles twenty48" look=${look} />`;
}

/** A move is the blank's, so picking a tile beside the blank slides that tile. @param {BoardProps} props */
export function Sliding(props) {
  const rows = rowsOf(props.state);
  const width = rows[0].length;
  const blank = rows.flat().indexOf("0");
  /** @param {string} move */
  const targetOf = (move) =>
    nameOf((blank % width) + DIRECTIONS[move].x, Math.floor(blank / width) + DIRECTIONS[move].y);
  /** @param {Square} square */
  function look({ x, y, value }) {
    const isHome = Number(value) === y * width + x;
    return value === "0"
      ? { says: "blank" }
      : { says: value, content: html`<b key=${value} class=${isHome ? "tile home" : "tile"}>${value}</b>` };
  }
  return html`<${Steered} ...${props} kind="tiles sliding" look=${look} targetOf=${targetOf} />`;
}
