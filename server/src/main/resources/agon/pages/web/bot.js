// One bot or agent: how its rating came about, whom it beats, and why it forfeits.

import { html, useMemo } from "htm/preact";
import { Chart } from "report/chart.js";
import { fixed, millis, percent, whole } from "report/figures.js";
import { Card, Figures, Name, Status, Table } from "report/parts.js";
import { Axis, Scale, Track } from "report/scale.js";
import { measureOf } from "report/standings.js";
import { linksOf, navigate, param, playerUrl, url, useTitle } from "./address.js";
import { Choice, Missing } from "./controls.js";
import { Forfeit } from "./match/outcome.js";
import { MatchTable } from "./matches.js";
import { useLive } from "./server.js";

/** @import { Loaded, Player } from "./types.js" */
/** @typedef {NonNullable<Player["record"]>} Record */

export function Bot() {
  /** @type {Loaded<Player>} */
  const { data: bot, ...state } = useLive(url("/bots", { name: param("name"), tournament: param("tournament") }));
  useTitle(bot?.name);
  if (!bot) {
    return html`<${Missing} ...${state} />`;
  }
  const { name, record, entries, entry } = bot;
  return html`
    <header class="heading">
      <div>
        <h1><bdi>${name}</bdi> ${bot.isConnected && html`<${Status} status="connected" />`}</h1>
        <ul class="facts">
          ${!entry && html`<li>In no tournament or ladder yet</li>`}
          ${entry && html`<li><${Name} text=${entry.name} href="/tournaments/${entry.id}" /></li>`}
          ${entry && entry.player !== name && html`<li>entered as <bdi>${entry.player}</bdi></li>`}
          ${entry && !record && html`<li>no matches there yet</li>`}
          ${record?.standing.spec && html`<li>${record.standing.spec}</li>`}
        </ul>
      </div>
      ${
        entries.length > 1 &&
        html`
        <${Choice} label="Tournament" value="${entry?.id}"
          options=${entries.map(({ id, name: title }) => [`${id}`, `${id}. ${title}`])}
          onPick=${(/** @type {string} */ id) => navigate(playerUrl(name, Number(id)))} />`
      }
    </header>
    ${record && html`<${Rating} record=${record} />`}
    <div class="columns">
      <div class="stack">
        <${Forfeits} name=${name} forfeits=${bot.forfeits} />
        ${
          entry &&
          html`
          <${Card} title="Recent matches" hint=${entry.name}>
            <${MatchTable} matches=${bot.recent} player=${entry.player} />
            <a class="button more" href=${url(`/tournaments/${entry.id}/matches`, { player: entry.player })}>
              All in this tournament
            </a>
          <//>`
        }
        ${
          bot.unrated.length > 0 &&
          html`
          <${Card} title="Unrated matches">
            <${MatchTable} matches=${bot.unrated} showsGame />
          <//>`
        }
      </div>
      ${record?.opponents.length ? html`<${Opponents} record=${record} />` : null}
    </div>`;
}

/** @param {{record: Record}} props */
function Rating({ record: { standing, entrants, history } }) {
  const { title, text, error } = measureOf(standing);
  const isRated = standing.elo !== undefined;
  const figures = [
    ["Rank", html`${standing.rank} <small>of ${entrants}</small>`],
    [title, html`${text} <small>${error}</small>`],
    isRated
      ? ["Won–drawn–lost", [standing.wins, standing.draws, standing.losses].map(whole).join("–")]
      : ["Played", whole(standing.played)],
    ["Forfeits", whole(standing.forfeits)],
    ["ms/move", millis(standing.msPerMove)],
    standing.meanDepth !== undefined && ["Depth", fixed(standing.meanDepth, 1)],
  ];
  const chart = useMemo(
    () => ({
      xs: history.map((point) => point.matches),
      lines: [
        { label: "Low", color: "accent", isEdge: true, values: history.map((point) => point.value - point.error) },
        { label: "High", color: "accent", isEdge: true, values: history.map((point) => point.value + point.error) },
        { label: title, color: "accent", values: history.map((point) => point.value) },
      ],
    }),
    [history],
  );
  const hint = isRated ? "Its results so far, against its opponents' present ratings" : "The mean of its scores so far";
  return html`
    <${Card} title=${isRated ? "Rating over time" : "Score over time"} hint=${hint}>
      <${Figures} items=${figures.filter(Boolean)} />
      ${history.length > 1 && html`<${Chart} title=${hint} xLabel="Matches played" ...${chart} />`}
    <//>`;
}

/** @param {{record: Record}} props */
function Opponents({ record: { tournament, standing, opponents } }) {
  const scale = new Scale([0, 100]);
  const links = linksOf(tournament);
  return html`
    <${Card} title="Against each opponent">
      <${Table} kind="opponents">
        <thead>
          <tr>
            <th class="rank">#</th><th class="text">Opponent</th><th>Score</th>
            <${Axis} scale=${scale} label="Score, drawn" /><th>Points</th>
          </tr>
        </thead>
        <tbody>
          ${opponents.map(
            ({ name, rank, points, played }) => html`
            <tr key=${name}>
              <td class="rank">${rank}</td>
              <th class="text" scope="row"><${Name} text=${name} href=${links.player(name)} /></th>
              <td>${percent(points / played)}</td>
              <${Track} scale=${scale} label=${percent(points / played)}>
                <i class="bar" style=${scale.place(0, (100 * points) / played)} />
              <//>
              <td><a href=${links.pairing(standing.name, name)}>${points} of ${whole(played)}</a></td>
            </tr>`,
          )}
        </tbody>
      <//>
    <//>`;
}

/** @param {{name: string, forfeits: Player["forfeits"]}} props */
function Forfeits({ name, forfeits }) {
  return html`
    <${Card} title="Recent forfeits">
      ${forfeits.length === 0 && html`<p class="empty">None.</p>`}
      <ul class="sentences">
        ${forfeits.map(
          ({ match, isRated, reason, detail }) => html`
          <li>
            <a href="/matches/${match}">Match ${match}</a>${!isRated && " (not rated)"}:${" "}
            <${Forfeit} ...${{ name, reason, detail }} />
          </li>`,
        )}
      </ul>
    <//>`;
}
