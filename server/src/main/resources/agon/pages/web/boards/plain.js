// The board of a game that brings no drawing of its own. It goes by two optional hints in the position: "marks", what
// stands for each seat's pieces, and "squares", the squares that are picked to make each move.

import { html, useRef, useState } from "htm/preact";
import { Figures } from "report/parts.js";
import { nameOf, rowsOf, Squares } from "./squares.js";
import { DIRECTIONS, Steered } from "./tiles.js";

/** @import { BoardProps, View } from "./types.js" */
/** @import { Look, Square } from "./squares.js" */

const LETTERS = 26;

/** Stands for picking a square, among the moves that the grid is given. No move starts with a space. */
const PICK = " ";

/** The seat whose piece a square shows, or -1. @param {View} state @param {string} value */
function ownerOf({ marks }, value) {
  const isAmong = (/** @type {unknown} */ own) =>
    (typeof own === "string" ? [own, ...own] : [own].flat()).map(String).includes(value);
  return Array.isArray(marks) ? marks.findIndex(isAmong) : -1;
}

/** The squares to pick for a move, in order: those of the hint, or else those in its name, as in a2-b3. */
const pathOf = (/** @type {View} */ { squares }, /** @type {string} */ move) => {
  const hint = Object.hasOwn(Object(squares), move) ? Object(squares)[move] : undefined;
  return hint === undefined ? (move.toLowerCase().match(/[a-z]\d+/g) ?? []) : [hint].flat().map(String);
};

/** @param {unknown} value @returns {string} */
function spelled(value) {
  if (Array.isArray(value)) return value.map(spelled).join(", ");
  if (typeof value !== "object") return String(value);
  return Object.entries(value ?? {})
    .map(([key, inner]) => `${key} ${spelled(inner)}`)
    .join(", ");
}

/** @param {BoardProps} props */
export function Plain(props) {
  const { state, legal = [], onMove } = props;
  const rows = rowsOf(state);
  const names = new Set(rows.flatMap((row, y) => row.map((_, x) => nameOf(x, y))));
  // A choice that is half made lapses when the position changes.
  const [choice, setChoice] = useState({ state, picked: /** @type {string[]} */ ([]) });
  const picked = choice.state === state ? choice.picked : [];
  // Nothing is legal between turns, and the arrows must not come and go.
  const isSteered = useRef(false);
  if (legal.length > 0) isSteered.current = legal.every((move) => Object.hasOwn(DIRECTIONS, move));

  const paths = legal.map((move) => ({ move, path: pathOf(state, move) }));
  // The grid has its own way to choose what goes on a square, as in 5@d4.
  const pickable = paths.filter(
    ({ move, path }) => path.length > 0 && path.every((name) => names.has(name)) && !/^[^@]+@[a-z]\d+$/.test(move),
  );
  const after = (/** @type {string[]} */ start) =>
    pickable.filter(({ path }) => start.every((name, index) => path[index] === name));
  const next = new Set(after(picked).flatMap(({ path }) => path[picked.length] ?? []));
  const offered = [
    ...[...new Set([...next, ...pickable.map(({ path }) => path[0])])].map((name) => PICK + name),
    // Where several moves have the same squares, or one goes on from another, buttons settle which is meant.
    ...after(picked).flatMap(({ move, path }) => (path.length === picked.length ? move : [])),
    ...paths.flatMap((one) => (pickable.includes(one) ? [] : one.move)),
  ];

  /** @param {string} move */
  function choose(move) {
    if (!move.startsWith(PICK)) return onMove?.(move);
    const name = move.slice(PICK.length);
    const longer = next.has(name) ? [...picked, name] : name === picked[0] ? [] : [name];
    const [only, ...others] = after(longer);
    if (others.length === 0 && only?.path.length === longer.length) onMove?.(only.move);
    else setChoice({ state, picked: longer });
  }

  /** @param {string} move */
  const targetOf = (move) =>
    move.startsWith(PICK) ? move.slice(PICK.length) : move.includes("@") ? move.split("@")[1] : "";

  /** @param {Square} square @returns {Look} */
  function look({ name, value }) {
    const owner = ownerOf(state, value);
    const isFree = owner < 0 && /^[. ]?$/.test(value);
    const isWall = owner < 0 && value === "#";
    const choosing = picked.includes(name) ? "picked" : picked.length > 0 && !next.has(name) ? "aside" : "";
    return {
      kind: `${isWall ? "wall" : value.length > 2 ? "long" : ""} ${choosing}`,
      says: isFree ? "free" : isWall ? "blocked" : value,
      content: isFree || isWall ? "" : owner < 0 ? value : html`<span class="token seat-${owner}">${value}</span>`,
    };
  }

  const kind = `plain ruled dotted ${rows.every((row) => row.length <= LETTERS) ? "labelled" : ""}`;
  const rest = Object.entries(state)
    .filter(([key]) => !["board", "marks", "squares"].includes(key))
    .map(([key, value]) => [key, spelled(value)]);
  return html`
    ${
      isSteered.current && pickable.length === 0
        ? html`<${Steered} ...${props} kind=${kind} look=${look} />`
        : html`
          <${Squares} ...${props} kind=${kind} look=${look} legal=${offered} onMove=${onMove && choose}
            targetOf=${targetOf} />`
    }
    ${rest.length > 0 && html`<${Figures} items=${rest} />`}`;
}
