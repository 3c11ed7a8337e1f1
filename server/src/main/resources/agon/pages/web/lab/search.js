// Sets up a position, and shows an agent's search from it.

import { html, useState } from "htm/preact";
import { millis, whole } from "report/figures.js";
import { Card, Figures } from "report/parts.js";
import { url } from "../address.js";
import { Board } from "../boards/board.js";
import { Choice, instead, Problem, Typed } from "../controls.js";
import { useData, useWork } from "../server.js";
import { Tree } from "./tree.js";

/** @import { Game, Loaded, Position, Search as Found } from "../types.js" */

const CHANCE = -1;

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {string} props.formula
 * @param {string} props.position as --position takes it, or empty for the start
 * @param {string} props.moves from there, joined by commas
 * @param {(position: string) => void} props.setPosition
 * @param {(moves: string) => void} props.setMoves
 */
export function Search({ game, formula, position, setPosition, moves, setMoves }) {
  const [agent, setAgent] = useState(game.tracers.includes("alphabeta") ? "alphabeta" : game.tracers[0]);
  const [depth, setDepth] = useState("3");
  const [path, setPath] = useState(/** @type {string[]} */ ([]));
  const played = moves.split(/[\s,]+/).filter(Boolean);
  const inputs = { game: game.spec, position, moves: played, agent, depth: Number(depth), formula };
  const work = useWork("/searches", inputs, () => setPath([]));
  /** @type {Found | undefined} */
  const search = work.data;
  const line = [...played, ...(search ? path : [])];
  /** @type {Loaded<Position>} */
  const { data, previous, error } = useData(url("/position", { game: game.spec, position, moves: line.join() }));
  const shown = data ?? previous;

  /** @param {string} move */
  const play = (move) => data && setMoves([...line, move].join());
  const legal = shown?.legal ?? [];
  const playAny = () => play(legal[Math.floor(Math.random() * legal.length)]);
  return html`
    <${Card} title="Look inside a search" hint="Play moves to reach a position. The search uses your formula">
      <div class="body explorer">
        <div class="stack">
          <div>${shown && html`<${Board} game=${game.spec} state=${shown.state} legal=${legal} onMove=${play} />`}</div>
          <div class="tools">
            <button disabled=${legal.length === 0} onClick=${playAny}>
              ${shown?.next === CHANCE ? "Let chance move" : "Random move"}
            </button>
            <button disabled=${played.length === 0} onClick=${() => setMoves(played.slice(0, -1).join())}>Undo</button>
            <button disabled=${played.length === 0} onClick=${() => setMoves("")}>Reset</button>
          </div>
          <div class="fields">
            <${Typed} label="Position" value=${position} hint="the start" onPick=${setPosition} />
            <${Typed} label="Moves" value=${moves} hint="none" onPick=${setMoves} />
          </div>
        </div>
        <div class="stack">
          <form class="fields" onSubmit=${instead(work.start)}>
            <${Choice} label="Agent" value=${agent} options=${game.tracers} onPick=${setAgent} />
            <${Choice} label="Depth" value=${depth} options=${["1", "2", "3", "4", "5", "6", "9"]} onPick=${setDepth} />
            <button class="primary" disabled=${work.isBusy}>Search</button>
          </form>
          <${Problem} error=${error || work.error} />
          ${
            search
              ? html`
              <${Figures} items=${[
                ["Move", search.line[0]],
                ["Value", search.value],
                ["Depth", search.depth],
                ["Nodes", whole(search.nodes)],
                ["ms", millis(search.ms)],
              ]} />
              <${Tree} search=${search} path=${path} onPick=${setPath} />`
              : html`<p class="hint">The tree appears here, with its values, windows and pruned branches.</p>`
          }
        </div>
      </div>
    <//>`;
}
