// The first page: what is going on, what has been played, and how to begin.

import { html } from "htm/preact";
import { counted, whole } from "report/figures.js";
import { Card, Name, Status, Table } from "report/parts.js";
import { measureOf } from "report/standings.js";
import { botUrl, navigate, param, playerUrl, url, useParam, useTitle } from "./address.js";
import { Choice, instead, Missing, Problem, TokenField } from "./controls.js";
import { Playing } from "./playing.js";
import { useData, useLive, useWork } from "./server.js";
import { site } from "./site.js";

/** @import { About, Home as Data, Listed, Loaded } from "./types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Home() {
  /** @type {Loaded<Data>} */
  const { data: home, ...state } = useLive(url("/home", { before: param("before") }));
  /** @type {About | undefined} */
  const about = useData("/about").data;
  const bundled = useBundledAgents(about);
  useTitle("");
  if (!home || !about) {
    return html`<${Missing} ...${state} />`;
  }
  const start = html`<${BundledAgents} about=${about} bundled=${bundled} />`;
  if (home.tournaments.length + home.ladders.length + home.botCount === 0) {
    return html`
      <header class="welcome">
        <h1>Nothing has been played here yet</h1>
        <p>Watch the bundled agents play, connect a bot of your own, or <a href="/play">take one on yourself</a>.</p>
      </header>
      <div class="columns">${start}<${FirstBot} about=${about} /></div>
      <${Playing} />`;
  }
  return html`
    <h1 class="unseen">Tournaments</h1>
    <div class="split">
      <div class="stack">
        <${Tournaments} home=${home} />
        <${Playing} />
      </div>
      <div class="stack">
        ${home.ladders.map((ladder) => html`<${Ladder} key=${ladder.id} ladder=${ladder} />`)}
        <${Bots} home=${home} about=${about} />
        ${start}
      </div>
    </div>`;
}

/** The first page of a site that `agon site` wrote. */
export function SiteIndex() {
  useTitle("");
  return html`
    <header class="heading">
      <h1>Results</h1>
      <p class="hint">As they stood on ${WHEN.format(site?.written)}</p>
    </header>
    <${Tournaments} home=${site} />`;
}

/** @param {{home: Pick<Data, "tournaments" | "older">}} props */
function Tournaments({ home: { tournaments, older } }) {
  if (tournaments.length === 0) {
    return html`<${Card} title="Tournaments"><p class="empty">None yet.</p><//>`;
  }
  return html`
    <${Card} title="Tournaments">
      <${Table} kind="listing">
        <thead>
          <tr>
            <th class="text">Name</th><th class="text">Status</th><th class="minor">Agents</th><th>Matches</th>
            <th class="minor">Began</th>
          </tr>
        </thead>
        <tbody>
          ${tournaments.map(
            (one) => html`
            <tr key=${one.id}>
              <th class="text" scope="row">
                <${Name} text=${one.name} href="/tournaments/${one.id}" />
                <small class="spec">${one.game}</small>
              </th>
              <td class="text"><${Status} status=${one.status} /></td>
              <td class="minor">${whole(one.entrants)}</td>
              <td>${whole(one.matches)}</td>
              <td class="minor"><small>${WHEN.format(one.created)}</small></td>
            </tr>`,
          )}
        </tbody>
      <//>
      ${older && html`<a class="button more" href=${url("/", { before: older })}>Older</a>`}
    <//>`;
}

/** @param {{ladder: Listed}} props */
function Ladder({ ladder: { id, name, game, status, matches, leaders = [] } }) {
  const isOpen = status === "running";
  return html`
    <${Card} title=${name} hint=${game} tools=${html`<${Status} status=${isOpen ? "open" : status} />`}>
      ${!isOpen && html`<p class="empty">No bot can play on it until a server resumes it.</p>`}
      <${Table}>
        <tbody>
          ${leaders.map(
            (line) => html`
            <tr key=${line.name}>
              <td class="rank">${line.rank}</td>
              <th class="text" scope="row"><${Name} text=${line.name} href=${playerUrl(line.name, id)} /></th>
              <td class="measure"><b>${measureOf(line).text}</b> <small>${measureOf(line).error}</small></td>
            </tr>`,
          )}
        </tbody>
      <//>
      <a class="button more"
        href="/tournaments/${id}">The whole ladder, after ${counted(matches, "match", "matches")}</a>
    <//>`;
}

/** @param {{home: Data, about: About}} props */
function Bots({ home: { bots, botCount }, about }) {
  return html`
    <${Card} title="Connected bots" hint=${botCount > 0 ? whole(botCount) : "None"}>
      <ul class="chips body">
        ${bots.map(
          ({ name, isPlaying }) => html`
          <li key=${name}>
            <a href=${playerUrl(name)}><${Name} text=${name} />${isPlaying && html`<small>playing</small>`}</a>
          </li>`,
        )}
        ${botCount > bots.length && html`<li class="hint">and ${whole(botCount - bots.length)} more</li>`}
      </ul>
      <details class="body"><summary>How to connect one</summary><${Instructions} about=${about} /></details>
    <//>`;
}

/** @param {{about: About}} props */
function FirstBot({ about }) {
  return html`<${Card} title="Connect a first bot"><div class="body"><${Instructions} about=${about} /></div><//>`;
}

/** @param {{about: About}} props */
function Instructions({ about: { botPort, admitsGuests, defaultGame } }) {
  const identity = admitsGuests ? "--name alice" : "--token TOKEN";
  const lines = [
    { type: "hello", protocol: 1, ...(admitsGuests ? { name: "alice" } : { token: "TOKEN" }) },
    { type: "seek", game: defaultGame },
    { type: "move", id: 1, move: "MOVE" },
  ];
  return html`
    <div class="prose">
      <p>Put any agent or program on the ladder${!admitsGuests && ", with a token from the organiser"}:</p>
      <pre tabindex="0">agon connect ${botUrl(botPort)} ${identity} --agent id</pre>
      <p>Or send lines of JSON there. Answer each <code>turn</code> with one of its legal moves:</p>
      <pre tabindex="0">${lines.map((line) => JSON.stringify(line)).join("\n")}</pre>
    </div>`;
}

/** The page holds this, because starting the first tournament moves the form. @param {About | undefined} about */
function useBundledAgents(about) {
  const [game, setGame] = useParam("game", about?.defaultGame);
  return { game, setGame, work: useWork("/bundled-agents", { game }, ({ id }) => navigate(`/tournaments/${id}`)) };
}

/** @param {{about: About, bundled: ReturnType<typeof useBundledAgents>}} props */
function BundledAgents({ about, bundled: { game, setGame, work } }) {
  return html`
    <${Card} title="Start the bundled agents">
      <form class="body stack" onSubmit=${instead(work.start)}>
        <p>The game's bundled agents play a round robin, and you watch the ratings settle.</p>
        <div class="fields">
          <${Choice} label="Game" value=${game} options=${about.games.map(({ name }) => name)} onPick=${setGame} />
          ${!about.mayAdminister && html`<${TokenField} kind="admin" />`}
          <button class="primary" disabled=${work.isBusy}>Start</button>
        </div>
        <${Problem} error=${work.error} />
      </form>
    <//>`;
}
