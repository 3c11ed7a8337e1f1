// Gathers a match's steps. The server sends the newest as they come, and the others a stretch at a time on request.

import { useEffect, useMemo, useState } from "htm/preact";
import { follow } from "../server.js";

/** @import { Loaded, Match, Step } from "../types.js" */

/** A live match that outruns its updates by more than this is only skimmed, until someone looks back. */
const WIDEST_GAP = 500;

/**
 * @param {number | undefined} id
 * @param {boolean} wantsAll
 * @returns {Omit<Loaded<Match>, "data"> & {match?: Match, lost?: Match, steps: (Step | undefined)[], loaded: number}}
 *   the first "loaded" steps are there, and "lost" is the match as it last was, if the server no longer has it
 */
export function useSteps(id, wantsAll) {
  const known = useMemo(
    () => /** @type {{steps: Step[], loaded: number, last?: Match}} */ ({ steps: [], loaded: 0 }),
    [id],
  );
  const [news, setNews] = useState(/** @type {Loaded<Match> & {id?: number}} */ ({}));
  const { data: match, error, isRetrying } = news.id === id ? news : /** @type {Loaded<Match>} */ ({});

  /** @param {Match} part */
  function add(part) {
    part.steps.forEach((step, i) => (known.steps[part.from + i] = step));
    while (known.steps[known.loaded]) known.loaded++;
  }

  useEffect(() => {
    if (id === undefined) return undefined;
    return follow(`/matches/${id}`, true, (latest) => {
      // A match that a restart cut short is played again under the same ID.
      const count = latest.data?.count ?? 0;
      known.steps.splice(count);
      known.loaded = Math.min(known.loaded, count);
      if (latest.data && !latest.error) add((known.last = latest.data));
      setNews({ ...latest, id });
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

  return { match, error, isRetrying, lost: match ? undefined : known.last, steps: known.steps, loaded: known.loaded };
}
