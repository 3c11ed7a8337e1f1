// Data from the server: asked for once, or followed as it changes, through any loss of the connection. A page is only
// ever given the answer to the inputs that it has now.

import { useEffect, useRef, useState } from "htm/preact";
import { url } from "./address.js";
import { fromSite, site } from "./site.js";

/** @import { Loaded } from "./types.js" */

export const RETRY_MS = 1500;

/** What is not there yet may come, as a match does that is played again after a restart. */
const LOOK_AGAIN_MS = 3000;

/** A WebSocket can't carry a token in a header, so private data is followed by asking again. */
const POLL_MS = 2000;

/** How often to ask for work that waits in the server's queue. */
const QUEUE_MS = 400;

/** The server speaks every 5 seconds, even with no news. */
const SILENCE_MS = 15_000;

/** The server's answer, as opposed to the lack of one. */
export class Refusal extends Error {}

/** Why each follower that is failing does so. @type {Map<unknown, string>} */
const troubles = new Map();

/** Kept for this tab alone, and never put in a URL. @param {"admin" | "bot"} kind */
export const token = (kind) => sessionStorage.getItem(`${kind}-token`) ?? "";

/** @type {(kind: "admin" | "bot", value: string) => void} */
export const setToken = (kind, value) => sessionStorage.setItem(`${kind}-token`, value.trim());

/** @param {string} path */
export const socketTo = (path) => new WebSocket(location.origin.replace("http", "ws") + path);

/** Closes a socket, after which none of its handlers runs. @param {WebSocket | undefined} socket */
export function hangUp(socket) {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    // Closing a socket that is still opening is logged as an error.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }
}

/**
 * With a body it is a POST, which starts work, and is sent with the tab's token unless another is given. A path
 * is under /data unless it is one of the API's, and a body goes as JSON unless it is a file.
 * @type {(path: string, body?: object, bearer?: string) => Promise<any>}
 */
export async function ask(path, body, bearer = body && (token("admin") || token("bot"))) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (bearer) {
    headers.set("Authorization", `Bearer ${encodeURIComponent(bearer)}`);
  }
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const address = path.startsWith("/api/") ? path : `/data${path}`;
  // A proxy's error page is not JSON, and also means that the server is away.
  const fromServer = async () => {
    const response = await fetch(address, { ...post, headers, signal: AbortSignal.timeout(4 * SILENCE_MS) });
    return { status: response.status, json: await response.json() };
  };
  const reply = await (site ? fromSite(path) : fromServer()).catch(() => undefined);
  if (!reply) {
    throw new Error(site ? "A file of this site can't be read. Reload the page." : "The server can't be reached.");
  }
  if (reply.status >= 400) {
    const isPassing = reply.status === 429 || reply.status >= 500;
    throw new (isPassing ? Error : Refusal)(reply.json.error);
  }
  return reply.json;
}

/** Why something on the page is missing or out of date, if anything is. */
export function useTrouble() {
  const [trouble, setTrouble] = useState("");
  useEffect(() => addEventListener("trouble", () => setTrouble([...troubles.values()][0])), []);
  return trouble;
}

/**
 * Asks until there is an answer. If live, it then listens for changes, and starts over whenever that fails, which
 * behind a proxy without WebSockets amounts to polling.
 *
 * @param {string} path
 * @param {boolean} isLive
 * @param {(news: Loaded<any>) => void} tell
 * @param {string} [bearer] a token, for data that is private
 * @param {object} [body] makes it a POST
 * @returns {() => void} which stops it
 */
