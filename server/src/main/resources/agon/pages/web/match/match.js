// A match, live or replayed.

import { html, useLayoutEffect, useMemo, useRef } from "htm/preact";
import { brief, fixed, millis } from "report/figures.js";
import { Card, Status, Table, Version } from "report/parts.js";
import { playerUrl, url, useParam, useTitle } from "../address.js";
import { Board, SeatName } from "../boards/board.js";
import { instead, Missing } from "../controls.js";
import { scoreText } from "../matches.js";
import { Graphs } from "./graphs.js";
import { Log } from "./log.js";
import { Outcome } from "./outcome.js";
import { Review, SIGNS, useReview } from "./review.js";
import { Scrubber } from "./scrubber.js";
import { useSteps } from "./steps.js";

/** @import { JudgedMove, Match, Step } from "../types.js" */

/** A longer match lists only a block of moves around the current one: laying out 128 took half of each frame. */
const SHORT_MATCH = 128;
const BLOCK = 16;

const WITHHELD = "A bot has yet to play from this opening, so the moves will appear here once it has.";

/** @param {{id: number}} props */
export function MatchPage({ id }) {
  // With no move in the URL the page shows the last one, and so follows a live match.
  const [move, setMove] = useParam("move");
  const { match, error, steps, loaded } = useSteps(id, move !== "");
  const isOver = Boolean(match?.scores);
  const stepOfPly = useMemo(
    () => (isOver ? steps.slice(0, loaded).flatMap((step, index) => step?.moves.map(() => index) ?? []) : []),
    [isOver, loaded],
  );
  const review = useReview(match, stepOfPly);
  useTitle(match?.players.join(" – "));
  if (!match) {
    return html`<${Missing} error=${error} />`;
  }
  const { tournament } = match;
  const toTournament = html`<a href="/tournaments/${tournament}">Tournament ${tournament}</a>`;
  const last = match.count - 1;
  const at = /^\d+$/.test(move) ? Math.min(Number(move), last) : last;
  const shown = steps[at] ? at : loaded - 1;
  /** @param {number} step */
  const go = (step) => setMove(step >= last ? "" : `${Math.max(0, step)}`);
  return html`
    <div class="arena">
      <div class="stage" aria-busy=${shown !== at}>
        ${
          shown >= 0 &&
          html`
          <${Board} game=${match.game} state=${steps[shown]?.state} before=${steps[shown - 1]?.state}
            start=${steps[0]?.state} />`
        }
        ${
          match.withheld
            ? html`<p class="notice" role="status">${WITHHELD}</p>`
            : html`<${Scrubber} match=${match} errors=${review.worst} at=${at} isFollowing=${move === ""} go=${go} />`
        }
      </div>
      <div class="stack">
        <section class="card">
          <header>
            <h1>Match ${id} ${!match.scores && html`<${Status} status="live" />`}</h1>
            <ul class="facts hint">
              <li>${match.game}</li>
              <li>${tournament ? toTournament : "not rated"}</li>
            </ul>
          </header>
          <${Seats} match=${match} steps=${steps} at=${shown} />
          <${Outcome} match=${match} />
        </section>
        ${
          isOver &&
          !match.withheld &&
          html`
          <${Review} ...${{ match, review, at, go }} />
          <${Log} ...${{ match, stepOfPly, at, go }} />`
        }
        <${Graphs} players=${match.players} steps=${steps} loaded=${loaded} at=${at} onPick=${go} />
        ${!match.withheld && html`<${Moves} ...${{ match, steps, at, go }} verdicts=${review.byStep} />`}
      </div>
    </div>`;
}

/** Each seat, with what it said of its latest move. @param {{match: Match, steps: Step[], at: number}} props */
function Seats({ match: { game, players, versions, scores, tournament }, steps, at }) {
  const recent = steps.slice(Math.max(0, at - 2 * players.length), at + 1);
  return html`
    <${Table} kind="seats">
      <thead>
        <tr>
          <td /><th>Value</th><th>Depth</th><th class="minor">Nodes</th><th>ms</th>
          ${scores && html`<th>Score</th>`}
        </tr>
      </thead>
      <tbody>
        ${players.map((name, seat) => {
          const { value, verdict, depth, nodes, ms } = recent.findLast((step) => step?.seat === seat) ?? {};
          return html`
            <tr aria-current=${steps[at]?.next === seat}>
              <th class="text" scope="row">
                <${SeatName} ...${{ game, seat, name }} href=${playerUrl(name, tournament)} />
                <${Version} number=${versions[seat]} />
              </th>
              <td>${verdict ?? (value !== undefined && (Math.abs(value) < 1000 ? fixed(value, 2) : brief(value)))}</td>
              <td>${depth}</td>
              <td class="minor">${nodes && brief(nodes)}</td>
              <td>${ms !== undefined && millis(ms)}</td>
              ${scores && html`<td><b>${scoreText(scores[seat])}</b></td>`}
            </tr>`;
        })}
      </tbody>
    <//>`;
}

/**
 * @param {object} props
 * @param {Match} props.match
 * @param {Step[]} props.steps
 * @param {Map<number, JudgedMove>} props.verdicts by step
 * @param {number} props.at
 * @param {(step: number) => void} props.go
 */
function Moves({ match: { game, position, count }, steps, verdicts, at, go }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const listed = count <= SHORT_MATCH ? SHORT_MATCH : BLOCK;
  const first = 1 + listed * Math.floor(Math.max(0, at - 1) / listed);
  useLayoutEffect(() => {
    const current = /** @type {HTMLElement | null} */ (list.current?.querySelector("[aria-current=true]"));
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [at]);
  const moves =
    at <= SHORT_MATCH &&
    steps
      .slice(0, at + 1)
      .flatMap((step) => step.moves)
      .join();
  const toLab =
    moves && html`<a class="hint" href=${url("/lab", { game, position, moves })}>Search from here in the lab</a>`;
  return html`
    <${Card} title="Moves" tools=${toLab}>
      <ol class=${(steps[first]?.moves.join().length ?? 0) > 4 ? "moves long" : "moves"} ref=${list}>
        ${steps.slice(first, first + listed).map(
          (step, i) => html`
          <li>
            <a href="?move=${first + i}" aria-current=${first + i === at} class=${step.ms === undefined ? "given" : ""}
              title=${step.ms === undefined ? "Not the player's choice" : undefined}
              onClick=${instead(() => go(first + i))}>
              <small>${first + i}</small> ${step.moves.join(" ")}
              <b class=${verdicts.get(first + i)?.verdict}>${SIGNS[verdicts.get(first + i)?.verdict ?? ""]}</b>
            </a>
          </li>`,
        )}
      </ol>
    <//>`;
}
