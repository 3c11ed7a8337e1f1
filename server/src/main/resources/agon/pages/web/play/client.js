// The person's side of the ordinary bot protocol, through any loss of the connection. The server keeps a person's
// match while they are away, and sends it again after each hello.

import { hangUp, RETRY_MS, socketTo } from "../server.js";

/** @import { View } from "boards/types.js" */

/**
 * @typedef {{game: string, opponent?: string, seat: number}} Challenge
 * @typedef {{id: number, legal: string[], deadline: number}} Turn
 *
 * @typedef {"connecting" | "open" | "lost" | "replaced" | "refused"} Connection a lost one is tried again. One that
 *   another tab has replaced, or that the server has refused, waits for the person
 *
 * @typedef {object} Session what the person knows
 * @property {Connection} connection
 * @property {string} [refusal]
 * @property {number} [match]
 * @property {boolean} [isResumed] whether the match had begun before this client connected
 * @property {number} plies how many moves the messages have told of
 * @property {View} [state] at the latest turn
 * @property {View} [before] at the turn before that
 * @property {Turn} [turn] while it is open
 * @property {boolean} [isResigning]
 */

/** A connection that is cut on the way closes neither end, so only silence tells of it. */
const PING_MS = 3000;
const MOST_MISSED_PINGS = 3;

export class Client {
  /** @type {Session} */
  session = { connection: "connecting", plies: 0 };

  /** @type {WebSocket | undefined} */
  #socket;
  /** The latest answer to a turn, which is sent again if it was lost. @type {{id: number} | undefined} */
  #reply;
  #timer = 0;
  #missedPings = 0;
  #hasSought = false;
  #token;
  #challenge;
  #onChange;

  /**
   * @param {string} token a bot's, or a guest's pass
   * @param {Challenge | undefined} challenge is sought unless the person is in a match already
   * @param {() => void} onChange
   */
  constructor(token, challenge, onChange) {
    this.#token = token;
    this.#challenge = challenge;
    this.#onChange = onChange;
  }

  connect() {
    this.close();
    const socket = (this.#socket = socketTo(`/bot?human&seat=${this.#challenge?.seat ?? 0}`));
    socket.onopen = () => {
      this.#send({ type: "hello", protocol: 1, token: this.#token });
      // The server answers in order, so a match that is under way arrives before this pong.
      this.#send({ type: "ping" });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#missedPings = 0;
    this.#pingLater();
    if (this.session.connection !== "lost") this.#update({ connection: "connecting", refusal: undefined });
  }

  /** Leaves the match as it is, for the person to return to. */
  close() {
    clearTimeout(this.#timer);
    hangUp(this.#socket);
  }

  /** @param {string} move */
  move(move) {
    this.#answer({ type: "move", move });
  }

  /** The protocol takes a resignation only as the answer to a turn, so it may have to wait for one. */
  resign() {
    this.#update({ isResigning: true });
    this.#answer({ type: "resign" });
  }

  /** @param {any} message */
  #receive(message) {
    this.#missedPings = 0;
    const { connection, match, isResumed = !this.#hasSought } = this.session;
    switch (message.type) {
      case "pong":
        if (connection !== "open" && match === undefined) this.#seek();
        return this.#update({ connection: "open" });
      case "start":
        if (message.match !== match) this.#reply = undefined;
        return this.#update({ match: message.match, plies: message.moves.length, isResumed });
      case "turn":
        return this.#takeTurn(message);
      case "end":
        return this.#update({ turn: undefined });
      case "error":
        // What went wrong with a turn or a match shows in the match itself, which the page watches.
        if (message.id !== undefined || message.match !== undefined) return undefined;
        this.close();
        return this.#update({
          connection: message.code === "replaced" ? "replaced" : "refused",
          refusal: message.message,
          turn: undefined,
        });
    }
  }

  #seek() {
    if (this.#challenge) {
      this.#hasSought = true;
      this.#send({ type: "seek", game: this.#challenge.game, opponent: this.#challenge.opponent, matches: 1 });
    }
  }

  /** @param {{id: number, legal: string[], timeMs: number, state: View, last: string[]}} turn */
  #takeTurn({ id, legal, timeMs, state, last }) {
    const reply = this.#reply?.id === id ? this.#reply : undefined;
    const turn = { id, legal, deadline: Date.now() + timeMs };
    this.#update({ turn, state, before: this.session.state, plies: this.session.plies + last.length });
    if (this.session.isResigning) this.#answer({ type: "resign" });
    else if (reply) this.#answer(reply);
  }

  /** @param {object} reply */
  #answer(reply) {
    if (this.session.turn) {
      this.#reply = { ...reply, id: this.session.turn.id };
      this.#send(this.#reply);
      this.#update({ turn: undefined });
    }
  }

  #pingLater() {
    this.#timer = window.setTimeout(() => {
      if (++this.#missedPings > MOST_MISSED_PINGS) return this.#lose();
      this.#send({ type: "ping" });
      return this.#pingLater();
    }, PING_MS);
  }

  #lose() {
    this.close();
    this.#timer = window.setTimeout(() => this.connect(), RETRY_MS);
    this.#update({ connection: "lost", turn: undefined });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Partial<Session>} change */
  #update(change) {
    this.session = { ...this.session, ...change };
    this.#onChange();
  }
}
