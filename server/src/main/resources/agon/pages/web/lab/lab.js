// The lab: write a heuristic, race it, and look inside a search. All of its state is in the address.

import { html, useState } from "htm/preact";
import { Card } from "report/parts.js";
import { url, useQuery, useTitle } from "../address.js";
import { GamePicker, Missing, Problem, TokenField } from "../controls.js";
import { token, useData } from "../server.js";
import { Editor } from "./editor.js";
import { Glossary } from "./glossary.js";
import { Race } from "./race.js";
import { Search, useSearch } from "./search.js";

/** @import { About, Checked, Game, Loaded } from "../types.js" */

export function Lab() {
  const { values, change } = useQuery();
  /** @type {Loaded<About>} */
  const { data: about, ...state } = useData("/about");
  const spec = values.game || (about?.defaultGame ?? "");
  /** @type {Loaded<Game>} */
  const { data: game, error } = useData(spec && url("/game", { game: spec }));
  const kind = token("admin") ? "admin" : "bot";
  const [bearer, setBearer] = useState(token(kind));
  useTitle("Lab");
  if (!about) {
    return html`<${Missing} ...${state} />`;
  }
  /**
   * Another game from the list starts afresh. Typed rules keep all the work, since they may only be mistyped.
   * @param {string} other
   */
  const pickGame = (other) =>
    change({ ...Object.fromEntries(Object.keys(values).map((name) => [name, undefined])), game: other });
  return html`
    <header class="heading">
      <h1>Lab</h1>
      <div class="fields" onChange=${() => setBearer(token(kind))}>
        <${GamePicker} about=${about} spec=${spec} full=${game?.spec} onPick=${pickGame}
          onType=${(/** @type {string} */ rules) => change({ game: rules, tree: undefined })} />
        ${!about.mayAdminister && html`<${TokenField} kind=${kind} />`}
      </div>
    </header>
    <${Problem} error=${error} />
    ${game && html`<${Workbench} game=${game} bearer=${bearer} />`}`;
}

/** @param {{game: Game, bearer: string}} props */
function Workbench({ game, bearer }) {
  const { values, change } = useQuery();
  const formula = values.formula ?? game.formula;
  /** @type {Loaded<Checked>} */
  const checked = useData("/formula", false, "", { game: game.spec, formula });
  const search = useSearch(game, formula, bearer);
  /** @param {string} text */
  const edit = (text) => change({ formula: text === game.formula ? undefined : text, tree: undefined });
  return html`
    <${Card} title="Write a heuristic"
      hint=${game.scoring === "SOLVED" ? "It estimates the cost that is left" : "Higher is better for you"}>
      <div class="body stack">
        <${Editor} game=${game} formula=${formula} checked=${checked} onEdit=${edit} />
        <${Glossary} game=${game} position=${search.board.data} />
      </div>
    <//>
    <${Race} game=${game} formula=${formula} checked=${checked} bearer=${bearer} />
    ${game.searchers.length > 0 && html`<${Search} game=${game} checked=${checked} state=${search} />`}`;
}
