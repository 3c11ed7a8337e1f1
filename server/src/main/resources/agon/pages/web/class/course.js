// What the student's and the organiser's pages share: the ladder that they are about, and the token that opens them.

import { html, useState } from "htm/preact";
import { Card, Name } from "report/parts.js";
import { measureOf } from "report/standings.js";
import { url, useParam } from "../address.js";
import { Choice, instead, Missing, Problem, TokenField } from "../controls.js";
import { setToken, token, useData } from "../server.js";

/** @import { Standing } from "report/types.js" */
/** @import { Loaded } from "../types.js" */
/** @import { Course, Version } from "./types.js" */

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
  const { data, error, refresh } = useData(course && bearer && `/courses/${course.id}${path}`, true, bearer);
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
  return html`<${Page} ...${{ course, data, bearer, refresh, tools }} />`;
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
