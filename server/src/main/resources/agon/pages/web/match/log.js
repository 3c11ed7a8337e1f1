// What a bot wrote during a match, for the holder of its token.

import { html, useState } from "htm/preact";
import { whole } from "report/figures.js";
import { Card } from "report/parts.js";
import { instead, Problem, TokenField } from "../controls.js";
import { token, useData } from "../server.js";

/** @import { Loaded, Match, OwnLog } from "../types.js" */

/** @typedef {{match: Match, stepOfPly: number[], at: number, go: (step: number) => void}} Props */

/** @param {Props} props */
export function Log(props) {
  const [bearer, setBearer] = useState(token("admin") || token("bot"));
  /** @type {Loaded<OwnLog>} */
  const { data: log, error } = useData(bearer && `/matches/${props.match.id}/log`, false, bearer);
  if (log?.seats.length) {
    return html`<${Entries} ...${props} entries=${log.entries} />`;
  }
  return html`
    <details class="card ask-log" open=${Boolean(error)}>
      <summary>Is one of these your bot? Read its log</summary>
      <form class="stack" onSubmit=${instead(() => setBearer(token("bot")))}>
        <div class="fields"><${TokenField} kind="bot" /><button>Show</button></div>
        ${log && html`<p class="hint">The bot with this token did not play in this match.</p>`}
        <${Problem} error=${error} />
      </form>
    </details>`;
}

/** What the bot last wrote, up to the move that is shown. @param {Props & {entries: OwnLog["entries"]}} props */
function Entries({ match, stepOfPly, at, go, entries }) {
  // What it wrote after the last move, as when it crashed, goes with the last position.
  const steps = entries.map(({ ply }) => stepOfPly[ply] ?? match.count - 1);
  const shown = steps.findLast((step) => step <= at);
  /** @type {(label: string, step: number | undefined) => unknown} */
  const jump = (label, step) =>
    html`<button disabled=${step === undefined} onClick=${() => go(step ?? at)}>${label}</button>`;
  const tools = [
    jump(
      "Earlier",
      steps.findLast((step) => step < (shown ?? 0)),
    ),
    jump(
      "Later",
      steps.find((step) => step > at),
    ),
  ];
  const nothing =
    entries.length > 0 ? "It had written nothing yet." : "It wrote nothing, or later matches have displaced its log.";
  return html`
    <${Card} title="Log" tools=${entries.length > 0 && tools}>
      <div class="body log">
        ${shown === undefined && html`<p class="hint">${nothing}</p>`}
        ${entries
          .filter((_, i) => steps[i] === shown)
          .map(
            ({ ply, seat, text }) => html`
            <h3>
              <bdi>${match.players[seat]}</bdi>,${" "}
              ${ply < match.plies ? `for move ${whole(ply + 1)}` : "after the last move"}
            </h3>
            <pre tabindex="0">${text}</pre>`,
          )}
      </div>
    <//>`;
}
