"""Puts a bot on a server, and keeps it there."""

from __future__ import annotations

import json
import random
import sys
import time
import traceback
from contextlib import closing

from agon.bot import Bot, Message, Refused, is_last_of_match
from agon.link import Address, Link

# The first wait is short, so that a bot can reconnect within the time for a move.
FIRST_WAIT = 0.05
LONGEST_WAIT = 5.0
FINAL_ERRORS = ("unauthorized", "unsupported_protocol", "unknown_game", "unknown_opponent", "replaced")


class Client:
    """What outlives a connection."""

    def __init__(self, bot: Bot, hello: Message, seek: Message) -> None:
        self.bot = bot
        self.hello = hello
        self.seek = seek
        self.ends: list[Message] = []
        self.was_welcomed = False
        self.wait = FIRST_WAIT

    def play(self, address: Address) -> list[Message]:
        while True:
            try:
                with closing(address.open()) as link:
                    self._converse(link)
                return self.ends
            except OSError as lost:
                if not self.was_welcomed:
                    address.refuse_if_hopeless(lost)
                print(f"No connection: {lost}; trying again", file=sys.stderr)
            # At random, so that a restarted server doesn't get the whole class back in the same instant.
            time.sleep(random.SystemRandom().uniform(self.wait / 2, self.wait))
            self.wait = min(2 * self.wait, LONGEST_WAIT)

    def _converse(self, link: Link) -> None:
        """Returns once the matches sought have been played."""
        wanted = self.seek["matches"]
        must_seek = self.seek["game"] is not None
        playing: set[int] = set()
        send(link, self.hello)
        while wanted is None or len(self.ends) < wanted or playing:
            message = self._receive(link)
            kind = message.get("type")
            if kind == "welcome":
                self.was_welcomed, self.wait = True, FIRST_WAIT
                print(f"Connected as {message['name']}", file=sys.stderr)
                # By the time of the answer, any matches left from an earlier connection have been started again.
                send(link, {"type": "ping"})
            elif kind == "pong" and must_seek:
                must_seek = False
                rest = None if wanted is None else wanted - len(self.ends) - len(playing)
                if rest is None or rest > 0:
                    send(link, {**self.seek, "matches": rest})
            elif kind == "start":
                playing.add(message["match"])
            elif is_last_of_match(message):
                playing.discard(message["match"])
            if kind == "end":
                self.ends.append(message)
                score = message["scores"][message["seat"]]
                print(f"match {message['match']}: scored {score:.10g} ({message['reason']})", flush=True)
            if reply := self._hear(message):
                send(link, reply)

    def _receive(self, link: Link) -> Message:
        try:
            message: Message = dict(json.loads(link.receive()))
        except (TypeError, ValueError):
            raise Refused("what answers there is not an Agon server's port for this kind of URL") from None
        if message.get("type") == "error":
            # A returning guest's name may still be held by its old connection, so only a newcomer gives up.
            turned_away = not self.was_welcomed and message["code"] != "rate_limited"
            if turned_away or message["code"] in FINAL_ERRORS:
                raise Refused(f"the server says: {message['message']} ({message['code']})")
        return message

    def _hear(self, message: Message) -> Message | None:
        """A mistake in the user's code costs one match, and not the bot's place on the server."""
        try:
            return self.bot.hear(message)
        except Exception:
            traceback.print_exc()
            return {"type": "resign", "id": message["id"]} if message.get("type") == "turn" else None


def send(link: Link, message: Message) -> None:
    link.send(json.dumps(message).encode())
