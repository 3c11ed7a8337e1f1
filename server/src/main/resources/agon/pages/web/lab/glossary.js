// What each word of a formula means.

import { html } from "htm/preact";
import { points } from "report/figures.js";

/** @import { Game, Named, Position } from "../types.js" */

/** Those of agon.formula.Operation. @type {Named[]} */
const OPERATIONS = [
  { name: "+ - * / ^", summary: "Arithmetic, in which ^ is a power." },
  { name: "< <= > >= == !=", summary: "1 for true and 0 for false, so that * serves as “and”." },
  { name: "if(test, a, b)", summary: "b if the test is 0, and otherwise a." },
  { name: "min(a, b), max(a, b)", summary: "The least and the greatest of two values or more." },
  { name: "abs(x), sqrt(x), log(x)", summary: "The size, the square root and the natural logarithm." },
];

/** @param {{game: Game, position?: Position}} props */
export function Glossary({ game, position }) {
  /** @type {(title: string, words: Named[], values?: Record<string, number>) => unknown} */
  const section = (title, words, values = {}) =>
    words.length > 0 &&
    html`
    <section>
      <h3>${title}</h3>
      <dl>
        ${words.map(
          ({ name, summary }) => html`
          <dt class="code">${name}</dt>
          <dd class="value">${values[name] !== undefined && points(values[name])}</dd>
          <dd>${summary}</dd>`,
        )}
      </dl>
    </section>`;
  return html`
    <details class="glossary">
      <summary>What the features and functions mean</summary>
      <div>
        ${section("Features, with their values on the board below", game.features, position?.features)}
        ${section("Heuristics, which a formula can name too", game.heuristics)}
        ${section("Operators and functions", OPERATIONS)}
      </div>
    </details>`;
}
