// A site that `agon site` wrote has no server. This answers in its place, from the files of agon.pages.StaticSite.

/** @import { Report } from "report/types.js" */
/** @import { MatchLine, Site, SitePart } from "./types.js" */

/** As many as a server lists at once. */
const MATCHES = 50;

const FILES_KEPT = 6;

/** The site's table of contents, or null if these pages come from a server. @type {Site | null} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "null");

/** The files that were read last. @type {Map<string, Record<number, any>>} */
const kept = new Map();

/**
 * The status and JSON that a server would give. It fails if a file can't be read.
 * @type {(path: string) => Promise<{status: number, json: any}>}
 */
export async function fromSite(path) {
  const { pathname, searchParams } = new URL(path, "http://site");
  const json = (await find(pathname, searchParams)) ?? { error: "there is no such page in this site" };
  return { status: json.error ? 404 : 200, json };
}

/** @type {(path: string, query: URLSearchParams) => Promise<any>} */
async function find(path, query) {
  const [, kind, id, detail] = path.split("/");
  if (kind === "bots") {
    const tournament = Number(query.get("tournament"));
    /** @type {Report | undefined} */
    const report = await get("tournaments", tournament);
    return report && get(`bots/${tournament}`, report.entrants.indexOf(query.get("name") ?? ""));
  }
  if (kind === "tournaments" && detail === "matches") {
    return list(Number(id), query);
  }
  return detail ? undefined : get(kind, Number(id));
}

/** @type {(table: string, key: number) => Promise<any>} */
async function get(table, key) {
  // Tournaments that were played at once take their matches' IDs in turns, so several files may span a key.
  for (const { file } of partsOf(table).filter(({ first, last }) => first <= key && key <= last)) {
    const value = (await read(file))[key];
    if (value) return value;
  }
  return undefined;
}

/** The same listing as agon.pages.TournamentData makes. @type {(id: number, query: URLSearchParams) => Promise<any>} */
async function list(id, query) {
  const tournament = site?.tournaments.find((one) => one.id === id);
  const names = [query.get("player"), query.get("opponent")].filter((name) => name !== null);
  const before = Number(query.get("before") ?? Infinity);
  /** @param {MatchLine} line */
  const isWanted = ({ players }) =>
    names.length === 0 || names[players.length === 1 ? "some" : "every"]((name) => players.includes(name));
  /** @type {[number, MatchLine][]} */
  const newest = [];
  let count = 0;
  for (const { first, last, file } of partsOf(`lists/${id}`).toReversed()) {
    if (names.length === 0 && (first >= before || newest.length > MATCHES)) {
      count += last - first + 1;
      continue;
    }
    for (const [sequence, line] of Object.entries(await read(file)).reverse()) {
      if (!isWanted(line)) continue;
      count++;
      if (Number(sequence) < before && newest.length <= MATCHES) newest.push([Number(sequence), line]);
    }
  }
  const older = newest.length > MATCHES ? newest[MATCHES - 1][0] : undefined;
  return (
    tournament && { name: tournament.name, count, matches: newest.slice(0, MATCHES).map(([, line]) => line), older }
  );
}

/** @type {(table: string) => SitePart[]} */
const partsOf = (table) => site?.tables[table] ?? [];

/** @type {(file: string) => Promise<Record<number, any>>} */
async function read(file) {
  const values = kept.get(file) ?? (await unzip(await load(file)));
  kept.delete(file);
  kept.set(file, values);
  if (kept.size > FILES_KEPT) kept.delete([...kept.keys()][0]);
  return values;
}

/** The file is a script that leaves its text on its own element. @type {(file: string) => Promise<string>} */
function load(file) {
  const script = Object.assign(document.createElement("script"), { src: `data/${file}`, zipped: "" });
  return new Promise((resolve, reject) => {
    Object.assign(script, { onload: () => resolve(script.zipped), onerror: reject });
    document.head.append(script);
  }).finally(() => script.remove());
}

/** @type {(base64: string) => Promise<any>} */
function unzip(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
