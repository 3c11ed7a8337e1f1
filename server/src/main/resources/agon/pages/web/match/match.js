// A match, live or replayed.

import { html, useLayoutEffect, useMemo, useRef } from "htm/preact";
import { brief, fixed, millis } from "report/figures.js";
import { Card, Status, Table, Version } from "report/parts.js";
import { playerUrl, url, useParam, useTitle } from "../address.js";
import { Board, gameName, SeatName } from "../boards/board.js";
import { instead, Missing } from "../controls.js";
import { scoreText } from "../matches.js";
import { useData } from "../server.js";
import { site } from "../site.js";
import { Graphs } from "./graphs.js";
import { Log } from "./log.js";
import { Outcome } from "./outcome.js";
import { Review, SIGNS, useReview } from "./review.js";
import { Scrubber } from "./scrubber.js";
import { useSteps } from "./steps.js";

/** @import { About, JudgedMove, Match, Step } from "../types.js" */

/** A longer match lists only a block of moves around the current one: laying out 128 took half of each frame. */
const SHORT_MATCH = 128;
const BLOCK = 16;

const WITHHELD = site
  ? "The moves are left out, since a bot had yet to play from this opening when this site was written."
  : "A bot has yet to play from this opening, so the moves will appear here once it has.";

/** @param {{id: number}} props */
export function MatchPage({ id }) {
  // With no move in the URL the page shows the last one, and so follows a live match.
  const [move, setMove] = useParam("move");
  const { match, lost, steps, loaded, ...state } = useSteps(id, move !== "");
  const isOver = Boolean(match?.scores);
  const stepOfPly = useMemo(
    () => (isOver ? steps.slice(0, loaded).flatMap((step, index) => step?.moves.map(() => index) ?? []) : []),
    [isOver, loaded],
  );
  // A review and a log need a server.
  const hasHindsight = isOver && !match?.withheld && !site;
  const review = useReview(hasHindsight ? match : undefined, stepOfPly);
  useTitle(match?.players.join(" – "));
  if (!match) {
    return lost && !lost.scores ? html`<${CutShort} match=${lost} />` : html`<${Missing} ...${state} />`;
  }
  const { tournament } = match;
  const toTournament = html`<a href="/tournaments/${tournament}">Tournament ${tournament}</a>`;
  const last = match.count - 1;
  /** A step that has yet to arrive has its number guessed. @param {number} step */
  const numberOf = (step) => steps[step]?.number ?? Math.round((step * match.plies) / (last || 1));
  const wanted = /^\d+$/.test(move) ? Number(move) : Infinity;
  const shown = steps.findLastIndex((step) => step && step.number <= wanted);
  const isBusy = !match.withheld && shown < last && numberOf(shown + 1) <= wanted;
  const at = Math.max(0, isBusy ? Math.min(last, Math.round((wanted * last) / match.plies)) : shown);
  /** A live match is followed by going past its end, so its newest move has an address too. @param {number} step */
  const go = (step) => setMove(step > last || (step === last && isOver) ? "" : `${numberOf(Math.max(0, step))}`);
  return html`
    <div class="arena">
      <div class="stage" aria-busy=${isBusy}>
        ${
          shown >= 0 &&
          html`
          <${Board} game=${match.game} state=${steps[shown]?.state} before=${steps[shown - 1]?.state}
            start=${steps[0]?.state} />`
        }
        ${
          match.withheld
            ? html`<p class="notice" role="status">${WITHHELD}</p>`
            : html`<${Scrubber} match=${match} errors=${review.worst} isFollowing=${move === ""}
                ...${{ at, go, numberOf }} />`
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
          hasHindsight &&
          html`
          <${Review} ...${{ match, review, at, go }} />
          <${Log} ...${{ match, stepOfPly, at, go }} />`
        }
        <${Graphs} players=${match.players} steps=${steps} loaded=${loaded} at=${numberOf(at)}
          onPick=${(/** @type {number} */ number) => setMove(`${Math.max(0, number)}`)} />
        ${!match.withheld && html`<${Moves} ...${{ match, steps, at, go }} verdicts=${review.byStep} />`}
      </div>
    </div>`;
}

/** @param {{match: Match}} props */
function CutShort({ match: { id, tournament } }) {
  return html`
    <div class="missing">
      <h1>Match ${id} was cut short</h1>
      <p>It counts against nobody.${tournament > 0 && " If its tournament plays it again, it will appear here."}</p>
      ${tournament > 0 && html`<a href="/tournaments/${tournament}">Back to its tournament</a>`}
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
  /** @type {About | undefined} */
  const about = useData(site ? undefined : "/about").data;
  // The lab has only the games that this server offers, which leaves out one that needs a file.
  const moves =
    about?.games.some(({ name }) => name === gameName(game)) &&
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
            <a href="?move=${step.number}" aria-current=${first + i === at}
              class=${step.ms === undefined ? "given" : ""}
              title=${step.ms === undefined ? "Not the player's choice" : undefined}
              onClick=${instead(() => go(first + i))}>
              <small>${step.number}</small> ${step.moves.join(" ")}
              <b class=${verdicts.get(first + i)?.verdict}>${SIGNS[verdicts.get(first + i)?.verdict ?? ""]}</b>
            </a>
          </li>`,
        )}
      </ol>
    <//>`;
}
