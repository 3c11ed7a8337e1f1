// The lab: write a heuristic, race it, and look inside a search.

import { html } from "htm/preact";
import { url, useParam, useTitle } from "../address.js";
import { gameName } from "../boards/board.js";
import { GamePicker, Missing, Problem, TokenField } from "../controls.js";
import { useData } from "../server.js";
import { Race } from "./race.js";
import { Search } from "./search.js";

/** @import { About, Game, Loaded } from "../types.js" */

/** Stands for the game's own formula until one is typed, which an empty text can't, since it may be typed too. */
const UNTOUCHED = "\0";

export function Lab() {
  const [picked, setSpec] = useParam("game");
  const [typed, setFormula] = useParam("formula", UNTOUCHED);
  const [race, setRace] = useParam("race");
  const [moves, setMoves] = useParam("moves");
  const [position, setPosition] = useParam("position");
  /** @type {About | undefined} */
  const about = useData("/about").data;
  const spec = picked || (about?.defaultGame ?? "");
  /** @type {Loaded<Game>} */
  const { data: game, error } = useData(spec && url("/game", { game: spec }));
  useTitle("Lab");
  if (!about) {
    return html`<${Missing} />`;
  }
  /** @param {string} other */
  const changeGame = (other) => {
    if (gameName(other) !== gameName(spec)) setFormula(UNTOUCHED);
    [setRace, setMoves, setPosition].forEach((set) => set(""));
    setSpec(other);
  };
  const formula = typed === UNTOUCHED ? game?.formula : typed;
  return html`
    <header class="heading">
      <h1>Lab</h1>
      <div class="fields">
        <${GamePicker} about=${about} spec=${spec} full=${game?.spec} onPick=${changeGame} />
        ${!about.mayAdminister && html`<${TokenField} kind="admin" />`}
      </div>
    </header>
    <${Problem} error=${error} />
    ${
      game &&
      html`
      <${Race} key="race ${game.spec}" ...${{ game, formula, setFormula, race, setRace }} />
      <${Search} key="search ${game.spec}" ...${{ game, formula, moves, setMoves, position, setPosition }} />`
    }`;
}
