// What boards of squares share: the grid, its coordinates, and choosing a move by mouse, touch or keyboard.

import { html, useRef, useState } from "htm/preact";
import { useKeys } from "../controls.js";
import { useTypeAhead } from "./typeahead.js";

/** @import { ComponentChildren } from "preact" */
/** @import { BoardProps, View } from "./types.js" */

/**
 * @typedef {{x: number, y: number, name: string, value: string, isChanged: boolean}} Square
 * @typedef {{kind?: string, says: string, content?: ComponentChildren}} Look "says" is for those who can't see it
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Rows of text, whether the game sends strings or lists. @param {View | undefined} state */
export const rowsOf = (state) => (state?.board ?? []).map((row) => Array.from(row, (value) => `${value ?? ""}`));

/** @param {number} x */
const letter = (x) => String.fromCharCode(97 + x);

/** @type {(x: number, y: number) => string} */
export const nameOf = (x, y) => letter(x) + (y + 1);

/** @param {string} name */
export const placeOf = (name) => ({ x: name.charCodeAt(0) - 97, y: Number(name.slice(1)) - 1 });

/** Such as "d4" for d4 itself and for 5@d4. @param {string} move */
const squareOf = (move) => move.slice(move.indexOf("@") + 1);

/** Whether a square's moves also say what to put there. @param {string[]} moves */
const hasChoice = (moves) => moves.some((move) => move.indexOf("@") > 0);

/**
 * @param {BoardProps & {kind: string, look: (square: Square) => Look, targetOf?: (move: string) => string,
 *   steered?: string[], whyNot?: (move: string) => string | undefined, children?: ComponentChildren}} props "kind" is
 *   the board's CSS classes, "targetOf" names the square that is picked to make a move, "steered" are moves that have
 *   keys and buttons of their own, and "whyNot" says why a move that was typed, such as 5@d4, is not legal
 */
export function Squares(props) {
  const {
    state,
    before,
    legal = [],
    onMove,
    ownsKeys,
    kind,
    look,
    targetOf = squareOf,
    steered,
    whyNot,
    children,
  } = props;
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const [cursor, setCursor] = useState("a1");
  const [rows, old] = [rowsOf(state), rowsOf(before)];
  const width = Math.max(1, ...rows.map((row) => row.length));
  const squares = rows.flatMap((row, y) =>
    row.map((value, x) => ({ x, y, value, name: nameOf(x, y), isChanged: (old[y]?.[x] ?? value) !== value })),
  );
  const names = new Set(squares.map(({ name }) => name));
  /** @param {string} name */
  const movesAt = (name) => legal.filter((move) => targetOf(move) === name);
  /** @param {string} name */
  const focus = (name) => /** @type {HTMLElement | null} */ (grid.current?.querySelector(`[name="${name}"]`))?.focus();

  const [refused, setRefused] = useState({ cursor, text: "" });
  const type = useTypeAhead(props, (move) => setRefused({ cursor, text: whyNot?.(move) ?? "" }));
  useKeys((key, { repeat }) => {
    const hasFocus = grid.current?.contains(document.activeElement);
    if (!onMove || !(hasFocus || ownsKeys) || steered) return undefined;
    const typed = `${key}@${cursor}`;
    if (legal.includes(typed) || (whyNot && /^[a-z\d]$/.test(key))) {
      return () => {
        setRefused({ cursor, text: "" });
        type(typed, repeat);
      };
    }
    const [{ x, y }, step] = [placeOf(cursor), ARROWS[key]];
    return step && (() => focus(hasFocus ? nameOf(x + step[0], y + step[1]) : cursor));
  });

  /** @param {Square} square */
  function draw(square) {
    const { x, y, name } = square;
    const { kind: own = "", says, content } = look(square);
    const moves = movesAt(name);
    const shared = {
      class: `square ${own} ${(x + y) % 2 ? "odd" : ""} ${square.isChanged ? "changed" : ""}`,
      style: { gridArea: `${y + 1} / ${x + 1}` },
      "aria-label": `${name}: ${says}`,
      "data-column": y === rows.length - 1 ? letter(x) : undefined,
      "data-row": x === 0 ? y + 1 : undefined,
    };
    const pick = () => (moves.length === 1 && !hasChoice(moves) ? onMove?.(moves[0]) : setCursor(name));
    return onMove
      ? html`
        <button key=${name} ...${shared} type="button" name=${name} tabindex=${name === cursor ? 0 : -1}
          aria-disabled=${moves.length === 0} aria-pressed=${hasChoice(moves) ? name === cursor : undefined}
          onFocus=${() => setCursor(name)} onClick=${pick}>${content}</button>`
      : html`<div key=${name} ...${shared} role="img">${content}</div>`;
  }

  const refusal = refused.cursor === cursor && refused.text;
  const choices = hasChoice(movesAt(cursor)) ? movesAt(cursor) : [];
  const others = legal.filter((move) => !names.has(targetOf(move)) && !steered?.includes(move));
  return html`
    <div class="board ${kind}" style=${{ "--columns": `${width}`, "--rows": `${Math.max(1, rows.length)}` }}>
      ${
        rows.length > 0 &&
        html`<div class="squares" role="group" aria-label="Board" ref=${grid}>${squares.map(draw)}${children}</div>`
      }
    </div>
    <${MoveButtons} moves=${choices} onMove=${onMove} labelOf=${(/** @type {string} */ move) => move.split("@")[0]} />
    <${MoveButtons} moves=${others} onMove=${onMove} />
    ${refusal && html`<p class="notice error refused" role="alert">${refusal}</p>`}`;
}

/**
 * For moves that no square stands for.
 * @param {{moves: string[], onMove?: (move: string) => void, labelOf?: (move: string) => string}} props
 */
export function MoveButtons({ moves, onMove, labelOf = (move) => move }) {
  return (
    onMove &&
    html`
      <div class="choices" role="group" aria-label="Moves">
        ${moves.map(
          (move) => html`
          <button key=${move} type="button" name=${move} onClick=${() => onMove(move)}>${labelOf(move)}</button>`,
        )}
      </div>`
  );
}
