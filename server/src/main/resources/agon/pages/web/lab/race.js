// Races a formula against bundled heuristics, as a small tournament.

import { html, useEffect, useMemo, useState } from "htm/preact";
import { counted, percent, whole } from "report/figures.js";
import { Card } from "report/parts.js";
import { Findings } from "report/report.js";
import { measureOf } from "report/standings.js";
import { linksOf, useQuery } from "../address.js";
import { Choice, instead, Problem } from "../controls.js";
import { useData, useLive, useWork } from "../server.js";

/** @import { Report, Standing } from "report/types.js" */
/** @import { Checked, Entered, Game, Loaded, Race as Inputs } from "../types.js" */

/** What agon.lab.Races calls the formula's agent. */
const OWN = "Your formula";

const ROUNDS = [10, 50, 200, 500];
const FIRST_RIVALS = 4;

/** A link may ask for a number that the list lacks. @type {(usual: number[], chosen: number) => string[][]} */
const including = (usual, chosen) =>
  [...new Set([...usual, chosen])].sort((one, other) => one - other).map((number) => [`${number}`, whole(number)]);

/** @param {{game: Game, formula: string, checked: Loaded<Checked>, bearer: string}} props */
export function Race({ game, formula, checked, bearer }) {
  const { values, change } = useQuery();
  const names = game.rivals.map(({ name }) => name);
  const ticked = values.rivals?.split(",") ?? names.slice(0, FIRST_RIVALS);
  const rivals = names.filter((name) => ticked.includes(name));
  const nodes = Number(values.nodes) || game.nodes.usual;
  const rounds = Number(values.rounds) || ROUNDS[1];
  const inputs = { game: game.spec, formula, rivals, nodes, rounds };
  const work = useWork("/races", inputs, ({ id }) => change({ race: `${id}` }));
  /** @param {string} name */
  const toggle = (name) =>
    change({ rivals: names.filter((other) => rivals.includes(other) !== (other === name)).join() });
  const isPuzzle = game.scoring === "SOLVED";
  return html`
    <${Card} title="Race it"
      hint="Every agent runs the same search on the same budget. A race and its formula are public">
      <form class="body stack" onSubmit=${instead(work.start)}>
        <div class="fields">
          <fieldset class="field wide">
            <legend>Against</legend>
            <div class="checks">
              ${game.rivals.map(
                ({ name, summary }) => html`
                <label title=${summary}>
                  <input type="checkbox" name=${name} checked=${rivals.includes(name)}
                    onChange=${() => toggle(name)} /> ${name}
                </label>`,
              )}
            </div>
          </fieldset>
          <${Choice} label=${isPuzzle ? "Nodes a puzzle" : "Nodes a move"} value="${nodes}"
            options=${including(game.nodes.choices, nodes)}
            onPick=${(/** @type {string} */ picked) => change({ nodes: picked })} />
          <${Choice} label="Rounds" value="${rounds}" options=${including(ROUNDS, rounds)}
            onPick=${(/** @type {string} */ picked) => change({ rounds: picked })} />
          <button class="primary" disabled=${work.isBusy || Boolean(checked.data?.mistake) || rivals.length === 0}>
            Race
          </button>
        </div>
        <${Problem} error=${work.error} />
      </form>
    <//>
    ${
      values.race &&
      html`<${Result} key=${values.race} id=${Number(values.race)} bearer=${bearer}
        inputs=${{ ...inputs, formula: checked.data?.formula ?? formula }} />`
    }`;
}

/**
 * The standings are shown only while the form holds what the race was of.
 * @param {{id: number, inputs: Inputs, bearer: string}} props
 */
function Result({ id, inputs, bearer }) {
  const { change } = useQuery();
  /** @type {Loaded<Entered>} */
  const { data: entered, error } = useData(`/races/${id}`, false, bearer);
  /** @type {Report | undefined} */
  const report = useLive(entered && `/tournaments/${id}`).data;
  const stop = useWork(`/races/${id}/stop`, {});
  const endsAt = useMemo(() => performance.now() + 1000 * (entered?.secondsLeft ?? 0), [entered]);
  const own = report?.standings.find((line) => line.name === OWN);
  if (!entered || !report || !own) {
    return html`<${Problem} error=${error} />`;
  }
  const isRunning = report.status === "running";
  const stopButton = isRunning && entered.mayStop && html`<button onClick=${stop.start}>Stop</button>`;
  const { game, formula, rivals, nodes, rounds } = entered.race;
  if (JSON.stringify(entered.race) !== JSON.stringify(inputs)) {
    const restore = () =>
      change({ game, formula, rivals: rivals.join(), nodes: `${nodes}`, rounds: `${rounds}`, tree: undefined });
    return html`
      <div class="notice earlier">
        <p>The last race ${isRunning ? "is" : "was"} of <code>${formula}</code>, with the settings that it had then.</p>
        <button onClick=${restore}>Go back to it</button>
        ${stopButton}
      </div>`;
  }
  const { title, text, error: interval } = measureOf(own);
  const tense = { running: "So far", interrupted: "When the race was stopped" }[report.status] ?? "In the end";
  return html`
    <div class="notice result" data-status=${report.status}>
      <p>
        ${own.played > 0 && html`<b>${title} ${text} ${interval}</b>`}
        ${tense}, your formula ${placing(own, report)}.${" "}
        ${own.elo !== undefined && "The field's mean is 0. "}
        ${
          report.status === "interrupted" &&
          `It played ${whole(report.matches)} of ${whole(report.planned)} matches, and may last 2 minutes at most. `
        }
        <a href="/tournaments/${id}">Open the race</a>
      </p>
      ${stopButton}
    </div>
    <${Problem} error=${stop.error} />
    ${isRunning && html`<${Countdown} report=${report} endsAt=${endsAt} />`}
    <${Findings} report=${{ ...report, crosstable: undefined }} links=${linksOf(id)} />`;
}

/**
 * A table has to put equals in some order, so a rank alone could flatter.
 * @type {(own: Standing, report: Report) => string}
 */
function placing(own, { standings: all, status }) {
  if (own.played === 0) return "has not played";
  if (own.solved === 0) return "has solved no puzzle within its nodes";
  // Until the end, the agent that is a puzzle ahead of the others heads the table.
  if (own.solved !== undefined && status !== "finished") return `has solved ${counted(own.solved, "puzzle")}`;
  /** @param {Standing} line */
  const figures = (line) => [measureOf(line).text, line.meanCost, line.meanMoves, line.meanNodes].join();
  const level = all.filter((line) => line.played > 0 && figures(line) === figures(own));
  const others = level.filter((line) => line !== own).map(({ name }) => name);
  const place = `${level[0].rank} of ${all.length}`;
  return others.length === 0 ? `ranks ${place}` : `shares place ${place} with ${others.join(" and ")}`;
}

/** @param {{report: Report, endsAt: number}} props */
function Countdown({ report: { matches, planned }, endsAt }) {
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((endsAt - now) / 1000));
  return html`
    <div class="progress">
      <progress aria-label="Matches played" value=${matches} max=${planned} />
      <span>${percent(matches / planned)} · stops in ${counted(seconds, "second")} if not done</span>
    </div>`;
}
