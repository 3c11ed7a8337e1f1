// 2048: the score, and tiles that are coloured by their rank.

import { html } from "htm/preact";
import { Steered } from "boards/tiles.js";
import { whole } from "report/figures.js";

/** @import { BoardProps } from "boards/types.js" */
/** @import { Square } from "boards/squares.js" */

/** Tiles from 2 to this power upwards share a colour. */
const LAST_RANK = 13;

/** @param {BoardProps} props */
export function Board(props) {
  /** @param {Square} square */
  function look({ value }) {
    if (value === "0") return { says: "empty" };
    const rank = Math.min(Math.log2(Number(value)), LAST_RANK);
    return {
      says: value,
      content: html`<b key=${value} class="tile rank-${rank} digits-${value.length}">${value}</b>`,
    };
  }
  return html`
    <p class="points"><span>Score</span> <b>${whole(Number(props.state.score))}</b></p>
    <${Steered} ...${props} kind="tiles twenty48" look=${look} />`;
}
