// Sets up a position, and shows an agent's search from it.

import { html } from "htm/preact";
import { counted, millis, whole } from "report/figures.js";
import { Card, Figures } from "report/parts.js";
import { url, useQuery } from "../address.js";
import { Board } from "../boards/board.js";
import { Choice, instead, Problem, sentence, Typed } from "../controls.js";
import { useData } from "../server.js";
import { Tree, walk } from "./tree.js";

/** @import { Checked, Game, Loaded, Position, Search as Found } from "../types.js" */

const CHANCE = -1;
const DEPTHS = Array.from({ length: 12 }, (_, i) => `${i + 1}`);

/**
 * The search that the address asks for, and the position of the node that is picked in its tree. In the address, "tree"
 * is that node's path from the root, such as "root.2.0". It is there only once a search has been asked for.
 *
 * @param {Game} game
 * @param {string} formula
 * @param {string} bearer
 */
export function useSearch(game, formula, bearer) {
  const { values } = useQuery();
  const { position = "", moves = "", depth = "3", tree } = values;
  const searcher = game.searchers.find(({ name }) => name === values.agent) ?? game.searchers[0];
  const played = moves.split(/[\s,]+/).filter(Boolean);
  const question = {
    game: game.spec,
    position,
    moves: played,
    agent: searcher?.name,
    depth: searcher?.takesDepth ? Number(depth) : 1,
    formula: searcher?.takesFormula ? formula : "",
  };
  /** @type {Loaded<Found>} */
  const search = useData(tree && "/searches", false, bearer, question);
  const picked = search.data ? walk(search.data.tree, (tree ?? "").split(".").slice(1).map(Number)) : [];
  const line = [...played, ...picked.map(({ node }) => node.move)];
  /** @type {Loaded<Position>} */
  const board = useData(url("/position", { game: game.spec, position, moves: line.join() }));
  return { position, moves, played, searcher, depth, search, path: picked.map(({ index }) => index), line, board };
}

/** @param {{game: Game, checked: Loaded<Checked>, state: ReturnType<typeof useSearch>}} props */
export function Search({ game, checked, state }) {
  const { position, moves, played, searcher, depth, line, board } = state;
  const { change } = useQuery();
  /** @type {(name: string) => (value: string) => void} */
  const setter = (name) => (value) => change({ [name]: value || undefined, tree: undefined });
  const setMoves = setter("moves");
  /** @param {string} move */
  const play = (move) => board.data && setMoves([...line, move].join());
  const shown = board.data ?? board.previous;
  const legal = shown?.legal ?? [];
  const playAny = () => play(legal[Math.floor(Math.random() * legal.length)]);
  return html`
    <${Card} title="Look inside a search" hint="Play moves to reach a position">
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
            <${Typed} label="Position" value=${position} hint="the start" onPick=${setter("position")} />
            <${Typed} label="Moves" value=${moves} hint="none" onPick=${setMoves} />
          </div>
        </div>
        <div class="stack">
          <form class="fields" onSubmit=${instead(() => change({ tree: "root" }))}>
            <${Choice} label="Agent" value=${searcher.name} options=${game.searchers.map(({ name }) => name)}
              onPick=${setter("agent")} />
            ${
              searcher.takesDepth &&
              html`<${Choice} label="Depth" value=${depth} options=${DEPTHS} onPick=${setter("depth")} />`
            }
            <button class="primary" disabled=${searcher.takesFormula && Boolean(checked.data?.mistake)}>Search</button>
          </form>
          <p class="hint about">
            ${searcher.summary} It ${searcher.takesFormula ? "uses" : "does not use"} your formula.
          </p>
          <${Problem} error=${board.error || state.search.error} />
          <${Answer} state=${state} />
        </div>
      </div>
    <//>`;
}

/** @param {{state: ReturnType<typeof useSearch>}} props */
function Answer({ state: { search, searcher, path } }) {
  const { values, change } = useQuery();
  const { data: found, error, ahead } = search;
  if (!found) {
    const searching = ahead ? `Waiting for ${counted(ahead, "search", "searches")} ahead of yours…` : "Searching…";
    return !error && html`<p class="hint" role="status">${values.tree ? searching : "The tree appears here."}</p>`;
  }
  const result = searcher.takesDepth
    ? { Move: found.line[0], Value: found.value.replace("-", "−"), Depth: found.depth }
    : { Plan: counted(found.line.length, "move") };
  const figures = Object.entries({ ...result, Nodes: whole(found.nodes), ms: millis(found.ms) });
  const warning = searcher.takesDepth ? "Cut short" : "No plan";
  return html`
    ${found.cut && html`<p class="notice warning"><b>${warning}</b> ${sentence(found.cut)}</p>`}
    ${found.line.length > 0 && html`<${Figures} items=${figures} />`}
    <${Tree} search=${found} path=${path}
      onPick=${(/** @type {number[]} */ picked) => change({ tree: ["root", ...picked].join(".") })} />`;
}
