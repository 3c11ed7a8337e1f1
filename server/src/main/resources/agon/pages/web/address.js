// The page's URL: where links lead, and the state that is kept in it so that it can be shared.

import { useEffect, useState } from "htm/preact";

/** @import { Links } from "report/types.js" */

/** Browsers refuse to rewrite the URL as often as a scrubber moves. */
const SETTLE_MS = 200;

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

/** @param {string} to */
export function navigate(to) {
  history.pushState(null, "", to);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Follows a plain click on a link to another page without loading the document again. @param {MouseEvent} event */
export function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const isPlain = !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (link && isPlain && link.origin === location.origin && !link.hasAttribute("download")) {
    event.preventDefault();
    navigate(link.href);
  }
}

/** @param {string} name */
export const param = (name) => new URLSearchParams(location.search).get(name);

/**
 * State that is mirrored in the URL's query.
 * @type {(name: string, usual?: string) => [string, (value: string) => void]}
 */
export function useParam(name, usual = "") {
  const [value, setValue] = useState(param(name) ?? usual);
  useEffect(() => {
    const page = location.pathname;
    const timer = setTimeout(() => {
      const query = Object.fromEntries(new URLSearchParams(location.search));
      if (location.pathname === page) {
        history.replaceState(null, "", url(page, { ...query, [name]: value === usual ? undefined : value }));
      }
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}

/** @param {string | undefined} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Agon` : "Agon";
  }, [title]);
}
