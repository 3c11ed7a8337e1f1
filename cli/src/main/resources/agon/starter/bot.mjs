// A bot that speaks Agon's protocol: one JSON message a line, on stdin and stdout. Your part is choose().
// Print for debugging with console.error, and read it later with `agon logs`.

import process from "node:process";
import { createInterface } from "node:readline";

let seed = 0n;

/**
 * A random whole number below a limit. Math.random can't be seeded, so this is Knuth's 64-bit congruential generator.
 * @param {number} limit
 */
function randomBelow(limit) {
  seed = BigInt.asUintN(64, seed * 6364136223846793005n + 1442695040888963407n);
  return Number(seed >> 32n) % limit;
}

/**
 * Returns one of turn.legal, within turn.timeMs. turn.state.board has the rows of the board.
 * @param {{legal: string[], state: {board: unknown[]}, seat: number, timeMs: number}} turn
 */
function choose(turn) {
  // ---- YOUR IDEA GOES HERE. ----
  return turn.legal[randomBelow(turn.legal.length)];
}

/** @param {object} message */
function send(message) {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

// Only messages may go to stdout.
console.log = console.error;

send({ type: "hello", protocol: 1 });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "start") {
    seed = BigInt(message.seed ?? 0);
  } else if (message.type === "turn") {
    send({ type: "move", id: message.id, move: choose(message) });
  } else if (message.type === "error") {
    console.error(message.message);
  }
}
