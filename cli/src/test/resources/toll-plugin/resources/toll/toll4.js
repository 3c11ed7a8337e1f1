import { html } from "htm/preact";
import { Squares } from "boards/squares.js";

export const seatMarks = ["♠", "♥"];

/** Fails on purpose in a game of nine turns. @param {import("boards/types.js").BoardProps} props */
export function Board(props) {
  if (props.game.includes("turns=9")) throw new Error("a fault in the drawing");
  /** @param {{value: string}} square */
  const look = ({ value }) => ({ says: `${value} coins`, content: value });
  return html`<${Squares} ...${props} kind="toll4" look=${look} />`;
}
