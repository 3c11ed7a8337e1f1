// Connect Four: discs that fall down the columns of a rack.

import { html } from "htm/preact";
import { nameOf, placeOf, rowsOf, Squares } from "boards/squares.js";

/** @import { BoardProps } from "boards/types.js" */
/** @import { Square } from "boards/squares.js" */

export const seatMarks = ["X", "O"];

/** @param {BoardProps} props */
export function Board(props) {
  const { state, legal = [], onMove } = props;
  // Every square of a column stands for its move, so a person need not aim at the one where the disc will land.
  const squares = legal.flatMap((column) => rowsOf(state).map((_, y) => nameOf(placeOf(column).x, y)));
  const drop = onMove && ((/** @type {string} */ square) => onMove(square.charAt(0)));

  /** @param {Square} square */
  function look({ value, y }) {
    if (value === ".") return { says: "free" };
    const mark = value === "X" ? html`<path d="M38 38l24 24m0-24L38 62" />` : html`<circle cx="50" cy="50" r="14" />`;
    return {
      says: value,
      content: html`
        <svg class="seat-${seatMarks.indexOf(value)}" style=${{ "--fall": `${y + 1}` }} viewBox="0 0 100 100">
          <circle class="disc" cx="50" cy="50" r="41" />${mark}
        </svg>`,
    };
  }
  return html`<${Squares} ...${props} legal=${squares} onMove=${drop} kind="connect4 labelled" look=${look} />`;
}
