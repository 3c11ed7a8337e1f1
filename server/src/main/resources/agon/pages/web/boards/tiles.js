// Boards of numbered tiles, whose moves are directions: 2048 and the sliding puzzle.

import { html, useRef } from "htm/preact";
import { whole } from "report/figures.js";
import { useKeys } from "../controls.js";
import { rowsOf, Squares } from "./squares.js";

/** @import { BoardProps } from "../types.js" */
/** @import { Square } from "./squares.js" */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  a: "left",
  d: "right",
  w: "up",
  s: "down",
};

const SHORTEST_SWIPE = 24;

/** The tiles beyond this share a colour. */
const LAST_COLOURED = 13;

/** Arrow keys, and the handlers that make an element take swipes. @param {BoardProps} props */
function useDirections({ legal = [], onMove, ownsKeys }) {
  const from = useRef({ x: 0, y: 0 });
  /** @param {string} direction */
  const go = (direction) => legal.includes(direction) && onMove?.(direction);
  const isWanted = ownsKeys && legal.every((move) => move in DIRECTIONS);
  useKeys((key) => isWanted && key in KEYS && (() => go(KEYS[key])));
  return {
    class: isWanted ? "swiped" : "",
    onPointerDown: (/** @type {PointerEvent} */ { x, y }) => (from.current = { x, y }),
    onPointerUp: (/** @type {PointerEvent} */ { x, y }) => {
      const [dx, dy] = [x - from.current.x, y - from.current.y];
      if (Math.hypot(dx, dy) >= SHORTEST_SWIPE) {
        go(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down");
      }
    },
  };
}

/** @param {BoardProps} props */
export function Twenty48(props) {
  /** @param {Square} square */
  function look({ value }) {
    if (value === "0") return { says: "empty" };
    const rank = Math.min(Math.log2(Number(value)), LAST_COLOURED);
    return {
      says: value,
      content: html`<b key=${value} class="tile rank-${rank} digits-${value.length}">${value}</b>`,
    };
  }
  return html`
    <div ...${useDirections(props)}>
      <p class="points"><span>Score</span> <b>${whole(Number(props.state.score))}</b></p>
      <${Squares} ...${props} kind="tiles twenty48" look=${look} />
    </div>`;
}

/** A move is the blank's, so picking a tile beside the blank slides that tile. @param {BoardProps} props */
export function Sliding(props) {
  const rows = rowsOf(props.state);
  const width = rows[0].length;
  const blank = rows.flat().indexOf("0");
  /** @param {string} move */
  const targetOf = (move) =>
    String.fromCharCode(97 + (blank % width) + DIRECTIONS[move][0]) +
    (Math.floor(blank / width) + DIRECTIONS[move][1] + 1);
  /** @param {Square} square */
  function look({ x, y, value }) {
    const isHome = Number(value) === y * width + x;
    return value === "0"
      ? { says: "blank" }
      : { says: value, content: html`<b key=${value} class=${isHome ? "tile home" : "tile"}>${value}</b>` };
  }
  return html`
    <div ...${useDirections(props)}><${Squares} ...${props} kind="tiles sliding" look=${look} targetOf=${targetOf} /></div>`;
}
