// A formula's editor. The server's own parser finds the mistakes.

import { html, useRef, useState } from "htm/preact";
import { whole } from "report/figures.js";
import { capitalised } from "../controls.js";

/** @import { Changed, Checked, Game, Loaded } from "../types.js" */

/** The parser's own limit. A longer text is kept out of the address, which it could make too long to ask for. */
const LONGEST = 4000;

/** @param {{game: Game, formula: string, checked: Loaded<Checked>, onEdit: (formula: string) => void}} props */
export function Editor({ game, formula, checked, onEdit }) {
  const [refused, setRefused] = useState({ length: 0 });
  /** @param {string} text */
  const edit = (text) => {
    setRefused({ length: text.length > LONGEST ? text.length : 0 });
    if (text.length <= LONGEST) onEdit(text);
  };
  const mistake = checked.data?.mistake;
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  /** @type {(text: string, from?: number, to?: number) => void} */
  const insert = (text, from, to) => {
    const area = /** @type {HTMLTextAreaElement} */ (field.current);
    area.setRangeText(text, from ?? area.selectionStart, to ?? area.selectionEnd, "end");
    area.focus();
    edit(area.value);
  };
  const { from, to } = mistake ?? { from: formula.length, to: formula.length };
  // A text area can't underline a part of its text, so a copy that lies exactly behind it does.
  const copy = [
    formula.slice(0, from),
    mistake && html`<mark>${formula.slice(from, to) || " "}</mark>`,
    formula.slice(to),
    " ",
  ];
  const [tone, verdict] = verdictOn(checked, refused.length);
  return html`
    <div class="field">
      <label for="formula">Formula</label>
      <div class="editor">
        <div aria-hidden="true">${copy}</div>
        <textarea id="formula" ref=${field} rows="1" value=${formula} spellcheck=${false}
          autocapitalize="off" aria-invalid=${Boolean(mistake)} aria-describedby="mistake"
          onInput=${(/** @type {Changed} */ event) => edit(event.target.value)} />
      </div>
      <p id="mistake" class="verdict ${tone}" role="status">
        ${verdict}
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
        ({ name, summary }) => html`
        <button type="button" class="code" title=${summary} onClick=${() => insert(name)}>${name}</button>`,
      )}
    </div>`;
}

/** @type {(checked: Loaded<Checked>, refusedLength: number) => [tone: string, text: string]} */
function verdictOn({ data, error }, refusedLength) {
  if (refusedLength > 0) {
    return [
      "bad",
      `✗ A formula may have ${whole(LONGEST)} characters, not ${whole(refusedLength)}, so it is unchanged.`,
    ];
  }
  if (!data) return ["", error ? `It has not been checked. ${capitalised(error)}` : "Checking…"];
  return data.mistake
    ? ["bad", `✗ ${capitalised(data.mistake.message)} at column ${data.mistake.from + 1}.`]
    : ["good", "✓ No mistakes."];
}
