// A knockout's ties, as a tree that leads to its winner.

import { html } from "htm/preact";
import { Card, Name } from "report/parts.js";

/** @import { Links, Tie } from "report/types.js" */

/** A larger knockout shows only its latest stages. */
const MOST_STAGES = 6;

/** @type {Record<string, string>} */
const DECISIONS = { walkover: "by walkover", seed: "level, so the better seed went on" };

/** @param {{ties: Tie[], links?: Links}} props */
export function Bracket({ ties, links }) {
  const all = [...new Set(ties.map(({ stage }) => stage))];
  const stages = all.slice(-MOST_STAGES).map((name) => ties.filter(({ stage }) => stage === name));
  const winner = ties.find(({ stage }) => stage === "final")?.winner;

  /**
   * Each stage is seeded afresh, so the tree can only be built backwards from the latest.
   * @type {(tie: Tie, stage: number) => unknown}
   */
  function branch(tie, stage) {
    const feeders = tie.players.map((name) => stages[stage - 1]?.find((earlier) => earlier.winner === name));
    const byes = tie.players.filter((_, i) => stage > 0 && !feeders[i]);
    return html`
      <div class="branch">
        <div class="feeders">${feeders.map((feeder) => feeder && branch(feeder, stage - 1))}</div>
        <${TieBox} ...${{ tie, byes, links }} />
      </div>`;
  }

  return html`
    ${
      winner &&
      html`<p class="notice winner"><b>Winner</b> <${Name} text=${winner} href=${links?.player(winner)} /></p>`
    }
    <${Card} title="Bracket" hint=${all.length > MOST_STAGES ? `The latest ${MOST_STAGES} stages` : ""}>
      <div class="scroll" tabindex="0">
        <div class="bracket" style=${{ "--stages": `${stages.length}` }}>
          <div class="stages">${stages.map(([{ stage }]) => html`<h3>${stage}</h3>`)}</div>
          ${stages.at(-1)?.map((tie) => branch(tie, stages.length - 1))}
        </div>
      </div>
    <//>`;
}

/** @param {{tie: Tie, byes: string[], links?: Links}} props */
function TieBox({ tie: { stage, players, points, winner, decidedBy = "" }, byes, links }) {
  const rows = players.map(
    (name, i) => html`
      <p class=${name === winner ? "won" : winner ? "lost" : ""}>
        <span><${Name} text=${name} />${byes.includes(name) && html` <small>after a bye</small>`}</span>
        <span>${points[i]}</span>
      </p>`,
  );
  const note = DECISIONS[decidedBy] && html`<small>${DECISIONS[decidedBy]}</small>`;
  return links
    ? html`<a class="tie" title=${stage} href=${links.pairing(players[0], players[1])}>${rows}${note}</a>`
    : html`<div class="tie" title=${stage}>${rows}${note}</div>`;
}
