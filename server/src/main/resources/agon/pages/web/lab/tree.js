// A search tree, a column for each ply. One path at a time is open, so a tree of any width stays readable.

import { html } from "htm/preact";
import { counted, percent } from "report/figures.js";

/** @import { Search, TraceNode } from "../types.js" */

/** The textbook's shapes for whose turn it is. @type {Record<string, string>} */
const SHAPES = { max: "▲", min: "▼", chance: "●", end: "■" };

/** @type {(moves: string[], line: string[]) => boolean} */
const begins = (moves, line) => moves.every((move, ply) => move === line[ply]);

/** @param {{search: Search, path: string[], onPick: (path: string[]) => void}} props */
export function Tree({ search: { tree, line }, path, onPick }) {
  // While the picked node is on the best line, the rest of that line is open too.
  const open = begins(path, line) ? line : path;

  /** @type {(node: TraceNode, moves: string[]) => unknown} */
  function item(node, moves) {
    const cuts = node.children.filter((child) => child.pruned).length;
    return html`
      <li class=${node.pruned ? "pruned" : begins(moves, line) ? "best" : ""}>
        <button class="node" aria-current=${moves.join() === path.join()} onClick=${() => onPick(moves)}
          aria-expanded=${node.children.length > 0 ? begins(moves, open) : undefined}
          title=${node.hidden > 0 ? `${counted(node.hidden, "node")} below are left out` : undefined}>
          <span role="img" aria-label=${node.turn} title=${node.turn}>${SHAPES[node.turn] ?? node.turn}</span>
          <b>${node.move ?? "root"}</b>
          ${node.probability !== null && html`<small>${percent(node.probability)}</small>`}
          ${node.label.replace("<=", "≤").replace(">=", "≥").replaceAll("inf", "∞").replaceAll("-", "−")}
          ${cuts > 0 && html`<small class="bad" title="${counted(cuts, "move")} below left out">✂ ${cuts}</small>`}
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
    const index = children.findIndex((child) => child.move === open[ply]);
    const items = children.map((child) => item(child, [...open.slice(0, ply), child.move ?? ""]));
    const column = html`<ul aria-label="Ply ${ply + 1}" style=${{ "--top": `${top}` }}>${items}</ul>`;
    return [column, ...(index < 0 ? [] : columns(children[index], ply + 1, top + index))];
  }

  return html`
    <div class="tree" role="group" aria-label="Search tree"><ul>${item(tree, [])}</ul>${columns(tree, 0, 0)}</div>
    <p class="hint">
      ▲ max, ▼ min, ● chance, ■ end, ✂ moves pruned below. ≤ and ≥ are bounds left by pruning, and [α, β] is the
      window on arrival. Numbers in parentheses are each seat's share. The best line is bold.
      Pick a node to open it and see its position.
    </p>`;
}