export function follow(path, isLive, tell, bearer, body) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {unknown} */
  let data;
  let timer = 0;
  let isStopped = false;

  /** @param {number} ms */
  function startOverIn(ms) {
    clearTimeout(timer);
    timer = window.setTimeout(start, ms);
  }

  /** @param {string} [trouble] */
  function note(trouble) {
    if (trouble) troubles.set(note, trouble);
    else troubles.delete(note);
    dispatchEvent(new Event("trouble"));
  }

  function listen() {
    socket = socketTo(`/live${path}`);
    socket.onclose = () => startOverIn(RETRY_MS * (0.5 + Math.random()));
    socket.onmessage = (message) => {
      startOverIn(SILENCE_MS);
      const news = message.data && JSON.parse(message.data);
      // After an error the server closes the socket, and asking again tells what kind of error it was.
      if (news && !news.error) tell({ data: (data = news) });
    };
    startOverIn(SILENCE_MS);
  }

  async function start() {
    hangUp(socket);
    const answer = await ask(path, body, bearer).catch((/** @type {Error} */ failure) => failure);
    if (isStopped) return;
    if (answer instanceof Refusal) {
      note();
      data = undefined;
      tell({ error: answer.message });
      if (isLive && !site && !bearer) startOverIn(LOOK_AGAIN_MS);
    } else if (answer instanceof Error) {
      note(answer.message);
      tell({ data, error: answer.message, isRetrying: true });
      startOverIn(RETRY_MS);
    } else if (answer.ahead !== undefined) {
      note();
      tell({ ahead: answer.ahead });
      startOverIn(QUEUE_MS);
    } else {
      note();
      tell({ data: (data = answer) });
      if (isLive && bearer) startOverIn(POLL_MS);
      else if (isLive && !site) listen();
    }
  }

  start();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    hangUp(socket);
    note();
  };
}

/**
 * What a path holds, or answers to a body. With no path it asks nothing. `refresh` asks again at once.
 * @type {(path: string | undefined, isLive?: boolean, bearer?: string, body?: object) =>
 *   Loaded<any> & {refresh: () => void}}
 */
export function useData(path, isLive = false, bearer = "", body = undefined) {
  const key = JSON.stringify([path, bearer, body]);
  const [news, setNews] = useState(/** @type {Loaded<any> & {key?: string}} */ ({}));
  const [round, setRound] = useState(0);
  useEffect(
    () => (path ? follow(path, isLive, (latest) => setNews({ ...latest, key }), bearer, body) : undefined),
    [key, round],
  );
  return { ...(news.key === key ? news : { previous: news.data }), refresh: () => setRound((last) => last + 1) };
}

/** @param {string | undefined} path */
export const useLive = (path) => useData(path, true);

/**
 * Work that a button starts. Its result or error is given only while the inputs are those that it was started with.
 *
 * @param {string} path
 * @param {object} inputs the body of the request, or its query if the body is a file
 * @param {(answer: any) => void} [then] is not called if the inputs have changed since, or the page was left
 * @param {string} [bearer] a token to send in place of the tab's
 * @returns {{data?: any, error?: string, isBusy: boolean, start: () => void, upload: (file: File) => Promise<void>}}
 */
export function useWork(path, inputs, then, bearer) {
  const key = JSON.stringify([path, inputs]);
  const [result, setResult] = useState(/** @type {{key?: string, data?: any, error?: string}} */ ({}));
  // A double click comes faster than the page is drawn, so this can't be state.
  const now = useRef({ key, isBusy: false }).current;
  now.key = key;
  useEffect(() => () => void (now.key = ""), []);

  /** @type {(address: string, body: object) => Promise<void>} */
  async function post(address, body) {
    if (now.isBusy) return;
    now.isBusy = true;
    setResult({});
    const answer = await ask(address, body, bearer).catch((/** @type {Error} */ failure) => failure);
    now.isBusy = false;
    setResult(answer instanceof Error ? { key, error: answer.message } : { key, data: answer });
    if (!(answer instanceof Error) && now.key === key) then?.(answer);
  }

  return {
    ...(result.key === key ? result : {}),
    isBusy: now.isBusy,
    start: () => post(path, inputs),
    upload: (file) => post(url(path, { ...inputs, file: file.name }), file),
  };
}
