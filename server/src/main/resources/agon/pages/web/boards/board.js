// Picks the board for a game. A board draws what the server sends and offers the moves that it lists: it has no rules.

import { html } from "htm/preact";
import { Name } from "report/parts.js";
import { Isolation } from "./isolation.js";
import { Jugs } from "./jugs.js";
import { Plain, Sudoku, TicTacToe } from "./marks.js";
import { Sliding, Twenty48 } from "./tiles.js";

/** @import { BoardProps } from "../types.js" */

/** @type {Map<string, (props: BoardProps) => unknown>} */
const BOARDS = new Map(
  Object.entries({
    isolation: Isolation,
    tictactoe: TicTacToe,
    2048: Twenty48,
    sliding: Sliding,
    jugs: Jugs,
    sudoku: Sudoku,
  }),
);

/** @param {string} spec */
export const gameName = (spec) => spec.split(":")[0];

/** @param {BoardProps} props */
export function Board(props) {
  return html`<${BOARDS.get(gameName(props.game)) ?? Plain} ...${props} />`;
}

/** The mark of a seat, as its board shows it. @param {{game: string, seat: number}} props */
export function Seat({ game, seat }) {
  const mark = gameName(game) === "tictactoe" ? "XO"[seat] : seat;
  return html`<span class="seat seat-${seat}" title="Seat ${seat}">${mark}</span>`;
}

/** @param {{game: string, seat: number, name: string, href?: string}} props */
export function SeatName({ game, seat, name, href }) {
  return html`<span class="seated"><${Seat} game=${game} seat=${seat} /><${Name} text=${name} href=${href} /></span>`;
}
