// A student's own page: handing in, the versions with their logs, and the matches to learn from.

import { html, useState } from "htm/preact";
import { counted, whole } from "report/figures.js";
import { Card, Table } from "report/parts.js";
import { navigate, param, url, useTitle } from "../address.js";
import { Choice, Field, Problem } from "../controls.js";
import { Forfeit } from "../match/outcome.js";
import { MatchTable } from "../matches.js";
import { useWork } from "../server.js";
import { CourseFacts, Moment, Private, Rating, State } from "./course.js";

/** @import { Changed } from "../types.js" */
/** @import { Own, SignedIn, Version } from "./types.js" */

/** An organiser names the student in the address. */
export function SubmitPage() {
  useTitle("Hand in");
  const path = url("/student", { name: param("name") });
  return html`<${Private} title="Hand in" kind="bot" path=${path} Page=${Student} />`;
}

/** @param {SignedIn<Own>} props */
function Student({ course, data: own, bearer, refresh, tools }) {
  const { name, versions } = own;
  const toClass = url("/class", { ladder: course.id });
  const rated = versions.find(({ state }) => state === "working");
  return html`
    <header class="heading">
      <div><h1><bdi>${name}</bdi></h1><${CourseFacts} course=${course} /></div>
      ${tools}
    </header>
    ${own.isAdmin && html`<p class="notice">You are an organiser. <a href=${toClass}>See the class</a>.</p>`}
    <div class="split">
      <div class="stack">
        ${course.takesUploads && !own.isAdmin && html`<${Upload} game=${course.game} ...${{ bearer, refresh }} />`}
        <${Versions} own=${own} rated=${rated} />
        ${own.forfeits.length > 0 && html`<${Forfeits} own=${own} />`}
      </div>
      <div class="stack">
        ${rated && html`<${Tests} own=${own} version=${rated} bearer=${bearer} />`}
        <${Card} title="Lost matches" hint="Each opens with its review and your log">
          <${OwnMatches} own=${own} matches=${own.lost} />
        <//>
      </div>
    </div>`;
}

/** @param {{game: string, bearer: string, refresh: () => void}} props */
function Upload({ game, bearer, refresh }) {
  const { isBusy, error, upload } = useWork("/api/submissions", { game }, refresh, bearer);
  /** @param {Changed} event */
  async function send({ target }) {
    const file = target.files?.[0];
    if (file) await upload(file);
    // Otherwise choosing the same file again, once it is mended, would be no change.
    target.value = "";
  }
  return html`
    <${Card} title="Hand in a new version">
      <div class="body prose" aria-busy=${isBusy}>
        <${Field} label=${isBusy ? "Sending…" : "One file, such as bot.py, or a zip of your folder"}>
          <input type="file" name="code" disabled=${isBusy} onChange=${send} />
        <//>
        <${Problem} error=${error} />
        <p class="hint">Or, with your token in AGON_TOKEN: <code>agon submit ${location.origin} FOLDER</code></p>
      </div>
    <//>`;
}

/** @param {{own: Own, rated?: Version}} props */
function Versions({ own: { versions, standings }, rated }) {
  const [chosen, choose] = useState({ id: 0, newest: 0 });
  if (versions.length === 0) {
    return html`<${Card} title="Versions"><p class="empty">Nothing has been handed in yet.</p><//>`;
  }
  // A new version takes over the log, whichever was chosen before it.
  const newest = versions[0].id;
  const shown = versions.find(({ id }) => id === chosen.id && newest === chosen.newest) ?? versions[0];
  return html`
    <${Log} version=${shown} rated=${rated} />
    <${Card} title="Versions" hint="The latest that works is the one that plays">
      <${Table} kind="versions">
        <thead>
          <tr>
            <th class="text">Version</th><th class="text minor">Handed in</th><th class="text">State</th>
            <th>Rank</th><th>Rating</th><th class="minor">Matches</th><td />
          </tr>
        </thead>
        <tbody>
          ${versions.map(({ id, version, submitted, state, fingerprint }) => {
            const line = standings[version];
            return html`
              <tr key=${id} aria-current=${id === shown.id}>
                <th class="text" scope="row" title=${fingerprint}>${version}</th>
                <td class="text minor"><${Moment} at=${submitted} /></td>
                <td class="text"><${State} state=${state} /></td>
                <td>${line?.rank ? line.rank : ""}</td>
                <td><${Rating} line=${line} /></td>
                <td class="minor">${whole(line?.played ?? 0)}</td>
                <td>
                  <button class="link" title="Of version ${version}" onClick=${() => choose({ id, newest })}>
                    Log
                  </button>
                </td>
              </tr>`;
          })}
        </tbody>
      <//>
    <//>`;
}

/** @param {{version: Version, rated?: Version}} props */
function Log({ version: { version, state, log, test, queued }, rated }) {
  const waiting = queued ? `It waits behind ${counted(queued, "other version")}.` : "It is being built and tested.";
  const broken = rated ? `It is broken, so version ${rated.version} plays.` : "It is broken, and no version plays.";
  const verdict = { waiting, broken, working: "It works." }[state];
  return html`
    <${Card} title="Version ${version}">
      <div class="body prose handed-in">
        <p role="status">
          <${State} state=${state} /> ${verdict} ${test && html`<a href="/matches/${test}">See its test match</a>`}
        </p>
        ${log && html`<pre tabindex="0">${log}</pre>`}
      </div>
    <//>`;
}

/** @param {{own: Own, version: Version, bearer: string}} props */
function Tests({ own, version, bearer }) {
  const { opponents } = own;
  const [opponent, choose] = useState(opponents[0]);
  const path = url(`/api/submissions/${version.id}/test`, { opponent });
  const { isBusy, error, start } = useWork(path, {}, ({ match }) => navigate(`/matches/${match}`), bearer);
  return html`
    <${Card} title="Test matches" hint="They are not rated">
      <div class="body prose">
        <div class="fields">
          ${opponent && html`<${Choice} label="Opponent" value=${opponent} options=${opponents} onPick=${choose} />`}
          <button disabled=${isBusy} onClick=${start}>Test version ${version.version}</button>
        </div>
        <${Problem} error=${error} />
      </div>
      <${OwnMatches} own=${own} matches=${own.tests} />
    <//>`;
}

/** @param {{own: Own, matches: Own["lost"]}} props */
function OwnMatches({ own: { name, isAdmin }, matches }) {
  return html`<${MatchTable} matches=${matches} player=${name} ownName=${isAdmin ? name : "You"} />`;
}

/** @param {{own: Own}} props */
function Forfeits({ own: { name, forfeits } }) {
  return html`
    <${Card} title="Recent forfeits">
      <ul class="sentences">
        ${forfeits.map(
          ({ match, reason, detail, stderr }) => html`
          <li key=${match} class="prose handed-in">
            <p><a href="/matches/${match}">Match ${match}</a>: <${Forfeit} ...${{ name, reason, detail }} /></p>
            ${stderr && html`<details><summary>What it wrote last</summary><pre>${stderr}</pre></details>`}
          </li>`,
        )}
      </ul>
    <//>`;
}
