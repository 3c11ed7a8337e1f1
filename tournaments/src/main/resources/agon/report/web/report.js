// A whole report. The tournament page and the HTML file both draw it.

import { html, useState } from "htm/preact";
import { Bracket } from "report/bracket.js";
import { Crosstable } from "report/crosstable.js";
import { counted, signed, whole } from "report/figures.js";
import { Card, Name, Status } from "report/parts.js";
import { Distributions, Milestones } from "report/scores.js";
import { SprtPath } from "report/sprt.js";
import { Standings } from "report/standings.js";
import { TuningPath } from "report/tuning.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Forfeit, Links, Query, Report } from "report/types.js" */

/** @param {{report: Report, children?: ComponentChildren}} props */
export function Heading({ report, children }) {
  const isShort = report.planned > report.matches && report.status !== "finished";
  const facts = [
    report.game,
    report.schedule,
    isShort
      ? `${whole(report.matches)} of ${whole(report.planned)} matches`
      : counted(report.matches, "match", "matches"),
    report.matches > 0 && report.firstSeatElo !== undefined && `first seat ${signed(report.firstSeatElo)} Elo`,
    report.anchor && html`anchor <bdi>${report.anchor.name}</bdi> at ${whole(report.anchor.elo)}`,
    Number.isSafeInteger(report.seed) && `seed ${report.seed}`,
  ];
  return html`
    <header class="heading">
      <div>
        <h1><bdi>${report.name}</bdi> <${Status} status=${report.status} /></h1>
        <ul class="facts">${facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}</ul>
      </div>
      ${children}
    </header>`;
}

/** What the reader has chosen, where there is no address to keep it in. @returns {Query} */
function useOwnQuery() {
  const [values, setValues] = useState({});
  return { values, change: (changes) => setValues({ ...values, ...changes }) };
}

/** @param {{report: Report, links?: Links, query?: Query}} props */
export function Findings({ report, links, query: given }) {
  const { entrants, adversaries, crosstable, sprt, tuning, ties, remarks, forfeits } = report;
  const own = useOwnQuery();
  const query = given ?? own;
  const swiss = new Map(report.swiss?.map((score) => [score.name, score]));
  const standings = report.standings.map((line) => ({ ...line, ...swiss.get(line.name) }));
  const hasMet = report.matches > 0 && standings.length > 1;
  return html`
    ${report.warnings.map((warning) => html`<p class="notice warning"><b>Warning</b> ${warning}</p>`)}
    ${tuning && html`<${TuningPath} tuning=${tuning} />`}
    ${ties && html`<${Bracket} ties=${ties} links=${links} />`}
    <${Standings} title=${tuning ? "Confirmation" : "Standings"} lines=${standings} ...${{ entrants, links, query }} />
    ${adversaries && html`<${Standings} title="Adversaries" lines=${adversaries} ...${{ entrants, links, query }} />`}
    ${sprt && html`<${SprtPath} test=${sprt} isRunning=${report.status === "running"} />`}
    <div class="columns">
      <${Distributions} lines=${standings} />
      <${Milestones} lines=${standings} />
    </div>
    <div class="columns" style=${{ "--wanted": `${12 + 3 * standings.length}rem` }}>
      ${crosstable && hasMet && html`<${Crosstable} cells=${crosstable} lines=${standings} ...${{ links, query }} />`}
      ${
        remarks.length > 0 &&
        html`
        <div class="aside">
          <${Card} title="What the results show">
            <ul class="sentences">${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>
          <//>
        </div>`
      }
    </div>
    ${
      forfeits.length > 0 &&
      html`
      <${Card} title="Forfeits">
        <ul class="sentences">${forfeits.map(
          (forfeit) => html`<${Forfeited} forfeit=${forfeit} links=${links} />`,
        )}</ul>
      <//>`
    }`;
}

/** @param {{forfeit: Forfeit, links?: Links}} props */
function Forfeited({ forfeit: { name, reason, count, match, detail, stderr }, links }) {
  const times = count === 1 ? "once" : `${whole(count)} times`;
  return html`
    <li>
      <b><${Name} text=${name} /></b> forfeited ${times} by ${reason}. In${" "}
      <${Name} text="match ${match}" href=${links?.match(match)} />: ${detail}
      ${stderr && html`<details><summary>The end of its stderr</summary><pre>${stderr}</pre></details>`}
    </li>`;
}
