// The sliding puzzle: numbered tiles, which are coloured once they are in their places.

import { html } from "htm/preact";
import { nameOf, rowsOf } from "boards/squares.js";
import { DIRECTIONS, Steered } from "boards/tiles.js";

/** @import { BoardProps } from "boards/types.js" */
/** @import { Square } from "boards/squares.js" */

/** A move is the blank's, so picking a tile beside the blank slides that tile. @param {BoardProps} props */
export function Board(props) {
  const rows = rowsOf(props.state);
  const width = rows[0].length;
  const goal = /** @type {number[][]} */ (props.state.goal);
  const blank = rows.flat().indexOf("0");
  /** @param {string} move */
  const targetOf = (move) =>
    nameOf((blank % width) + DIRECTIONS[move].x, Math.floor(blank / width) + DIRECTIONS[move].y);
  /** @param {Square} square */
  function look({ x, y, value }) {
    const isHome = Number(value) === goal[y][x];
    return value === "0"
      ? { says: "blank" }
      : { says: value, content: html`<b key=${value} class=${isHome ? "tile home" : "tile"}>${value}</b>` };
  }
  return html`<${Steered} ...${props} kind="tiles sliding" look=${look} targetOf=${targetOf} />`;
}
