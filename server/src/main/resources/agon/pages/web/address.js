// The page's address: where links lead, and the page's state. That state is kept in the address and nowhere else, so a
// reload, the Back button and a shared link all show the same thing.

import { useEffect, useLayoutEffect, useState } from "htm/preact";
import { site } from "./site.js";

/** @import { Links, Query } from "report/types.js" */

/** Browsers refuse to rewrite their history as often as a scrubber moves or a page scrolls. */
const WRITE_EVERY_MS = 200;

/** The browser's own copy may be a moment behind this one. */
let address = read();

/** How many pages have been shown. Each starts afresh, even at the same path. */
let visit = 0;

/** Where to scroll to, once the page's data has made it long enough. @type {number | undefined} */
let scrollWanted = history.state?.scroll;

let writtenAt = -Infinity;
let writeTimer = 0;
let redraw = () => {};

/** @type {(path: string, query: Record<string, string | number | undefined | null>) => string} */
export function url(path, query) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}

/** A name goes in the query, because in a path one such as ".." would mean something else. */
export const playerUrl = (/** @type {string} */ name, tournament = 0) =>
  url("/bots", { name, tournament: tournament || undefined });

/** @type {(tournament: number) => Links} */
export const linksOf = (tournament) => ({
  player: (name) => playerUrl(name, tournament),
  pairing: (player, opponent) => url(`/tournaments/${tournament}/matches`, { player, opponent }),
  match: (id) => `/matches/${id}`,
});

/** For the frame around the pages, which it draws again whenever the address changes. */
export function useAddress() {
  const [, setShown] = useState({});
  redraw = () => setShown({});
  useLayoutEffect(restoreScroll, [visit]);
  return { path: address.pathname, visit };
}

/** Opens another page, from which Back returns to this one. @param {string} to */
export function navigate(to) {
  write();
  history.pushState({ scroll: 0 }, "", inBrowser(to));
  arrive();
}

/** Follows a plain click on a link to another page without loading the document again. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const isPlain = !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (link && isPlain && link.origin === location.origin && !link.hasAttribute("download")) {
    event.preventDefault();
    navigate(link.href);
  }
}

/** Where a bot connects: at the bots' port if that is known, or else by WebSocket. @param {number | null} port */
export const botUrl = (port) =>
  port
    ? `${location.protocol === "https:" ? "tls" : "tcp"}://${location.hostname}:${port}`
    : `${location.origin.replace("http", "ws")}/bot`;

/** @param {string} name */
export const param = (name) => address.searchParams.get(name);

/**
 * The page's state, and a function that changes some of it. Undefined takes a name out of the address.
 * @returns {Query}
 */
export function useQuery() {
  const own = visit;
  return {
    values: Object.fromEntries(address.searchParams),
    change(changes) {
      // An answer that arrives after its page was left must not change the next page.
      if (own !== visit) return;
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) address.searchParams.delete(name);
        else address.searchParams.set(name, value);
      }
      writeSoon();
      redraw();
    },
  };
}

/**
 * One value of the page's state, which the address leaves out while it is the usual one.
 * @type {(name: string, usual?: string) => [string, (value: string) => void]}
 */
export function useParam(name, usual = "") {
  const { values, change } = useQuery();
  return [values[name] ?? usual, (value) => change({ [name]: value === usual ? undefined : value })];
}

/** @param {string | undefined} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Agon` : "Agon";
  }, [title]);
}

/** A site is one document at a path that it can't know, so there the address follows a "#". */
function read() {
  return new URL(site ? `http://site/${location.hash.slice("#/".length)}` : location.href);
}

/** @param {string | URL} to */
function inBrowser(to) {
  const { pathname, search } = new URL(to, address);
  return (site ? "#" : "") + pathname + search;
}

/** Components link to a server's paths. Rewriting the links themselves lets them be copied, or opened in a new tab. */
function keepLinksInSite() {
  for (const link of document.querySelectorAll("a[href^='/'], a[href^='?']")) {
    link.setAttribute("href", inBrowser(link.getAttribute("href") ?? ""));
  }
}

function arrive() {
  clearTimeout(writeTimer);
  address = read();
  scrollWanted = history.state?.scroll ?? 0;
  visit++;
  redraw();
}

function write() {
  clearTimeout(writeTimer);
  writtenAt = performance.now();
  history.replaceState({ scroll: scrollWanted ?? scrollY }, "", inBrowser(address));
}

function writeSoon() {
  clearTimeout(writeTimer);
  writeTimer = window.setTimeout(write, writtenAt + WRITE_EVERY_MS - performance.now());
}

function restoreScroll() {
  if (scrollWanted === undefined) return;
  scrollTo(0, scrollWanted);
  if (scrollY >= scrollWanted - 1) scrollWanted = undefined;
}

// The browser would restore the scroll position at once, while the page is still empty.
history.scrollRestoration = "manual";
new ResizeObserver(restoreScroll).observe(document.body);
for (const takingOver of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(takingOver, () => (scrollWanted = undefined), { passive: true });
}
addEventListener("scroll", writeSoon);
addEventListener("popstate", arrive);
if (site) {
  new MutationObserver(keepLinksInSite).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["href"],
  });
} else {
  addEventListener("click", followLink);
}
