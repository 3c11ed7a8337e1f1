// A person's match. The connection brings their turns, and how the match stands comes from watching it.

import { html, useEffect, useMemo, useState } from "htm/preact";
import { Board, SeatName } from "../boards/board.js";
import { instead, Problem, TokenField, useNow } from "../controls.js";
import { Outcome } from "../match/outcome.js";
import { useSteps } from "../match/steps.js";
import { Client } from "./client.js";
import { personsToken, usePerson } from "./person.js";

/** @import { About, Match } from "../types.js" */
/** @import { Challenge, Session, Turn } from "./client.js" */

/**
 * Every state that the page can be in, with its heading and what more there is to say.
 * @satisfies {Record<string, string[]>}
 */
const STATES = {
  connecting: ["Connecting…"],
  unreachable: ["Can't reach the server", "The match will start as soon as it answers."],
  starting: ["Starting…"],
  refused: ["Can't play"],
  turn: ["Your move"],
  waiting: ["Waiting…"],
  resigning: ["Resigning…"],
  lost: ["Reconnecting…", "The connection was lost. Your match is kept while your time lasts."],
  replaced: ["Open elsewhere", "You have gone on playing in another tab or browser."],
  over: ["Match over"],
  gone: ["No such match", "The server doesn't have this match. One that a restart cuts short is not kept."],
  foreign: ["Not your match", "Only its player can move in it, with the browser or token that began it."],
};

/**
 * @param {object} props
 * @param {About} props.about
 * @param {number} [props.id] of the match, once there is one
 * @param {Challenge} [props.challenge] which the match was or will be sought with, unless the person came back to it
 * @param {(challenge?: Challenge) => void} props.begin
 * @param {(id: string) => void} props.setMatch
 */
export function Seated({ about, id, challenge, begin, setMatch }) {
  const [, redraw] = useState({});
  const [isLeaving, setLeaving] = useState(false);
  const token = personsToken(about);
  const person = usePerson(about).data;
  const { match, steps, error, isRetrying } = useSteps(id, false);
  const own = match?.players.indexOf(person?.name ?? "") ?? -1;
  const isGone = Boolean(error && !isRetrying);
  const isOver = Boolean(match?.scores);

  const client = useMemo(() => new Client(token, challenge, () => redraw({})), [token]);
  const { session } = client;
  const needsConnection = (Boolean(challenge) || own >= 0) && !isOver && !isGone;
  useEffect(() => {
    if (needsConnection) client.connect();
    return () => client.close();
  }, [client, needsConnection]);
  useEffect(() => void (session.match && setMatch(`${session.match}`)), [session.match]);
  useEffect(() => void (isLeaving && (isOver || isGone) && begin()), [isLeaving, isOver, isGone]);

  const isForeign = match && own < 0 && !challenge && (person || !token);
  const state = isGone ? "gone" : isOver ? "over" : isForeign ? "foreign" : stateOf(session, id !== undefined);
  const [heading, explanation] = STATES[state];
  const turn = state === "turn" && session.match === id ? session.turn : undefined;
  const game = match?.game ?? (session.isResumed ? undefined : challenge?.game);
  // The protocol shows the board only on the person's turn. In between, it comes from watching the match.
  const [before, position] =
    match && (!session.state || match.plies >= session.plies)
      ? [steps[match.count - 2]?.state, steps[match.count - 1]?.state]
      : [session.before, session.state];

  const canResign = id !== undefined && ["turn", "waiting", "resigning"].includes(state);
  const resignAndLeave = () => {
    setLeaving(true);
    client.resign();
  };
  /** @type {(label: string, action: () => void, more?: object) => unknown} */
  const button = (label, action, more) =>
    html`<button key=${label} onClick=${() => action()} ...${more}>${label}</button>`;
  const actions = [
    canResign && button("Resign", () => client.resign(), { disabled: session.isResigning }),
    canResign && button("New game", resignAndLeave, { title: "Resigns this match" }),
    state === "replaced" && button("Play here", () => client.connect(), { class: "primary" }),
    match && isOver && own >= 0 && button("Play again", () => begin(rematch(match, own)), { class: "primary" }),
    match && !needsConnection && html`<a class="button" href="/matches/${id}">${isOver ? "Replay" : "Watch"}</a>`,
    id === undefined ? button("Back", begin) : (!needsConnection || state === "refused") && button("New game", begin),
  ];
  return html`
    <div class="arena">
      <div class="stage" onClickCapture=${ignoreSecondClick}>
        ${
          game &&
          position &&
          html`
          <${Board} game=${game} state=${position} before=${before} start=${steps[0]?.state}
            legal=${turn?.legal} ownsKeys
            onMove=${canResign ? (/** @type {string} */ move) => client.move(move) : undefined} />`
        }
      </div>
      <div class="stack">
        <section class="card">
          <header>
            <h1 aria-live="polite">${heading}</h1>
            <p class="hint">${game}</p>
          </header>
          ${match && html`<${Players} match=${match} own=${own} turn=${turn} /><${Outcome} match=${match} />`}
          <div class="body stack actions">
            ${explanation && html`<p class="notice" role="status">${explanation}</p>`}
            ${canResign && session.isResumed && html`<p class="hint">You are back in your unfinished match.</p>`}
            ${state === "refused" && html`<${Problem} error=${session.refusal} />`}
            ${
              state === "foreign" &&
              !about.admitsGuests &&
              html`
              <form class="fields" onSubmit=${instead(() => begin())}>
                <${TokenField} kind="bot" /><button>Return</button>
              </form>`
            }
            <div class="tools">${actions}</div>
          </div>
        </section>
        ${turn && html`<p class="hint">${howToMove(turn.legal[0])}</p>`}
      </div>
    </div>`;
}

/** @type {(session: Session, hasMatch: boolean) => keyof typeof STATES} */
function stateOf({ connection, turn, isResigning }, hasMatch) {
  if (connection === "lost" && !hasMatch) return "unreachable";
  if (connection !== "open") return connection;
  if (!hasMatch) return "starting";
  return isResigning ? "resigning" : turn ? "turn" : "waiting";
}

/** @type {(match: Match, own: number) => Challenge} */
const rematch = ({ game, players }, own) => ({ game, seat: own, opponent: players.find((_, seat) => seat !== own) });

/**
 * An agent can answer between the two clicks of a double click, and the second would then be a move too. Only the
 * arrow buttons are meant to be pressed that fast.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  if (event.detail > 1 && !(/** @type {Element} */ (event.target).closest(".arrows"))) event.stopPropagation();
}

/** @param {string} move any legal one */
function howToMove(move) {
  if (/^(up|down|left|right)$/.test(move)) return "Use the arrow keys, the buttons or a swipe.";
  if (move.includes("@")) return "Pick a square, and then choose or type its number.";
  return /^[a-z]\d+$/.test(move) ? "Pick a marked square, or go there with the arrow keys and press Enter." : "";
}

/** @param {{match: Match, own: number, turn?: Turn}} props */
function Players({ match: { game, players }, own, turn }) {
  return html`
    <ul class="sentences players">
      ${players.map(
        (name, seat) => html`
        <li>
          <${SeatName} game=${game} seat=${seat} name=${seat === own ? "You" : name} />
          ${seat === own && turn && html`<${Clock} deadline=${turn.deadline} />`}
        </li>`,
      )}
    </ul>`;
}

/** @param {{deadline: number}} props */
function Clock({ deadline }) {
  const seconds = Math.max(0, Math.ceil((deadline - useNow(250)) / 1000));
  const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return html`<span class="clock" role="timer" aria-label="Time left">${text}</span>`;
}
