// What the student's and the organiser's pages share: the ladder that they are about, and the token that opens them.

import { html, useEffect, useState } from "htm/preact";
import { Card, Name } from "report/parts.js";
import { measureOf } from "report/standings.js";
import { url, useParam } from "../address.js";
import { Choice, instead, Missing, Problem, TokenField } from "../controls.js";
import { ask, Refusal, setToken, token, useData } from "../server.js";

/** @import { Standing } from "report/types.js" */
/** @import { Loaded } from "../types.js" */
/** @import { Course, Version } from "./types.js" */

/** A WebSocket can't carry a token in a header, so private data is asked for again and again. */
const POLL_MS = 2000;

const TONES = { waiting: "", working: "good", broken: "bad" };

/** On a ladder's page, if that ladder takes uploads. @param {{ladder: number}} props */
export function HandInLink({ ladder }) {
  /** @type {Course[]} */
  const courses = useData("/courses").data ?? [];
  const isOpen = courses.some(({ id, takesUploads }) => id === ladder && takesUploads);
  return isOpen && html`<a class="button" href=${url("/submit", { ladder })}>Hand in</a>`;
}

/**
 * Asks for a token, and then draws a page with the data that it opens.
 * @param {{title: string, kind: "admin" | "bot", path: string, Page: unknown}} props the path is below a course's
 */
export function Private({ title, kind, path, Page }) {
  /** @type {Loaded<Course[]>} */
  const { data: courses, ...state } = useData("/courses");
  const [chosen, choose] = useParam("ladder");
  const [bearer, setBearer] = useState(token("admin") || token(kind));
  const course = courses?.find(({ id }) => `${id}` === chosen) ?? courses?.[0];
  const { data, error, refresh } = usePolled(course && bearer && `/courses/${course.id}${path}`, bearer);
  if (!courses || !course) {
    return html`<${Missing} ...${state} error=${courses ? "no ladder here takes code" : state.error} />`;
  }
  if (!data) {
    return bearer && !error
      ? html`<${Missing} />`
      : html`
        <h1>${title}</h1>
        <${Card} title=${course.name} hint="The token is kept in this tab alone">
          <form class="body prose" onSubmit=${instead(() => setBearer(token(kind)))}>
            <div class="fields"><${TokenField} kind=${kind} /><button>Sign in</button></div>
            <${Problem} error=${error} />
          </form>
        <//>`;
  }
  const signOut = () => {
    setToken("admin", "");
    setToken("bot", "");
    setBearer("");
  };
  const tools = html`
    <div class="fields course">
      ${
        courses.length > 1 &&
        html`<${Choice} label="Ladder" value="${course.id}" onPick=${choose}
          options=${courses.map(({ id, name }) => [`${id}`, `${id}. ${name}`])} />`
      }
      <button onClick=${signOut}>Sign out</button>
    </div>`;
  return html`<${Problem} error=${error} /><${Page} ...${{ course, data, bearer, refresh, tools }} />`;
}

/** @param {{course: Course}} props */
export function CourseFacts({ course: { id, name, takesUploads, until } }) {
  const deadline = until ? html`Uploads close <${Moment} at=${until} />` : "Uploads are open";
  return html`
    <ul class="facts">
      <li><${Name} text=${name} href="/tournaments/${id}" /></li>
      <li>${takesUploads ? deadline : "Uploads are closed"}</li>
    </ul>`;
}

/** In the reader's own time zone. @param {{at: string}} props */
export function Moment({ at }) {
  const text = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html`<time datetime=${at} title=${at}>${text}</time>`;
}

/** @param {{state: Version["state"]}} props */
export function State({ state }) {
  return html`<span class="tag ${TONES[state]}">${state}</span>`;
}

/** @param {{line?: Standing}} props */
export function Rating({ line }) {
  return line ? html`<b>${measureOf(line).text}</b> <small>${measureOf(line).error}</small>` : "–";
}

/** Requests that buttons make, one at a time. @param {string} bearer */
export function useRequest(bearer) {
  const [{ isBusy, error }, setState] = useState({ isBusy: false, error: "" });
  /** @type {(path: string, body: object, then: (answer: any) => void) => Promise<void>} */
  async function post(path, body, then) {
    setState({ isBusy: true, error: "" });
    const answer = await ask(path, body, bearer).catch((/** @type {Error} */ failure) => failure);
    setState({ isBusy: false, error: answer instanceof Error ? answer.message : "" });
    if (!(answer instanceof Error)) then(answer);
  }
  return { isBusy, error, post };
}

/** @type {(path: string | undefined, bearer: string) => Loaded<any> & {refresh: () => void}} */
function usePolled(path, bearer) {
  const key = `${bearer} ${path}`;
  const [news, setNews] = useState(/** @type {Loaded<any> & {key?: string}} */ ({}));
  const [round, setRound] = useState(0);
  const refresh = () => setRound((last) => last + 1);
  useEffect(() => {
    if (!path) return undefined;
    let timer = 0;
    let isWanted = true;
    ask(path, undefined, bearer)
      .catch((/** @type {Error} */ failure) => failure)
      .then((answer) => {
        if (!isWanted) return;
        const isRefused = answer instanceof Refusal;
        const kept = news.key === key && !isRefused ? news.data : undefined;
        setNews(answer instanceof Error ? { key, data: kept, error: answer.message } : { key, data: answer });
        if (!isRefused) timer = window.setTimeout(refresh, POLL_MS);
      });
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, round]);
  return { ...(news.key === key ? news : {}), refresh };
}
