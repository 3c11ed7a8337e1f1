// The frame around every page, and which page a URL means.

import { html, render } from "htm/preact";
import { useAddress } from "./address.js";
import { Bot } from "./bot.js";
import { ClassPage } from "./class/class.js";
import { SubmitPage } from "./class/submit.js";
import { Icon, Missing, sentence } from "./controls.js";
import { Home, SiteIndex } from "./home.js";
import { Lab } from "./lab/lab.js";
import { MatchPage } from "./match/match.js";
import { Matches } from "./matches.js";
import { Play } from "./play/play.js";
import { useTrouble } from "./server.js";
import { site } from "./site.js";
import { Tournament } from "./tournament.js";

/** The same paths as agon.pages.Documents serves. @type {[RegExp, (props: {id: number}) => unknown][]} */
const PAGES = [
  [/^\/$/, site ? SiteIndex : Home],
  [/^\/tournaments\/(\d+)$/, Tournament],
  [/^\/tournaments\/(\d+)\/matches$/, Matches],
  [/^\/matches\/(\d+)$/, MatchPage],
  [/^\/bots$/, Bot],
  [/^\/play$/, Play],
  [/^\/lab$/, Lab],
  [/^\/submit$/, SubmitPage],
  [/^\/class$/, ClassPage],
];

const SECTIONS = { "/": "Tournaments", ...(!site && { "/play": "Play", "/lab": "Lab" }) };

const ICON = document.querySelector("link[rel=icon]")?.getAttribute("href");

function App() {
  const { path, visit } = useAddress();
  const [pattern, Page] = PAGES.find(([candidate]) => candidate.test(path)) ?? [];
  return html`
    <header class="top">
      <a class="brand" href="/"><img src=${ICON} alt="" />Agon</a>
      <nav aria-label="Sections">
        ${Object.entries(SECTIONS).map(
          ([to, name]) => html`
          <a href=${to} aria-current=${to === path ? "page" : undefined}>${name}</a>`,
        )}
      </nav>
      <button class="quiet" aria-label="Switch between light and dark" title="Light or dark" onClick=${switchTheme}>
        <${Icon} name="theme" />
      </button>
    </header>
    <${Trouble} />
    <main key=${visit}>
      ${
        Page
          ? html`<${Page} id=${Number(pattern?.exec(path)?.[1])} />`
          : html`<${Missing} error="there is no such page" />`
      }
    </main>`;
}

function Trouble() {
  const trouble = useTrouble();
  return html`<div role="status">${trouble && html`<p class="offline">${sentence(trouble)} Trying again…</p>`}</div>`;
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
  dispatchEvent(new Event("themechange"));
}

document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
render(html`<${App} />`, document.body);
