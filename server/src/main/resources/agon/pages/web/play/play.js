// A person against one of the server's agents: choosing a match, or being in the one that the address names.

import { html, useEffect, useState } from "htm/preact";
import { Card } from "report/parts.js";
import { url, useParam, useTitle } from "../address.js";
import { Board, gameName } from "../boards/board.js";
import { Choice, GamePicker, instead, Missing, Problem, TokenField } from "../controls.js";
import { MatchTable } from "../matches.js";
import { token, useData } from "../server.js";
import { usePerson } from "./person.js";
import { Seated } from "./seated.js";

/** @import { About, Game, Loaded, Position } from "../types.js" */
/** @import { Challenge } from "./client.js" */

const PLACES = ["First", "Second", "Third", "Fourth"];

export function Play() {
  const [match, setMatch] = useParam("match");
  const [{ challenge, count }, setChallenges] = useState(
    /** @type {{challenge?: Challenge, count: number}} */ ({ count: 0 }),
  );
  /** @type {Loaded<About>} */
  const { data: about, ...state } = useData("/about");
  useTitle("Play");
  if (!about) {
    return html`<${Missing} ...${state} />`;
  }
  /** With none, it goes back to the form. @param {Challenge} [next] */
  function begin(next) {
    setMatch("");
    setChallenges({ challenge: next, count: count + 1 });
  }
  const id = /^\d+$/.test(match) ? Number(match) : undefined;
  // The key gives each challenge a new connection and a new board, so that nothing is left of the match before.
  return id || challenge
    ? html`<${Seated} key=${count} ...${{ about, id, challenge, begin, setMatch }} />`
    : html`<${ChallengeForm} ...${{ about, begin, setMatch }} />`;
}

/** @param {{about: About, begin: (challenge: Challenge) => void, setMatch: (id: string) => void}} props */
function ChallengeForm({ about, begin, setMatch }) {
  const [spec, setSpec] = useParam("game", about.defaultGame);
  const [wanted, setOpponent] = useParam("opponent", "champion");
  const [place, setPlace] = useParam("seat", "0");
  const [asksToken] = useState(!about.admitsGuests || token("bot") !== "");
  const [, noteTyping] = useState({});
  /** @type {Loaded<Game>} */
  const { data: game, previous, error } = useData(url("/game", { game: spec || about.defaultGame }));
  const person = usePerson(about).data;
  useEffect(() => void (person?.playing && setMatch(`${person.playing}`)), [person]);

  const shown = game ?? previous;
  const seats = shown?.seats ?? 1;
  const places = Array.from({ length: seats }, (_, number) => [`${number}`, PLACES[number] ?? `Seat ${number}`]);
  const seat = Math.max(
    0,
    places.findIndex(([number]) => number === place),
  );
  const opponent = seats > 1 ? (shown?.opponents.find((name) => name === wanted) ?? shown?.opponents[0]) : undefined;
  return html`
    <div class="arena choosing">
      <form class="card" onInput=${() => noteTyping({})}
        onSubmit=${instead(() => game && begin({ game: game.spec, opponent, seat }))}>
        <header><h1>Play</h1></header>
        <div class="body stack">
          <p>${about.games.find(({ name }) => name === gameName(spec))?.summary}</p>
          <div class="fields"><${GamePicker} about=${about} spec=${spec} full=${game?.spec} onPick=${setSpec} /></div>
          <div class="fields">
            ${
              opponent &&
              html`
              <${Choice} label="Opponent" value=${opponent} options=${shown?.opponents} onPick=${setOpponent} />
              <${Choice} label="You move" value="${seat}" options=${places} onPick=${setPlace} />`
            }
            ${asksToken && html`<${TokenField} kind="bot" isOptional=${about.admitsGuests} />`}
          </div>
          <${Problem} error=${error} />
          <button class="primary" disabled=${!game}>Start the match</button>
        </div>
      </form>
      <div class="stage">${game && html`<${Preview} spec=${game.spec} />`}</div>
      ${
        person?.finished.length
          ? html`<${Card} title="Your matches" hint="Not rated">
            <${MatchTable} matches=${person.finished} player=${person.name} ownName="You" showsGame />
          <//>`
          : null
      }
    </div>`;
}

/** @param {{spec: string}} props */
function Preview({ spec }) {
  /** @type {Position | undefined} */
  const position = useData(url("/position", { game: spec })).data;
  return position && html`<${Board} game=${spec} state=${position.state} />`;
}
