// Lists of finished matches.

import { html } from "htm/preact";
import { counted, fixed } from "report/figures.js";
import { Card, Name, Table, Version } from "report/parts.js";
import { param, url, useTitle } from "./address.js";
import { Missing } from "./controls.js";
import { useLive } from "./server.js";

/** @import { Loaded, MatchLine } from "./types.js" */

/** @type {Record<string, string>} */
const FRACTIONS = { "0.500": "½", 0.333: "⅓", 0.667: "⅔", 0.167: "⅙" };

/** @param {number} score */
export const scoreText = (score) => FRACTIONS[score.toFixed(3)] ?? fixed(score, Number.isInteger(score) ? 0 : 2);

/** The matches of a tournament, of one of its players, or of two. @param {{id: number}} props */
export function Matches({ id }) {
  const path = `/tournaments/${id}/matches`;
  const [player, opponent] = [param("player"), param("opponent")];
  /** @type {Loaded<{name: string, count: number, matches: MatchLine[], older?: number}>} */
  const { data: page, ...state } = useLive(url(path, { player, opponent, before: param("before") }));
  const title = [player, opponent].filter(Boolean).join(" and ") || "All matches";
  useTitle(title);
  if (!page) {
    return html`<${Missing} ...${state} />`;
  }
  return html`
    <header class="heading">
      <div>
        <h1>${player && opponent ? html`<bdi>${player}</bdi> and <bdi>${opponent}</bdi>` : title}</h1>
        <ul class="facts">
          <li><${Name} text=${page.name} href="/tournaments/${id}" /></li>
          <li>${counted(page.count, "match", "matches")}</li>
          ${
            player &&
            opponent &&
            [player, opponent].map(
              (name) => html`<li><a href=${url(path, { player: name })}>All matches of <bdi>${name}</bdi></a></li>`,
            )
          }
        </ul>
      </div>
    </header>
    <${Card} title="Matches" hint="Newest first">
      <${MatchTable} matches=${page.matches} player=${player} />
      ${
        page.older && html`<a class="button more" href=${url(path, { player, opponent, before: page.older })}>Older</a>`
      }
    <//>`;
}

/**
 * With a player, it also says how each match went for that one.
 * @param {{matches: MatchLine[], player?: string, ownName?: string, showsGame?: boolean}} props
 */
export function MatchTable({ matches, player, ownName = player, showsGame }) {
  if (matches.length === 0) {
    return html`<p class="empty">None yet.</p>`;
  }
  return html`
    <${Table} kind="matches">
      <thead><tr><th class="text">Match</th><th class="text">Players, by seat</th><th>Score</th><td /></tr></thead>
      <tbody>
        ${matches.map(
          (match) => html`
          <tr key=${match.id}>
            <td class="text"><a class="row" href="/matches/${match.id}">${match.id}</a></td>
            <td class="text players">
              ${match.players.map(
                (name, seat) => html`
                <span>
                  <${Name} text=${name === player ? ownName : name} />
                  <${Version} number=${match.versions[seat]} />
                  ${match.forfeits[seat] && html`<span class="tag bad">${match.forfeits[seat]}</span>`}
                </span>`,
              )}
              ${showsGame && html`<small class="spec">${match.game}</small>`}
            </td>
            <td>${match.scores.map(scoreText).join(" – ")}</td>
            <td class="rank">
              <${Outcome} match=${match} seat=${match.seat ?? match.players.indexOf(player ?? "")} />
            </td>
          </tr>`,
        )}
      </tbody>
    <//>`;
}

/** @param {{match: MatchLine, seat: number}} props */
function Outcome({ match: { scores }, seat }) {
  if (seat < 0 || scores.length < 2 || scores.some((score) => score < 0)) {
    return null;
  }
  const lead = scores[seat] - Math.max(...scores.toSpliced(seat, 1));
  const [word, tone] = lead > 0 ? ["won", "good"] : lead < 0 ? ["lost", "bad"] : ["drew", ""];
  return html`<span class="tag ${tone}">${word}</span>`;
}
