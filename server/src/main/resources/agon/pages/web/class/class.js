// The organiser's page: who has handed in, what is broken, and new tokens.

import { html, useState } from "htm/preact";
import { whole } from "report/figures.js";
import { Card, Figures, Name, Table } from "report/parts.js";
import { url, useParam, useTitle } from "../address.js";
import { Choice, Problem } from "../controls.js";
import { useWork } from "../server.js";
import { CourseFacts, Moment, Private, Rating, State } from "./course.js";

/** @import { Member, SignedIn } from "./types.js" */

/** The states of a student's latest version, by their labels. @type {Record<string, Member["state"]>} */
const GROUPS = { Working: "working", Broken: "broken", Waiting: "waiting", "Not handed in": undefined };

export function ClassPage() {
  useTitle("The class");
  return html`<${Private} title="The class" kind="admin" path="/students" Page=${Members} />`;
}

/** @param {SignedIn<Member[]>} props */
function Members({ course, data: members, bearer, tools }) {
  const [group, setGroup] = useParam("show", "All");
  const among = (/** @type {string} */ label) =>
    members.filter(({ state }) => !Object.hasOwn(GROUPS, label) || state === GROUPS[label]);
  const ladder = course.id;
  const labels = ["All", ...Object.keys(GROUPS)];
  const filter = html`<${Choice} label="Show" value=${group} options=${labels} onPick=${setGroup} />`;
  return html`
    <header class="heading">
      <div><h1>The class</h1><${CourseFacts} course=${course} /></div>
      ${tools}
    </header>
    <${Card} title="Students" hint="By their latest versions" tools=${filter}>
      <${Figures} items=${labels.map((label) => [label, whole(among(label).length)])} />
      <${Table} kind="members">
        <thead>
          <tr>
            <th class="text">Name</th><th class="text">Latest</th><th class="text minor">Handed in</th>
            <th class="minor">Playing</th><th class="minor">Rank</th><th>Rating</th><th class="text">Token</th>
          </tr>
        </thead>
        <tbody>
          ${among(group).map((member) => html`<${Row} key=${member.name} ...${{ member, ladder, bearer }} />`)}
        </tbody>
      <//>
    <//>`;
}

/** @param {{member: Member, ladder: number, bearer: string}} props */
function Row({ member, ladder, bearer }) {
  const { name, version, submitted, state, problem, standing } = member;
  return html`
    <tr>
      <th class="text" scope="row"><${Name} text=${name} href=${url("/submit", { ladder, name })} /></th>
      <td class="text handed-in">
        ${state ? html`v${version} <${State} state=${state} />` : "nothing"}
        ${problem && html`<details><summary>Why</summary><pre>${problem}</pre></details>`}
      </td>
      <td class="text minor">${submitted && html`<${Moment} at=${submitted} />`}</td>
      <td class="minor">${standing && (standing.departure ?? `v${standing.version}`)}</td>
      <td class="minor">${standing?.rank}</td>
      <td><${Rating} line=${standing} /></td>
      <td class="text token">
        ${member.token === "none" ? "not registered" : html`<${Reset} ...${{ member, bearer }} />`}
      </td>
    </tr>`;
}

/** It takes two clicks, since the old token stops working at once. @param {{member: Member, bearer: string}} props */
function Reset({ member: { name, token }, bearer }) {
  const [isAsking, setAsking] = useState(false);
  const { data: issued, isBusy, error, start } = useWork(url("/api/tokens", { name }), {}, undefined, bearer);
  if (issued) {
    return html`<code>${issued.token}</code><small class="hint">It is shown only this once.</small>`;
  }
  return isAsking
    ? html`
      <button class="link" onClick=${() => setAsking(false)}>Cancel</button>
      <button disabled=${isBusy} onClick=${start}>Replace the token</button>
      <${Problem} error=${error} />`
    : html`
      <button class="link" aria-label="Reset the token of ${name}" onClick=${() => setAsking(true)}>Reset</button>
      ${token === "revoked" && html`<span class="tag">revoked</span>`}`;
}
