// Boards whose squares are written in: tic-tac-toe, Sudoku, and any game that has no board of its own.

import { html } from "htm/preact";
import { Figures } from "report/parts.js";
import { rowsOf, Squares } from "./squares.js";

/** @import { BoardProps } from "../types.js" */
/** @import { Square } from "./squares.js" */

/** @param {BoardProps} props */
export function TicTacToe(props) {
  /** @param {Square} square */
  function look({ value }) {
    if (value === ".") return { says: "free" };
    const shape = value === "X" ? html`<path d="M27 27l46 46m0-46L27 73" />` : html`<circle cx="50" cy="50" r="25" />`;
    return {
      says: value,
      content: html`<svg class="seat-${"XO".indexOf(value)}" viewBox="0 0 100 100">${shape}</svg>`,
    };
  }
  return html`<${Squares} ...${props} kind="tictactoe" look=${look} />`;
}

/** @param {BoardProps} props */
export function Sudoku(props) {
  const givens = rowsOf(props.start ?? props.state);
  /** @param {Square} square */
  function look({ x, y, value }) {
    const box = `${x % 3 === 2 ? "box-right" : ""} ${y % 3 === 2 ? "box-bottom" : ""}`;
    return Number(value) > 0
      ? { kind: `${box} ${givens[y][x] === value ? "given" : "entered"}`, says: value, content: value }
      : { kind: box, says: "empty" };
  }
  return html`<${Squares} ...${props} kind="sudoku" look=${look} />`;
}

/** The rows as they come, and whatever else the position holds as text. @param {BoardProps} props */
export function Plain(props) {
  /** @param {Square} square */
  const look = ({ value }) => ({
    kind: value.length > 2 ? "long" : "",
    says: value,
    content: value === "." ? "" : value,
  });
  const rest = Object.entries(props.state)
    .filter(([key]) => key !== "board")
    .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  return html`
    <${Squares} ...${props} kind="plain" look=${look} />
    ${rest.length > 0 && html`<${Figures} items=${rest} />`}`;
}
