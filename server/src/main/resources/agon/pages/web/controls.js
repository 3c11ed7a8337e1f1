// Controls and notices that several pages share.

import { html, useEffect, useLayoutEffect, useRef, useState } from "htm/preact";
import { setToken, token } from "./server.js";

/** @import { ComponentChildren } from "preact" */
/** @import { About, Changed, Loaded } from "./types.js" */

/** Filled shapes on a grid of 24. */
const ICONS = {
  first: "M5 5h2.5v14H5zM20 5v14L9 12z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4l13 8-13 8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M9 4l8 8-8 8-2-2 6-6-6-6z",
  last: "M16.5 5H19v14h-2.5zM4 5l11 7-11 7z",
  theme: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 2a8 8 0 0 1 0 16z",
};

/** @param {{name: keyof typeof ICONS}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** The server's messages begin in lower case, to follow a place. @param {string} text */
export const sentence = (text) => text.replace(/^[a-z]+ /, capitalised).replace(/\w$/, "$&.");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {{error?: string}} props */
export function Problem({ error }) {
  return error && html`<p class="notice error" role="alert">${sentence(error)}</p>`;
}

/** In place of a page whose data is on its way, or can't be had. @param {Omit<Loaded<unknown>, "data">} props */
export function Missing({ error, isRetrying }) {
  return error
    ? html`
      <div class="missing">
        <h1>${isRetrying ? "This page can't be shown just now" : "Nothing here"}</h1>
        <p>${sentence(error)}</p>
        <a href="/">Back to the tournaments</a>
      </div>`
    : html`<p class="missing loading">Loading…</p>`;
}

/** @param {{label: string, wide?: boolean, children: ComponentChildren}} props */
export function Field({ label, wide, children }) {
  return html`<label class=${wide ? "field wide" : "field"}><span>${label}</span>${children}</label>`;
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {(string | [string, string])[]} props.options values, or values with their texts
 * @param {(value: string) => void} props.onPick
 */
export function Choice({ label, value, options, onPick }) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  return html`
    <${Field} label=${label}>
      <select name=${label} value=${value} onChange=${(/** @type {Changed} */ event) => onPick(event.target.value)}>
        ${pairs.map(([option, text]) => html`<option value=${option}>${text}</option>`)}
      </select>
    <//>`;
}

/**
 * Text that counts once it is entered or left.
 * @param {{label: string, value: string, hint?: string, onPick: (value: string) => void}} props
 */
export function Typed({ label, value, hint, onPick }) {
  const [draft, setDraft] = useState(value);
  useLayoutEffect(() => setDraft(value), [value]);
  return html`
    <${Field} label=${label} wide>
      <input name=${label} class="code" value=${draft} placeholder=${hint} autocapitalize="off" autocomplete="off"
        spellcheck=${false} onInput=${(/** @type {Changed} */ event) => setDraft(event.target.value)}
        onChange=${(/** @type {Changed} */ event) => onPick(event.target.value.trim())} />
    <//>`;
}

/**
 * @param {object} props
 * @param {About} props.about
 * @param {string} props.spec
 * @param {string} [props.full] the spec with its defaults
 * @param {(spec: string) => void} props.onPick
 * @param {(spec: string) => void} [props.onType] where typed rules are treated differently
 */
export function GamePicker({ about, spec, full, onPick, onType = onPick }) {
  const offered = about.games.flatMap(({ name, variants }) => [name, ...variants]);
  const options = offered.includes(spec) ? offered : [...offered, [spec, "custom"]];
  return html`
    <${Choice} label="Game" value=${spec} options=${options} onPick=${onPick} />
    <${Typed} label="Rules" value=${full ?? spec} onPick=${onType} />`;
}

/** @param {{kind: "admin" | "bot", isOptional?: boolean}} props */
export function TokenField({ kind, isOptional }) {
  return html`
    <${Field} label=${kind === "admin" ? "Admin token" : "Your bot's token"} wide>
      <input type="password" name="token" required=${!isOptional} autocomplete="off" value=${token(kind)}
        onInput=${(/** @type {Changed} */ event) => setToken(kind, event.target.value)} />
    <//>`;
}

/** @type {(action: () => void) => (event: Event) => void} */
export const instead = (action) => (event) => {
  event.preventDefault();
  action();
};

/**
 * Shortcuts for the whole page, which leave alone a field that is being typed in.
 * @param {(key: string, event: KeyboardEvent) => (() => void) | undefined | false} actionOf
 */
export function useKeys(actionOf) {
  const latest = useRef(actionOf);
  latest.current = actionOf;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const target = /** @type {Element} */ (event.target);
      const isTaken = target.matches(`input:not([type=range]), select, textarea${event.key === " " ? ", button" : ""}`);
      const action = !(isTaken || event.ctrlKey || event.metaKey || event.altKey) && latest.current(event.key, event);
      if (action) instead(action)(event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** The time, for a component that is drawn again as it passes. @param {number} everyMs */
export function useNow(everyMs) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}
