// A whole Agon bot. Enter it as exec:node bot.mjs, or connect it: node bot.mjs HOST:PORT [NAME [GAME]]

import { connect } from "node:net";
import process from "node:process";
import { createInterface } from "node:readline";

const [address, name = "javascript", game] = process.argv.slice(2);
const url = address ? new URL(`tcp://${address}`) : undefined;
const server = url && connect({ host: url.hostname, port: Number(url.port), noDelay: true });
let matches = 4;
let seed = 0;

/** A number from 0 up to 1. `Math.random` takes no seed, so this is a linear congruential generator. */
function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

/** @param {object} message */
function send(message) {
  (server ?? process.stdout).write(`${JSON.stringify(message)}\n`);
}

/**
 * Your idea goes here.
 * @param {{legal: string[]}} turn
 */
function choose(turn) {
  return turn.legal[Math.floor(random() * turn.legal.length)];
}

send({ type: "hello", protocol: 1, name, token: process.env["AGON_TOKEN"] });
if (game) {
  // Without a seek, a bot waits for the tournaments that it is entered in.
  send({ type: "seek", game, opponent: "random", matches });
}
for await (const line of createInterface({ input: server ?? process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "start") {
    seed = message.seed;
  } else if (message.type === "turn") {
    send({ type: "move", id: message.id, move: choose(message) });
  } else if (message.type === "error") {
    process.stderr.write(`${message.message}\n`);
  } else if (message.type === "end" && game) {
    process.stdout.write(`match ${message.match}: scored ${message.scores[message.seat]} (${message.reason})\n`);
    if (--matches === 0) {
      server?.end();
    }
  }
}
