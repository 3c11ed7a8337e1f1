// The verdicts of `agon review` on a finished match.

import { html, useMemo } from "htm/preact";
import { counted, whole } from "report/figures.js";
import { Card } from "report/parts.js";
import { SeatName } from "../boards/board.js";
import { instead, sentence } from "../controls.js";
import { token, useData } from "../server.js";

/** @import { JudgedMove, Loaded, Match, Review as Reviewed } from "../types.js" */

/** The signs that annotate a game of chess. @type {Record<string, string>} */
export const SIGNS = { mistake: "?", blunder: "??" };

/** In a longer match, of moves whose marks would cover one another only the worst is marked. */
const SHORT_MATCH = 60;
const MARKS_SIDE_BY_SIDE = 20;
const MOST_LISTED = 4;

/** @type {(one: JudgedMove, other: JudgedMove) => number} */
const worstFirst = (one, other) =>
  Number(other.verdict === "blunder") - Number(one.verdict === "blunder") ||
  Number(other.proved) - Number(one.proved) ||
  other.cost - one.cost;

/**
 * @param {Match | undefined} match a finished one
 * @param {number[]} stepOfPly
 * @returns {Loaded<Reviewed> & {byStep: Map<number, JudgedMove>, worst: (JudgedMove & {step: number})[]}}
 */
export function useReview(match, stepOfPly) {
  /** @type {Loaded<Reviewed>} */
  const loaded = useData(match && `/matches/${match.id}/review`, false, token("bot"));
  const placed = useMemo(() => {
    const moves = (loaded.data?.moves ?? [])
      .filter(({ ply }) => ply < stepOfPly.length)
      .map((move) => ({ ...move, step: stepOfPly[move.ply] }));
    const spacing = match && match.count > SHORT_MATCH ? match.count / MARKS_SIDE_BY_SIDE : 0;
    /** @type {typeof moves} */
    const worst = [];
    for (const move of moves.filter(({ verdict }) => verdict !== "ok").sort(worstFirst)) {
      if (worst.every(({ step }) => Math.abs(step - move.step) >= spacing)) worst.push(move);
    }
    return {
      byStep: new Map(moves.map((move) => [move.step, move])),
      worst,
    };
  }, [loaded.data, stepOfPly]);
  return { ...loaded, ...placed };
}

/** @param {{match: Match, review: ReturnType<typeof useReview>, at: number, go: (step: number) => void}} props */
export function Review({ match: { game, players }, review: { data, error, ahead, byStep, worst }, at, go }) {
  if (!data || data.withheld) {
    const why = data
      ? "A bot has yet to play from this opening, so there is no review until it has."
      : `Judging the moves${ahead ? `, after ${counted(ahead, "other match", "other matches")}` : ""}…`;
    return html`<${Card} title="Review"><p class="body hint" role="status">${error ? sentence(error) : why}</p><//>`;
  }
  const judged = data.moves.filter((move) => move.judged).length;
  const proved = data.moves.filter((move) => move.proved).length;
  const current = byStep.get(at);
  const listed = worst.slice(0, MOST_LISTED).sort((one, other) => one.step - other.step);
  /** @type {(seat: number, verdict: string) => string} */
  const count = (seat, verdict) =>
    counted(data.moves.filter((move) => move.seat === seat && move.verdict === verdict).length, verdict);
  const byProof = proved > 0 ? `, ${whole(proved)} by proof` : "";
  const hint = `${whole(judged)} of ${counted(data.moves.length, "move")} judged${byProof}`;
  return html`
    <${Card} title="Review" hint=${hint}>
      <div class="body review">
        <ul>
          ${players.map(
            (name, seat) => html`
            <li>
              <${SeatName} ...${{ game, seat, name }} />
              <small>${count(seat, "blunder")}, ${count(seat, "mistake")}</small>
            </li>`,
          )}
        </ul>
        <ul>
          ${listed.map(
            (move) => html`
            <li>
              <a href="?move=${move.ply + 1}" onClick=${instead(() => go(move.step))}>
                <${Comment} move=${move} />
              </a>
            </li>`,
          )}
        </ul>
        <p class="current" role="status">
          ${current ? html`<${Comment} move=${current} />` : html`<small>Step to a move for its verdict.</small>`}
        </p>
      </div>
    <//>`;
}

/** @param {{move: JudgedMove}} props */
function Comment({ move: { ply, comment, verdict, judged, proved } }) {
  return html`
    Move ${whole(ply + 1)}: ${comment}.
    ${judged && html`<span class="tag ${verdict}">${verdict}${proved && ", proved"}</span>`}`;
}
