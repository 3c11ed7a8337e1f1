// Isolation: pieces that glide over the squares, and a line for the last move.

import { html } from "htm/preact";
import { placeOf, rowsOf, Squares } from "boards/squares.js";

/** @import { BoardProps, View } from "boards/types.js" */

/** Outlines on a grid of 100. */
const QUEEN =
  "M29 76 18 36l17 17 2-28 13 25 13-25 2 28 17-17-11 40 4 4v5H25v-5z" +
  ["18 30", "37 19", "63 19", "82 30"].map((tip) => `M${tip}a5 5 0 1 1-.1 0z`).join("");
const KNIGHT = "M30 84c0-15 13-20 18-36-6 1-11 4-16 10-5 3-14-2-13-8l14-23 3-13 9 8c26 1 35 27 32 62z";

/** @param {View | undefined} state */
const positionsOf = (state) => /** @type {(string | null)[]} */ (state?.positions ?? []);

/** @param {BoardProps} props */
export function Board(props) {
  const { game, state, before } = props;
  const rows = rowsOf(state);
  const isKnight = game.includes("piece=knight");
  /** @param {string} name */
  const centre = (name) => `${100 * placeOf(name).x + 50} ${100 * placeOf(name).y + 50}`;
  const trails = positionsOf(state).map((to, seat) => {
    const from = positionsOf(before)[seat];
    return from && to && from !== to && html`<path class="trail seat-${seat}" d="M${centre(from)}L${centre(to)}" />`;
  });
  // The rules take a piece off the board once it is out. It is drawn one last time, to show where it was trapped.
  const places = positionsOf(state).map((name, seat) => name ?? positionsOf(before)[seat]);
  const pieces = places.map(
    (name, seat) =>
      name &&
      html`
        <g key=${seat} class="piece seat-${seat} ${positionsOf(state)[seat] ? "" : "out"}"
          style=${{ translate: `${100 * placeOf(name).x}px ${100 * placeOf(name).y}px` }}>
          <path d=${isKnight ? KNIGHT : QUEEN} />
          <text x=${isKnight ? 59 : 50} y="77">${seat}</text>
        </g>`,
  );
  /** @param {{name: string, value: string}} square */
  function look({ name, value }) {
    if (value !== "#") return { says: value === "." ? "free" : `seat ${value}` };
    return places.includes(name)
      ? { kind: "trapped", says: `seat ${places.indexOf(name)}, out` }
      : { kind: "blocked", says: "blocked" };
  }
  return html`
    <${Squares} ...${props} kind="isolation labelled dotted" look=${look}>
      <svg viewBox="0 0 ${100 * rows[0].length} ${100 * rows.length}" aria-hidden="true"><g>${trails}</g>${pieces}</svg>
    <//>`;
}
