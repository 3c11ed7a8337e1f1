// Gathers a match's steps. The server sends the newest as they come, and the others a stretch at a time on request.

import { useEffect, useMemo, useState } from "htm/preact";
import { follow } from "../server.js";

/** @import { Match, Step } from "../types.js" */

/** A live match that outruns its updates by more than this is only skimmed, until someone looks back. */
const WIDEST_GAP = 500;

/**
 * @param {number | undefined} id
 * @param {boolean} wantsAll
 * @returns {{match?: Match, error?: string, steps: (Step | undefined)[], loaded: number}} the first "loaded" are there
 */
export function useSteps(id, wantsAll) {
  const known = useMemo(() => ({ steps: /** @type {Step[]} */ ([]), loaded: 0 }), [id]);
  const [news, setNews] = useState(/** @type {{id?: number, match?: Match, error?: string}} */ ({}));
  const { match, error } = news.id === id ? news : { match: undefined, error: undefined };

  /** @param {Match} part */
  function add(part) {
    part.steps.forEach((step, i) => (known.steps[part.from + i] = step));
    while (known.steps[known.loaded]) known.loaded++;
  }

  useEffect(() => {
    if (id === undefined) return undefined;
    return follow(`/matches/${id}`, true, ({ data, error: refusal, isRetrying }) => {
      if (isRetrying) return;
      if (data) {
        // A match that a restart cut short is played again under the same ID.
        known.steps.splice(data.count);
        known.loaded = Math.min(known.loaded, data.count);
        add(data);
      }
      setNews({ id, match: data, error: refusal });
    });
  }, [id]);

  const gap = match ? match.count - known.loaded : 0;
  const from = gap > 0 && (wantsAll || match?.scores || gap <= WIDEST_GAP) ? known.loaded : undefined;
  useEffect(() => {
    if (from === undefined) return undefined;
    return follow(`/matches/${id}?from=${from}`, false, ({ data }) => {
      if (data) add(data);
      setNews((latest) => ({ ...latest }));
    });
  }, [id, from]);

  return { match, error, ...known };
}
