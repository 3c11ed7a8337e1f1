// Data from the server: asked for once, or followed as it changes, through any loss of the connection.

import { useEffect, useState } from "htm/preact";

const RETRY_MS = 1500;

/** The server speaks every 5 seconds, even with no news. */
const SILENCE_MS = 15_000;

/** The server's answer, as opposed to the lack of one. */
export class Refusal extends Error {}

/** Kept for this tab alone, and never put in a URL. @param {"admin" | "bot"} kind */
export const token = (kind) => sessionStorage.getItem(`${kind}-token`) ?? "";

/** @type {(kind: "admin" | "bot", value: string) => void} */
export const setToken = (kind, value) => sessionStorage.setItem(`${kind}-token`, value.trim());

/** @param {string} path */
export const socketTo = (path) => new WebSocket(location.origin.replace("http", "ws") + path);

/** With a body it is a POST, which starts work. @type {(path: string, body?: object) => Promise<any>} */
export async function ask(path, body) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (body && token("admin")) {
    headers.set("Authorization", `Bearer ${encodeURIComponent(token("admin"))}`);
  }
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  // A proxy's error page is not JSON, and also means that the server is away.
  const reply = await fetch(`/data${path}`, { ...post, signal: AbortSignal.timeout(4 * SILENCE_MS) })
    .then(async (response) => ({ status: response.status, json: await response.json() }))
    .catch(() => undefined);
  dispatchEvent(new CustomEvent("reachable", { detail: reply !== undefined }));
  if (!reply) {
    throw new Error("The server can't be reached.");
  }
  if (reply.status >= 400) {
    const isPassing = reply.status === 429 || reply.status >= 500;
    throw new (isPassing ? Error : Refusal)(reply.json.error);
  }
  return reply.json;
}

export function useReachable() {
  const [isReachable, setReachable] = useState(true);
  useEffect(
    () => addEventListener("reachable", (event) => setReachable(/** @type {CustomEvent} */ (event).detail)),
    [],
  );
  return isReachable;
}

/**
 * Asks until there is an answer. If live, it then listens for changes, and starts over whenever that fails, which
 * behind a proxy without WebSockets amounts to polling.
 *
 * @param {string} path
 * @param {boolean} isLive
 * @param {(news: {data?: any, error?: string}) => void} tell
 * @returns {() => void} which stops it
 */
export function follow(path, isLive, tell) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let isStopped = false;

  /** @param {number} ms */
  function startOverIn(ms) {
    clearTimeout(timer);
    timer = window.setTimeout(start, ms);
  }

  function hangUp() {
    const old = socket;
    if (old) {
      old.onclose = old.onmessage = null;
      // Closing a socket that is still opening is logged as an error.
      old.onopen = () => old.close();
      if (old.readyState === WebSocket.OPEN) old.close();
    }
  }

  function listen() {
    socket = socketTo(`/live${path}`);
    socket.onclose = () => startOverIn(RETRY_MS * (0.5 + Math.random()));
    socket.onmessage = ({ data }) => {
      startOverIn(SILENCE_MS);
      if (data) tell({ data: JSON.parse(data) });
    };
    startOverIn(SILENCE_MS);
  }

  async function start() {
    hangUp();
    const answer = await ask(path).catch((/** @type {Error} */ failure) => failure);
    if (isStopped) return;
    if (answer instanceof Refusal) {
      tell({ error: answer.message });
    } else if (answer instanceof Error) {
      startOverIn(RETRY_MS);
    } else {
      tell({ data: answer });
      if (isLive) listen();
    }
  }

  start();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    hangUp();
  };
}

/**
 * What a path holds. The old answer stays, marked stale, until a new path's arrives, so that nothing flickers.
 * @type {(path: string | undefined, isLive?: boolean) => {data?: any, error?: string, isStale: boolean}}
 */
export function useData(path, isLive = false) {
  const [news, setNews] = useState({ path: "" });
  useEffect(() => (path ? follow(path, isLive, (latest) => setNews({ ...latest, path })) : undefined), [path]);
  return { ...news, isStale: news.path !== path };
}

/** @param {string | undefined} path */
export const useLive = (path) => useData(path, true);

/** Work that a button starts, with whether it is under way and why it failed. */
export function useWork() {
  const [state, setState] = useState({ isBusy: false, error: "" });
  /** @type {(path: string, body: object, then: (answer: any) => void) => void} */
  const start = (path, body, then) => {
    setState({ isBusy: true, error: "" });
    ask(path, body).then(
      (answer) => {
        setState({ isBusy: false, error: "" });
        then(answer);
      },
      (failure) => setState({ isBusy: false, error: failure.message }),
    );
  };
  return { ...state, start };
}
