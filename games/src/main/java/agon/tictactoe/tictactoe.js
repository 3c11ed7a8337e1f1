// Tic-tac-toe: crosses and noughts on a ruled grid.

import { html } from "htm/preact";
import { Squares } from "boards/squares.js";

/** @import { BoardProps } from "boards/types.js" */
/** @import { Square } from "boards/squares.js" */

export const seatMarks = ["X", "O"];

/** @param {BoardProps} props */
export function Board(props) {
  /** @param {Square} square */
  function look({ value }) {
    if (value === ".") return { says: "free" };
    const shape = value === "X" ? html`<path d="M27 27l46 46m0-46L27 73" />` : html`<circle cx="50" cy="50" r="25" />`;
    return {
      says: value,
      content: html`<svg class="seat-${seatMarks.indexOf(value)}" viewBox="0 0 100 100">${shape}</svg>`,
    };
  }
  return html`<${Squares} ...${props} kind="tictactoe ruled labelled dotted" look=${look} />`;
}
