// The sliding puzzle: numbered tiles, which are coloured once they are in their places.

import { html } from "htm/preact";
import { nameOf, placeOf, rowsOf } from "boards/squares.js";
import { DIRECTIONS, Steered } from "boards/tiles.js";

/** @import { BoardProps } from "boards/types.js" */
/** @import { Square } from "boards/squares.js" */

/** @type {Record<string, string>} */
const OPPOSITE = { left: "right", right: "left", up: "down", down: "up" };

/** A move is the blank's, so picking a tile beside the blank slides that tile. @param {BoardProps} props */
export function Board(props) {
  const rows = rowsOf(props.state);
  const width = rows[0].length;
  const goal = /** @type {number[][]} */ (props.state.goal);
  const index = rows.flat().indexOf("0");
  const blank = { x: index % width, y: Math.floor(index / width) };
  /** @param {string} move */
  const targetOf = (move) => nameOf(blank.x + DIRECTIONS[move].x, blank.y + DIRECTIONS[move].y);
  /**
   * A swipe pushes tiles, so the blank goes against it: as far as the finger's tile, if that is in line with it.
   * @type {(direction: string, from: string) => string[]}
   */
  function swiped(direction, from) {
    const [step, tile] = [DIRECTIONS[direction], placeOf(from)];
    const distance = step.x * (blank.x - tile.x) + step.y * (blank.y - tile.y);
    const isInLine = step.x === 0 ? tile.x === blank.x : tile.y === blank.y;
    return Array(isInLine && distance > 1 ? distance : 1).fill(OPPOSITE[direction]);
  }
  /** @param {Square} square */
  function look({ x, y, value }) {
    const isHome = Number(value) === goal[y][x];
    return value === "0"
      ? { says: "blank" }
      : { says: value, content: html`<b key=${value} class=${isHome ? "tile home" : "tile"}>${value}</b>` };
  }
  return html`<${Steered} ...${props} kind="tiles sliding" look=${look} ...${{ targetOf, swiped }} />`;
}
