// A formula's editor. The server's own parser finds the mistakes.

import { html, useRef } from "htm/preact";
import { url } from "../address.js";
import { capitalised } from "../controls.js";
import { useData } from "../server.js";

/** @import { Changed, Game, Mistake } from "../types.js" */

/** The formula travels in a URL. */
const LONGEST = 1000;

/** @type {(game: Game, formula: string) => Mistake | undefined} */
export function useMistake(game, formula) {
  return useData(url("/formula", { game: game.spec, text: formula })).data?.mistake ?? undefined;
}

/** @param {{game: Game, formula: string, mistake?: Mistake, onEdit: (formula: string) => void}} props */
export function Editor({ game, formula, mistake, onEdit }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  /** @type {(text: string, from?: number, to?: number) => void} */
  const insert = (text, from, to) => {
    const area = /** @type {HTMLTextAreaElement} */ (field.current);
    area.setRangeText(text, from ?? area.selectionStart, to ?? area.selectionEnd, "end");
    area.focus();
    onEdit(area.value);
  };
  const { from, to } = mistake ?? { from: formula.length, to: formula.length };
  // A text area can't underline a part of its text, so a copy that lies exactly behind it does.
  const copy = [
    formula.slice(0, from),
    mistake && html`<mark>${formula.slice(from, to) || " "}</mark>`,
    formula.slice(to),
    " ",
  ];
  return html`
    <div class="field">
      <label for="formula">Formula</label>
      <div class="editor">
        <div aria-hidden="true">${copy}</div>
        <textarea id="formula" ref=${field} rows="1" maxlength=${LONGEST} value=${formula} spellcheck=${false}
          autocapitalize="off" aria-invalid=${Boolean(mistake)} aria-describedby="mistake"
          onInput=${(/** @type {Changed} */ event) => onEdit(event.target.value)} />
      </div>
      <p id="mistake" class=${mistake ? "verdict bad" : "verdict good"} role="status">
        ${mistake ? `✗ ${capitalised(mistake.message)} at column ${from + 1}.` : "✓ No mistakes."}
        ${
          mistake?.suggestion &&
          html`
          <button type="button" class="link" onClick=${() => insert(mistake.suggestion ?? "", from, to)}>
            Use ${mistake.suggestion}
          </button>`
        }
      </p>
    </div>
    <div class="chips" role="group" aria-label="Features to insert">
      ${game.features.map(
        (name) => html`<button type="button" class="code" onClick=${() => insert(name)}>${name}</button>`,
      )}
    </div>`;
}
