// Draws a position with its game's own script. A board shows what the server sends, and has no rules.

import { html, useEffect, useErrorBoundary, useState } from "htm/preact";
import { Name } from "report/parts.js";
import { Plain } from "./plain.js";

/** @import { BoardProps, Drawing } from "./types.js" */

/** By the game's name. @type {Map<string, {arrival: Promise<void>, drawing?: Drawing}>} */
const loads = new Map();

/** @param {string} spec */
export const gameName = (spec) => spec.split(":")[0].trim().toLowerCase();

/** Fetches a game's script and styles, once. A script that fails leaves the plain board. @param {string} name */
function load(name) {
  const known = loads.get(name);
  if (known) return known;
  const path = `/assets/games/${encodeURIComponent(name)}`;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${path}.css` });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  document.head.append(link);
  const script = import(`${path}.js`).catch((failure) => {
    console.error(failure);
    return {};
  });
  /** @type {{arrival: Promise<void>, drawing?: Drawing}} */
  const started = { arrival: Promise.all([script, styled]).then(([drawing]) => void (started.drawing = drawing)) };
  loads.set(name, started);
  return started;
}

/** Undefined until the script has arrived. @param {string} game */
function useDrawing(game) {
  const { arrival, drawing } = load(gameName(game));
  const [, redraw] = useState({});
  useEffect(() => void (drawing ?? arrival.then(() => redraw({}))), [arrival]);
  return drawing;
}

/** @param {BoardProps} props */
export function Board(props) {
  const drawing = useDrawing(props.game);
  const [failure] = useErrorBoundary((error) => console.error(error));
  return drawing && html`<${(!failure && drawing.Board) || Plain} ...${props} />`;
}

/** The mark of a seat, as its board shows it. @param {{game: string, seat: number}} props */
export function Seat({ game, seat }) {
  const mark = useDrawing(game)?.seatMarks?.[seat] ?? seat;
  return html`<span class="seat seat-${seat}" title="Seat ${seat}">${mark}</span>`;
}

/** @param {{game: string, seat: number, name: string, href?: string}} props */
export function SeatName({ game, seat, name, href }) {
  return html`<span class="seated"><${Seat} game=${game} seat=${seat} /><${Name} text=${name} href=${href} /></span>`;
}
