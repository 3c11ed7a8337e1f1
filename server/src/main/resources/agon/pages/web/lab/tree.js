// A search tree, a column for each ply. One path at a time is open, so a tree of any width stays readable. A search may
// try a move twice, so a path holds the places of nodes among their siblings, and not their moves.

import { html } from "htm/preact";
import { brief, counted, percent } from "report/figures.js";

/** @import { Search, TraceNode } from "../types.js" */

/** The textbook's shapes for whose turn it is, and for a planner's nodes. @type {Record<string, string>} */
const SHAPES = { max: "▲", min: "▼", chance: "●", end: "■", expanded: "◆", frontier: "◇", goal: "★" };

const GAME_LEGEND = `▲ max, ▼ min, ● chance, ■ end, ✂ moves pruned below. ≤ and ≥ are bounds left by pruning, and
  [α, β] is the window on arrival. “Again” marks a move that a quicker look had left in doubt, “by table” a remembered
  value, and “over” a mean of playouts. Several numbers in parentheses are each seat's share. The best line is bold.`;

const PLAN_LEGEND = `◆ expanded, with # its place in the order, ◇ left on the frontier, ★ goal. g is the cost so far,
  h the estimate of the rest, and the lowest f goes next. A position that was reached as cheaply before is not
  listed again. The plan is bold.`;

/** @type {(path: number[], longer: number[]) => boolean} */
const begins = (path, longer) => path.every((index, ply) => index === longer[ply]);

/**
 * The nodes along a path, as far as the tree has them.
 * @type {(node: TraceNode, path: number[]) => {node: TraceNode, index: number}[]}
 */
export function walk(node, [index, ...rest]) {
  const child = node.children[index];
  return child ? [{ node: child, index }, ...walk(child, rest)] : [];
}

/** Of a move that was searched again, the last search counts. @type {(node: TraceNode, line: string[]) => number[]} */
function pathOf({ children }, [move, ...rest]) {
  const index = children.findLastIndex((child) => child.move === move);
  return index < 0 ? [] : [index, ...pathOf(children[index], rest)];
}

/** @param {{search: Search, path: number[], onPick: (path: number[]) => void}} props */
export function Tree({ search: { tree, line }, path, onPick }) {
  const best = pathOf(tree, line);
  // While the picked node is on the best line, the rest of that line is open too.
  const open = begins(path, best) ? best : path;

  /** @type {(node: TraceNode, own: number[]) => unknown} */
  function item(node, own) {
    const cuts = node.children.filter((child) => child.pruned).length;
    return html`
      <li class=${node.pruned ? "pruned" : begins(own, best) ? "best" : ""}>
        <button class="node" aria-current=${own.join() === path.join()} onClick=${() => onPick(own)}
          aria-expanded=${node.children.length > 0 ? begins(own, open) : undefined}>
          <span role="img" aria-label=${node.turn} title=${node.turn}>${SHAPES[node.turn] ?? node.turn}</span>
          <b>${node.move ?? "root"}</b>
          ${node.probability !== null && html`<small>${percent(node.probability)}</small>`}
          ${node.label.replace("<=", "≤").replace(">=", "≥").replaceAll("inf", "∞").replaceAll("-", "−")}
          ${cuts > 0 && html`<small class="bad" title="${counted(cuts, "move")} below left out">✂ ${cuts}</small>`}
          ${
            node.hidden > 0 &&
            html`<small title="${counted(node.hidden, "node")} below are not drawn">+${brief(node.hidden)}</small>`
          }
        </button>
      </li>`;
  }

  /**
   * A node's children, set just low enough to reach its row.
   * @type {(node: TraceNode, ply: number, row: number) => unknown[]}
   */
  function columns({ children }, ply, row) {
    if (children.length === 0) return [];
    const top = Math.max(0, row - children.length + 1);
    const index = open[ply];
    const items = children.map((child, place) => item(child, [...open.slice(0, ply), place]));
    const column = html`<ul aria-label="Ply ${ply + 1}" style=${{ "--top": `${top}` }}>${items}</ul>`;
    return [column, ...(index === undefined ? [] : columns(children[index], ply + 1, top + index))];
  }

  return html`
    <div class="tree" role="group" aria-label="Search tree"><ul>${item(tree, [])}</ul>${columns(tree, 0, 0)}</div>
    <p class="hint">
      ${tree.turn === "expanded" ? PLAN_LEGEND : GAME_LEGEND} + counts the nodes below that there is no room to draw.
      Pick a node to open it and see its position.
    </p>`;
}
