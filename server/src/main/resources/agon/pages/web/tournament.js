// A tournament or ladder, as it is played.

import { html, useRef } from "htm/preact";
import { counted, percent, whole } from "report/figures.js";
import { Name } from "report/parts.js";
import { Findings, Heading } from "report/report.js";
import { linksOf, playerUrl, useQuery, useTitle } from "./address.js";
import { HandInLink } from "./class/course.js";
import { Missing, useNow } from "./controls.js";
import { Playing } from "./playing.js";
import { useLive } from "./server.js";
import { site } from "./site.js";

/** @import { Report } from "report/types.js" */
/** @import { AwaitedBot, Loaded } from "./types.js" */

const DOWNLOADS = [
  // A site's page takes the place of the HTML file.
  ...(site ? [] : [["HTML", "html", "html"]]),
  ["CSV", "csv", "csv"],
  ["JSON", "json", "json"],
  ["Markdown", "markdown", "md"],
  ["Text", "table", "txt"],
  ["Chart", "svg", "svg"],
];

/** The pace is judged over this long, so that it follows bots that come and go. */
const PACE_MS = 120_000;

const MOST_AWAITED = 40;

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{id: number}} props */
export function Tournament({ id }) {
  /** @type {Loaded<Report>} */
  const { data: report, ...state } = useLive(`/tournaments/${id}`);
  /** @type {AwaitedBot[]} */
  const awaited = useLive(report?.status === "running" ? `/tournaments/${id}/awaited` : undefined).data ?? [];
  const query = useQuery();
  useTitle(report?.name);
  if (!report) {
    return html`<${Missing} ...${state} />`;
  }
  return html`
    <${Heading} report=${report}>
      <div class="tools">
        ${report.schedule === "ladder" && report.status === "running" && html`<${HandInLink} ladder=${id} />`}
        <a class="button" href="/tournaments/${id}/matches">Matches</a>
        <details class="menu">
          <summary class="button">Download</summary>
          <div>
            ${DOWNLOADS.map(
              ([name, format, extension]) => html`
              <a href=${site ? `data/tournament-${id}.${extension}` : `/api/tournaments/${id}?format=${format}`}
                download="tournament-${id}.${extension}">${name}</a>`,
            )}
          </div>
        </details>
      </div>
    <//>
    <${Progress} report=${report} isHeldUp=${awaited.length > 0} />
    ${awaited.length > 0 && html`<${Awaited} id=${id} awaited=${awaited} />`}
    <${Findings} report=${report} links=${linksOf(id)} query=${query} />
    ${report.status === "running" && html`<${Playing} tournament=${id} />`}`;
}

/** @param {{id: number, awaited: AwaitedBot[]}} props */
function Awaited({ id, awaited }) {
  const now = useNow(1000);
  /** @type {Map<string, AwaitedBot[]>} */
  const byTime = new Map();
  for (const bot of awaited.slice(0, MOST_AWAITED)) {
    const isToday = new Date(bot.until).toDateString() === new Date(now).toDateString();
    const time = (isToday ? TIME : DAY_AND_TIME).format(bot.until);
    byTime.set(time, [...(byTime.get(time) ?? []), bot]);
  }
  return html`
    <div class="notice warning awaited">
      ${Array.from(
        byTime,
        ([time, bots]) => html`
        <p>
          <b>Waiting for</b>${" "}
          ${bots.map(({ name }, i) => html`${i > 0 && ", "}<${Name} text=${name} href=${playerUrl(name, id)} />`)}
          ${` until ${time} (${roughly(Math.max(0, bots[0].until - now) / 1000)} from now).`}
        </p>`,
      )}
      <p>
        ${awaited.length > MOST_AWAITED && `It waits for ${whole(awaited.length - MOST_AWAITED)} more too. `}
        A bot that has not connected by then is listed as absent.
      </p>
    </div>`;
}

/**
 * The time left comes from the pace seen here, so it works whichever process plays.
 * @param {{report: Report, isHeldUp?: boolean}} props
 */
export function Progress({ report: { status, matches, planned, sprt }, isHeldUp }) {
  const seen = useRef(/** @type {{at: number, matches: number}[]} */ ([])).current;
  const now = useNow(1000);
  if (status !== "running" || planned <= matches) {
    return null;
  }
  // The time spent waiting for an entrant says nothing of the pace.
  if (isHeldUp) seen.length = 0;
  if (seen.at(-1)?.matches !== matches) seen.push({ at: now, matches });
  while (seen.length > 2 && now - seen[0].at > PACE_MS) seen.shift();
  const [first, latest] = [seen[0], seen[seen.length - 1]];
  const end = latest.at + ((latest.at - first.at) * (planned - matches)) / (matches - first.matches);
  // An estimate that has run out was wrong, and there is no other until the next result.
  const left = end > now ? ` · ${sprt ? "at most" : "about"} ${roughly((end - now) / 1000)} left` : "";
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
