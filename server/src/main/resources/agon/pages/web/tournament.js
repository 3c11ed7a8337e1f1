// A tournament or ladder, as it is played.

import { html, useRef } from "htm/preact";
import { counted, percent } from "report/figures.js";
import { Findings, Heading } from "report/report.js";
import { linksOf, useTitle } from "./address.js";
import { Missing } from "./controls.js";
import { Playing } from "./playing.js";
import { useLive } from "./server.js";

/** @import { Report } from "report/types.js" */
/** @import { Loaded } from "./types.js" */

const DOWNLOADS = [
  ["HTML", "html", "html"],
  ["CSV", "csv", "csv"],
  ["JSON", "json", "json"],
  ["Markdown", "markdown", "md"],
  ["Text", "table", "txt"],
  ["Chart", "svg", "svg"],
];

/** The pace is judged over this long, so that it follows bots that come and go. */
const PACE_MS = 120_000;

/** @param {{id: number}} props */
export function Tournament({ id }) {
  /** @type {Loaded<Report>} */
  const { data: report, ...state } = useLive(`/tournaments/${id}`);
  useTitle(report?.name);
  if (!report) {
    return html`<${Missing} ...${state} />`;
  }
  return html`
    <${Heading} report=${report}>
      <div class="tools">
        <a class="button" href="/tournaments/${id}/matches">Matches</a>
        <details class="menu">
          <summary class="button">Download</summary>
          <div>
            ${DOWNLOADS.map(
              ([name, format, extension]) => html`
              <a href="/api/tournaments/${id}?format=${format}" download="tournament-${id}.${extension}">${name}</a>`,
            )}
          </div>
        </details>
      </div>
    <//>
    <${Progress} report=${report} />
    <${Findings} report=${report} links=${linksOf(id)} />
    ${report.status === "running" && html`<${Playing} tournament=${id} />`}`;
}

/** The time left comes from the pace seen here, so it works whichever process plays. @param {{report: Report}} props */
export function Progress({ report: { status, matches, planned, sprt } }) {
  const seen = useRef(/** @type {{at: number, matches: number}[]} */ ([])).current;
  if (status !== "running" || planned <= matches) {
    return null;
  }
  const now = performance.now();
  if (seen.at(-1)?.matches !== matches) seen.push({ at: now, matches });
  while (seen.length > 2 && now - seen[0].at > PACE_MS) seen.shift();
  const seconds = (((now - seen[0].at) / 1000) * (planned - matches)) / (matches - seen[0].matches);
  const left = Number.isFinite(seconds) ? ` · ${sprt ? "at most" : "about"} ${roughly(seconds)} left` : "";
  return html`
    <div class="progress">
      <progress aria-label="Matches played" value=${matches} max=${planned} />
      <span>${percent(matches / planned)}${left}</span>
    </div>`;
}

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds < 100) return counted(Math.ceil(seconds), "second");
  return seconds < 6000 ? counted(Math.round(seconds / 60), "minute") : counted(Math.round(seconds / 3600), "hour");
}
