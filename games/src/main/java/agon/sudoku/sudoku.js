// Sudoku: the given digits in bold, and thick lines around the boxes.

import { html } from "htm/preact";
import { rowsOf, Squares } from "boards/squares.js";

/** @import { BoardProps } from "boards/types.js" */
/** @import { Square } from "boards/squares.js" */

/** @param {BoardProps} props */
export function Board(props) {
  const givens = rowsOf(props.start ?? props.state);
  /** @param {Square} square */
  function look({ x, y, value }) {
    const box = `${x % 3 === 2 ? "box-right" : ""} ${y % 3 === 2 ? "box-bottom" : ""}`;
    return Number(value) > 0
      ? { kind: `${box} ${givens[y][x] === value ? "given" : "entered"}`, says: value, content: value }
      : { kind: box, says: "empty" };
  }
  return html`<${Squares} ...${props} kind="sudoku ruled" look=${look} />`;
}
