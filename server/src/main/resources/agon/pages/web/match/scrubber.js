// Moving through a match: slider, buttons, keys and autoplay.

import { html, useEffect, useRef, useState } from "htm/preact";
import { whole } from "report/figures.js";
import { Icon, useKeys } from "../controls.js";
import { SIGNS } from "./review.js";

/** @import { Changed, JudgedMove, Match } from "../types.js" */

/** In moves a second. */
const SPEEDS = [1, 2, 5, 20, 100, 1000];

/** Autoplay starts at the slowest speed that gets through the match in about this many seconds. */
const COMFORTABLE_SECONDS = 60;

/**
 * @param {object} props
 * @param {Match} props.match
 * @param {(JudgedMove & {step: number})[]} props.errors the moves to mark, worst first
 * @param {number} props.at
 * @param {boolean} props.isFollowing
 * @param {(step: number) => void} props.go
 * @param {(step: number) => number} props.numberOf
 */
export function Scrubber({ match, errors, at, isFollowing, go, numberOf }) {
  const last = match.count - 1;
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS.slice(1).find((rate) => last / rate <= COMFORTABLE_SECONDS) ?? 1000);
  useAutoplay(isPlaying, speed, (moves) => (at < last ? go(at + moves) : toEnd()));

  /** @param {number} step */
  const jump = (step) => () => {
    setPlaying(false);
    go(step);
  };
  const toEnd = jump(Infinity);
  const toggle = () => {
    if (at === last && !isPlaying) go(0);
    setPlaying(!isPlaying);
  };
  useKeys((key, { shiftKey }) => {
    const stride = shiftKey ? 10 : 1;
    return { ArrowLeft: jump(at - stride), ArrowRight: jump(at + stride), Home: jump(0), End: toEnd, " ": toggle }[key];
  });

  /** @type {(icon: string, label: string, action: () => void) => unknown} */
  const button = (icon, label, action) =>
    html`<button class="quiet" aria-label=${label} title=${label} onClick=${action}><${Icon} name=${icon} /></button>`;
  /** @type {(step: number, kind: string, sign: string, label: string) => unknown} */
  const mark = (step, kind, sign, label) => html`
    <button class="mark ${kind}" aria-label=${label} title=${label} style=${{ "--at": `${step / (last || 1)}` }}
      onClick=${jump(step)}>${sign}</button>`;
  return html`
    <div class="scrubber">
      <div class="slider">
        <input type="range" aria-label="Move" min="0" max=${last} value=${at}
          onInput=${(/** @type {Changed} */ event) => jump(Number(event.target.value))()} />
        ${errors
          .toReversed()
          .map(({ step, seat, verdict, comment }) =>
            mark(step, verdict, SIGNS[verdict], `A ${verdict} by ${match.players[seat]}: ${comment}`),
          )}
        ${match.faults.map(({ step, seat, reason }) => mark(step, "forfeit", "!", `${match.players[seat]}: ${reason}`))}
      </div>
      <output aria-label="Position">${whole(numberOf(at))} / ${whole(numberOf(last))}</output>
      <div class="transport">
        ${button("first", "First move (Home)", jump(0))}
        ${button("back", "Previous move (←)", jump(at - 1))}
        ${isPlaying ? button("pause", "Pause (space)", toggle) : button("play", "Autoplay (space)", toggle)}
        ${button("forward", "Next move (→)", jump(at + 1))}
        ${button("last", "Last move (End)", toEnd)}
      </div>
      ${
        !match.scores && !isFollowing
          ? html`<button class="primary" onClick=${toEnd}>Back to live</button>`
          : html`
          <select aria-label="Autoplay speed" value=${speed}
            onChange=${(/** @type {Changed} */ event) => setSpeed(Number(event.target.value))}>
            ${SPEEDS.map((rate) => html`<option value=${rate}>${rate}/s</option>`)}
          </select>`
      }
    </div>`;
}

/** @type {(isOn: boolean, speed: number, advance: (moves: number) => void) => void} */
function useAutoplay(isOn, speed, advance) {
  const latest = useRef(advance);
  latest.current = advance;
  useEffect(() => {
    // A screen shows no more than about 50 positions a second, so higher speeds take several moves at a time.
    const moves = Math.ceil(speed / 50);
    const timer = isOn ? setInterval(() => latest.current(moves), (1000 * moves) / speed) : undefined;
    return () => clearInterval(timer);
  }, [isOn, speed]);
}
