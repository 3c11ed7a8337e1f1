// Races a formula against bundled heuristics, as a small tournament.

import { html, useState } from "htm/preact";
import { Card } from "report/parts.js";
import { Findings } from "report/report.js";
import { measureOf } from "report/standings.js";
import { linksOf } from "../address.js";
import { Choice, instead, Problem } from "../controls.js";
import { useLive, useWork } from "../server.js";
import { Progress } from "../tournament.js";
import { Editor, useMistake } from "./editor.js";

/** @import { Report } from "report/types.js" */
/** @import { Game } from "../types.js" */

/** What agon.lab.Races calls the formula's agent. */
const OWN = "Your formula";

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {string} props.formula
 * @param {(formula: string) => void} props.setFormula
 * @param {string} props.race the ID of the latest race, or empty
 * @param {(id: string) => void} props.setRace
 */
export function Race({ game, formula, setFormula, race, setRace }) {
  const [rivals, setRivals] = useState(game.heuristics.slice(0, 4).map(({ name }) => name));
  const [nodes, setNodes] = useState("1000");
  const [rounds, setRounds] = useState("50");
  const mistake = useMistake(game, formula);
  const inputs = { game: game.spec, formula, rivals, nodes: Number(nodes), rounds: Number(rounds) };
  const work = useWork("/races", inputs, ({ id }) => setRace(`${id}`));
  /** @param {string} name */
  const toggle = (name) =>
    setRivals(rivals.includes(name) ? rivals.filter((other) => other !== name) : [...rivals, name]);
  return html`
    <${Card} title="Race a heuristic" hint="Every agent runs the same search on the same budget">
      <form class="body stack" onSubmit=${instead(work.start)}>
        <${Editor} game=${game} formula=${formula} mistake=${mistake} onEdit=${setFormula} />
        <div class="fields">
          <fieldset class="field wide">
            <legend>Against</legend>
            <div class="checks">
              ${game.heuristics.map(
                ({ name, summary }) => html`
                <label title=${summary}>
                  <input type="checkbox" name=${name} checked=${rivals.includes(name)}
                    onChange=${() => toggle(name)} /> ${name}
                </label>`,
              )}
            </div>
          </fieldset>
          <${Choice} label="Nodes a move" value=${nodes} options=${["100", "1000", "5000", "20000"]}
            onPick=${setNodes} />
          <${Choice} label="Rounds" value=${rounds} options=${["10", "50", "200", "500"]} onPick=${setRounds} />
          <button class="primary" disabled=${work.isBusy || Boolean(mistake) || rivals.length === 0}>Race</button>
        </div>
        <${Problem} error=${work.error} />
      </form>
    <//>
    ${race && html`<${Result} key=${race} id=${Number(race)} />`}`;
}

/** @param {{id: number}} props */
function Result({ id }) {
  /** @type {{data?: Report, error?: string}} */
  const { data: report, error } = useLive(`/tournaments/${id}`);
  const own = report?.standings.find((line) => line.name === OWN);
  if (!report || !own) {
    return html`<${Problem} error=${error} />`;
  }
  const { title, text, error: interval } = measureOf(own);
  const tense = { running: "So far", interrupted: "When the race was stopped" }[report.status] ?? "In the end";
  return html`
    <p class="notice result" data-status=${report.status}>
      <b>${title} ${text} ${interval}</b>
      ${tense}, your formula ranks ${own.rank} of ${report.standings.length}.${" "}
      ${own.elo !== undefined && "The field's mean is 0. "}
      <a href="/tournaments/${id}">Open the race</a>
    </p>
    <${Progress} report=${report} />
    <${Findings} report=${{ ...report, crosstable: undefined }} links=${linksOf(id)} />`;
}
