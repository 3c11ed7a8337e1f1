// The person's side of the ordinary bot protocol: hello, one seek, and a move for each turn.

import { socketTo, token } from "../server.js";

/** @import { View } from "boards/types.js" */

/**
 * @typedef {{game: string, opponent?: string, seat: number}} Wish
 * @typedef {{id: number, legal: string[], deadline: number}} Turn
 *
 * @typedef {object} Sitting what the person knows
 * @property {number} plies how many moves the messages have told of
 * @property {number} [match]
 * @property {number} [seat]
 * @property {View} [state] at the latest turn
 * @property {View} [before] at the turn before that
 * @property {Turn} [turn] while it is open
 * @property {boolean} [isOver]
 * @property {string} [error]
 */

const RETRY_MS = 1500;
const LINGER_MS = 10_000;

export class Client {
  /** @type {Sitting} */
  #sitting = { plies: 0 };
  /** @type {string | undefined} */
  #name;
  #wish;
  #tell;
  #socket;

  /** @param {Wish} wish @param {(sitting: Sitting) => void} tell */
  constructor(wish, tell) {
    this.#wish = wish;
    this.#tell = tell;
    this.#socket = this.#connect();
  }

  /** @param {string} move */
  move(move) {
    this.#answer({ type: "move", move });
  }

  resign() {
    this.#answer({ type: "resign" });
  }

  /** Resigns now or at the next turn, or the match would wait out the person's long clock. */
  leave() {
    this.#tell = () => this.resign();
    this.resign();
    setTimeout(() => this.#update({ isOver: true, turn: undefined }), LINGER_MS);
  }

  /** @returns {WebSocket} */
  #connect() {
    const socket = socketTo(`/bot?human&seat=${this.#wish.seat}`);
    socket.onopen = () =>
      this.#send({ type: "hello", protocol: 1, name: this.#name, token: token("bot") || undefined });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      this.#update({ turn: undefined });
      setTimeout(() => this.#sitting.isOver || (this.#socket = this.#connect()), RETRY_MS);
    };
    return socket;
  }

  /** @param {any} message */
  #receive(message) {
    const { plies, state, match } = this.#sitting;
    switch (message.type) {
      case "welcome":
        // Coming back under the same name, the person is sent the match again and need not seek.
        this.#name = message.name;
        if (match === undefined)
          this.#send({ type: "seek", game: this.#wish.game, opponent: this.#wish.opponent, matches: 1 });
        return this.#update({});
      case "start":
        return this.#update({ match: message.match, seat: message.seat, plies: message.moves.length });
      case "turn": {
        const turn = { id: message.id, legal: message.legal, deadline: performance.now() + message.timeMs };
        return this.#update({ turn, state: message.state, before: state, plies: plies + message.last.length });
      }
      case "end":
        return this.#update({ turn: undefined, isOver: true });
      case "error":
        return message.id === undefined ? this.#update({ error: message.message, isOver: true }) : undefined;
    }
  }

  /** @param {object} reply */
  #answer(reply) {
    if (this.#sitting.turn) {
      this.#send({ ...reply, id: this.#sitting.turn.id });
      this.#update({ turn: undefined });
    }
  }

  /** @param {object} message */
  #send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  /** @param {Partial<Sitting>} change */
  #update(change) {
    this.#sitting = { ...this.#sitting, ...change };
    if (this.#sitting.isOver && this.#socket.readyState === WebSocket.OPEN) this.#socket.close();
    this.#tell(this.#sitting);
  }
}
