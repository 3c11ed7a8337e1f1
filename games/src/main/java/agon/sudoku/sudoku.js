// Sudoku: the given digits in bold, and thick lines around the boxes.

import { html } from "htm/preact";
import { placeOf, rowsOf, Squares } from "boards/squares.js";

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
  /** @param {string} move */
  function whyNot(move) {
    const [digit, name] = move.split("@");
    const [rows, { x, y }] = [rowsOf(props.state), placeOf(name)];
    if (!/^[1-9]$/.test(digit)) return undefined;
    if (Number(rows[y][x]) > 0) return "That square is filled already.";
    /** @type {(one: number, other: number) => boolean} */
    const isSameBand = (one, other) => Math.floor(one / 3) === Math.floor(other / 3);
    const box = rows.flatMap((row, r) => row.filter((_, c) => isSameBand(r, y) && isSameBand(c, x)));
    const units = { row: rows[y], column: rows.map((row) => row[x]), box };
    const [unit] = Object.entries(units).find(([, digits]) => digits.includes(digit)) ?? [];
    return unit ? `There is a ${digit} in this ${unit} already.` : `${digit} can't go there now.`;
  }
  return html`<${Squares} ...${props} kind="sudoku ruled" look=${look} whyNot=${whyNot} />`;
}
