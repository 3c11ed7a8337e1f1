// The board of a game that brings no drawing of its own.

import { html } from "htm/preact";
import { Figures } from "report/parts.js";
import { Squares } from "./squares.js";

/** @import { BoardProps } from "./types.js" */
/** @import { Square } from "./squares.js" */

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
    <${Squares} ...${props} kind="plain ruled labelled dotted" look=${look} />
    ${rest.length > 0 && html`<${Figures} items=${rest} />`}`;
}
