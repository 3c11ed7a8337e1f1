// Draws a position with its game's own script. A board shows what the server sends, and has no rules.

import { html, useErrorBoundary } from "htm/preact";
import { Name } from "report/parts.js";
import { Plain } from "./plain.js";

/** @import { BoardProps, Drawing } from "./types.js" */

/** The document links to a style sheet for each game, and the game's script has the same name. */
const sheets = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[data-game]"));

/** By the game's name. A script that fails to load leaves its game the plain board. @type {Map<string, Drawing>} */
const drawings = new Map();
await Promise.all(
  Array.from(sheets, ({ dataset }) =>
    import(`games/${dataset.game}.js`).then(
      (drawing) => drawings.set(decodeURIComponent(dataset.game ?? ""), drawing),
      console.error,
    ),
  ),
);

/** @param {string} spec */
export const gameName = (spec) => spec.split(":")[0].trim().toLowerCase();

/** @param {BoardProps} props */
export function Board(props) {
  const [failure] = useErrorBoundary(console.error);
  return html`<${(!failure && drawings.get(gameName(props.game))?.Board) || Plain} ...${props} />`;
}

/** The mark of a seat, as its board shows it. @param {{game: string, seat: number}} props */
export function Seat({ game, seat }) {
  const mark = drawings.get(gameName(game))?.seatMarks?.[seat] ?? seat;
  return html`<span class="seat seat-${seat}" title="Seat ${seat}">${mark}</span>`;
}

/** @param {{game: string, seat: number, name: string, href?: string}} props */
export function SeatName({ game, seat, name, href }) {
  return html`<span class="seated"><${Seat} game=${game} seat=${seat} /><${Name} text=${name} href=${href} /></span>`;
}
