// How a match ended, in sentences.

import { html } from "htm/preact";
import { counted, points } from "report/figures.js";

/** @import { Match } from "../types.js" */

/** @param {{match: Match}} props */
export function Outcome({ match }) {
  const { players, scores, faults } = match;
  return html`
    <div class="outcome" role="status">
      ${scores && html`<b>${summary(match, scores)}</b>`}
      ${scores && scores.length > 2 && html`<p>${places(players, scores)}</p>`}
      ${faults.map(
        ({ seat, reason, detail }) =>
          html`<p><${Forfeit} name=${players[seat]} reason=${reason} detail=${detail} /></p>`,
      )}
    </div>`;
}

/**
 * The referee's detail is the rest of a sentence about the player.
 * @param {{name: string, reason: string, detail: string}} props
 */
export function Forfeit({ name, reason, detail }) {
  return html`<bdi>${name}</bdi> ${detail.replace(/\.?$/, ".")}<span class="tag bad">${reason}</span>`;
}

/**
 * Seats are named too, since several may hold the same agent.
 * @type {(players: string[], scores: number[]) => unknown}
 */
function places(players, scores) {
  return scores
    .map((_, seat) => seat)
    .sort((one, other) => scores[other] - scores[one])
    .map((seat, place) => html`${place > 0 && ", "}${place + 1}. <bdi>${players[seat]}</bdi> (seat ${seat})`);
}

/** @type {(match: Match, scores: number[]) => unknown} */
function summary({ players, scoring, count, cost, withheld }, scores) {
  const moves = withheld ? "moves that are not shown yet" : counted(count - 1, "move");
  const best = Math.max(...scores);
  const name = html`<bdi>${players[scores.indexOf(best)]}</bdi>`;
  if (scoring === "POINTS") return html`${name} scored ${points(best)} in ${moves}.`;
  if (scoring === "SOLVED") {
    const price = cost === undefined ? "" : `, at a cost of ${cost}`;
    return best > 0 ? html`${name} solved it in ${moves}${price}.` : html`${name} did not solve it.`;
  }
  return scores.indexOf(best) === scores.lastIndexOf(best)
    ? html`${name} won after ${moves}.`
    : `Drawn after ${moves}.`;
}
