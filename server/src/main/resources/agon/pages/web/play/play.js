// A person against one of the server's agents.

import { html, useEffect, useRef, useState } from "htm/preact";

import { url, useParam, useTitle } from "../address.js";
import { Board, gameName, SeatName } from "../boards/board.js";
import { Choice, GamePicker, instead, Missing, Problem, TokenField } from "../controls.js";
import { Outcome } from "../match/outcome.js";
import { useSteps } from "../match/steps.js";
import { useData } from "../server.js";
import { Client } from "./client.js";

/** @import { About, Game, Loaded, Match, Position } from "../types.js" */
/** @import { Sitting, Wish } from "./client.js" */

const PLACES = ["First", "Second", "Third", "Fourth"];

export function Play() {
  const [picked, setSpec] = useParam("game");
  const [wanted, setOpponent] = useParam("opponent", "champion");
  const [place, setPlace] = useParam("seat", "0");
  const [wish, setWish] = useState(/** @type {Wish | undefined} */ (undefined));
  /** @type {About | undefined} */
  const about = useData("/about").data;
  const spec = picked || (about?.defaultGame ?? "");
  /** @type {Loaded<Game>} */
  const { data: game, error } = useData(spec && url("/game", { game: spec }));
  useTitle("Play");
  if (!about) {
    return html`<${Missing} />`;
  }
  if (wish) {
    return html`<${Sitting} wish=${wish} again=${() => setWish({ ...wish })} leave=${() => setWish(undefined)} />`;
  }
  const seats = game?.seats ?? 1;
  const seat = Number(place) < seats ? Number(place) : 0;
  const opponent = seats > 1 ? (game?.opponents.find((name) => name === wanted) ?? game?.opponents[0]) : undefined;
  const places = Array.from({ length: seats }, (_, number) => [`${number}`, PLACES[number] ?? `Seat ${number}`]);
  return html`
    <div class="arena">
      <div class="stage">${game && html`<${Preview} key=${game.spec} spec=${game.spec} />`}</div>
      <form class="card lead" onSubmit=${instead(() => game && setWish({ game: game.spec, opponent, seat }))}>
        <header><h1>Play</h1></header>
        <div class="body stack">
          <p>${about.games.find(({ name }) => name === gameName(spec))?.summary}</p>
          <div class="fields"><${GamePicker} about=${about} spec=${spec} full=${game?.spec} onPick=${setSpec} /></div>
          <div class="fields">
            ${
              opponent &&
              html`
              <${Choice} label="Opponent" value=${opponent} options=${game?.opponents} onPick=${setOpponent} />
              <${Choice} label="You move" value="${seat}" options=${places} onPick=${setPlace} />`
            }
            ${!about.admitsGuests && html`<${TokenField} kind="bot" />`}
          </div>
          <${Problem} error=${error} />
          <button class="primary" disabled=${!game}>Start the match</button>
        </div>
      </form>
    </div>`;
}

/** @param {{spec: string}} props */
function Preview({ spec }) {
  /** @type {Position | undefined} */
  const position = useData(url("/position", { game: spec })).data;
  return position && html`<${Board} game=${spec} state=${position.state} />`;
}

/** @param {{wish: Wish, again: () => void, leave: () => void}} props */
function Sitting({ wish, again, leave }) {
  const client = useRef(/** @type {Client | null} */ (null));
  const [sitting, setSitting] = useState(/** @type {Sitting} */ ({ plies: 0 }));
  useEffect(() => {
    const own = (client.current = new Client(wish, setSitting));
    setSitting({ plies: 0 });
    const resign = () => own.resign();
    addEventListener("pagehide", resign);
    return () => {
      removeEventListener("pagehide", resign);
      own.leave();
    };
  }, [wish]);
  const isPlaying = sitting.match !== undefined && !sitting.isOver && !sitting.error;
  useEffect(() => {
    // Leaving resigns, so the browser should ask first.
    const confirm = (/** @type {Event} */ event) => isPlaying && event.preventDefault();
    addEventListener("beforeunload", confirm);
    return () => removeEventListener("beforeunload", confirm);
  }, [isPlaying]);

  // The protocol shows the board only on the person's turn. In between, it comes from watching the match.
  const { match, steps, error } = useSteps(sitting.match, false);
  const isWatched = match && (!sitting.state || match.plies >= sitting.plies);
  const [before, state] = isWatched
    ? [steps[match.count - 2]?.state, steps[match.count - 1]?.state]
    : [sitting.before, sitting.state];
  const { turn } = sitting;
  const ending = match ? "Match over" : "No match";
  const problem = sitting.error ?? (error && "the server no longer has this match");
  const isOver = Boolean(problem || (sitting.isOver && match?.scores));
  return html`
    <div class="arena">
      <div class="stage">
        ${
          state &&
          html`
          <${Board} game=${wish.game} state=${state} before=${before} start=${steps[0]?.state}
            legal=${turn?.legal} ownsKeys
            onMove=${(/** @type {string} */ move) => client.current?.move(move)} />`
        }
      </div>
      <div class="stack">
        <section class="card">
          <header>
            <h1 aria-live="polite">${isOver ? ending : turn ? "Your move" : "Waiting…"}</h1>
            <p class="hint">${wish.game}</p>
          </header>
          ${match && html`<${Players} match=${match} sitting=${sitting} /><${Outcome} match=${match} />`}
          <div class="body stack actions">
            <${Problem} error=${problem} />
            <div class="tools">
              ${
                isOver
                  ? html`
                  <button key="again" class="primary" onClick=${again}>Play again</button>
                  ${match && html`<a class="button" href="/matches/${match.id}">Replay</a>`}`
                  : html`<button key="resign" disabled=${!turn}
                    onClick=${() => client.current?.resign()}>Resign</button>`
              }
              <button onClick=${leave}>${isOver && !match ? "Back" : "New game"}</button>
            </div>
          </div>
        </section>
        ${turn && html`<p class="hint">${howToMove(turn.legal[0])}</p>`}
      </div>
    </div>`;
}

/** @param {string} move any legal one */
function howToMove(move) {
  if (/^(up|down|left|right)$/.test(move)) return "Use the arrow keys, the buttons or a swipe.";
  if (move.includes("@")) return "Pick a square, and then choose or type its number.";
  return /^[a-z]\d+$/.test(move) ? "Pick a marked square, or go there with the arrow keys and press Enter." : "";
}

/** @param {{match: Match, sitting: Sitting}} props */
function Players({ match: { game, players }, sitting: { seat: own, turn } }) {
  return html`
    <ul class="sentences players">
      ${players.map(
        (name, seat) => html`
        <li>
          <${SeatName} game=${game} seat=${seat} name=${seat === own ? `You (${name})` : name} />
          ${seat === own && turn && html`<${Clock} deadline=${turn.deadline} />`}
        </li>`,
      )}
    </ul>`;
}

/** @param {{deadline: number}} props */
function Clock({ deadline }) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return html`<span class="clock" role="timer" aria-label="Time left">${text}</span>`;
}
