"""The two ways to play: as a program that Agon starts, or on a server."""

from __future__ import annotations

import json
import os
import re
import sys
from functools import cache
from typing import TextIO

from agon.bot import PROTOCOL, Bot, Choose, Message, OnStart, Refused

# HOST:PORT needs a host that looks like one, since the bot may have arguments of its own.
URL = re.compile(r"(?i)(tcp|tls|wss?|https?)://.*|(localhost|[\w-]+\.[\w.-]+):\d+")


def run(choose: Choose, on_start: OnStart | None = None) -> None:
    """Plays with choose(state, clock): on the server whose URL is the first argument, or else on stdin and stdout.

    Each match seeds the random module, and then calls on_start(match).
    """
    if len(sys.argv) > 1 and URL.fullmatch(sys.argv[1]):
        run_on_server(choose, on_start)
    else:
        run_on_pipes(Bot(choose, on_start))


def connect(
    choose: Choose,
    url: str,
    *,
    name: str | None = None,
    token: str | None = None,
    game: str | None = None,
    opponent: str | None = None,
    matches: int | None = None,
    ca: str | None = None,
    on_start: OnStart | None = None,
) -> list[Message]:
    """Plays on a server, and connects again whenever it must. After so many matches it returns their end messages.

    Without a game, the bot waits for the tournaments that it is entered in. Raises Refused if trying can't help.
    """
    # Loading TLS takes longer than the whole package, and a program that Agon starts never needs it.
    from agon.link import Address
    from agon.remote import Client

    if opponent and not game:
        raise Refused("an opponent needs a game too")
    hello = {"type": "hello", "protocol": PROTOCOL, "name": name, "token": token or os.getenv("AGON_TOKEN") or None}
    seek = {"type": "seek", "game": game, "opponent": opponent, "matches": matches}
    return Client(Bot(choose, on_start), hello, seek).play(Address(url, ca))


def run_on_server(choose: Choose, on_start: OnStart | None) -> None:
    import argparse

    parser = argparse.ArgumentParser(description="Plays on an Agon server.")
    parser.add_argument("url", help="tcp:// or tls:// with the bot port, or ws:// or wss:// with the HTTP port")
    parser.add_argument("--name", help="for a guest; a token has its own name")
    parser.add_argument("--token", help="better given in AGON_TOKEN, where ps doesn't show it")
    parser.add_argument("--game", help="seeks matches of this game; without it, the bot waits for tournaments")
    parser.add_argument("--opponent", help="seeks this opponent, and not the ladder")
    parser.add_argument("--matches", type=int, help="exits after this many matches")
    parser.add_argument("--ca", metavar="PEM", help="trusts these certificates, such as a self-signed one")
    try:
        connect(choose, on_start=on_start, **vars(parser.parse_args()))
    except Refused as refusal:
        parser.exit(2, f"{parser.prog}: {refusal}\n")
    except KeyboardInterrupt:
        parser.exit(130)


def run_on_pipes(bot: Bot) -> None:
    source, sink = take_pipes()
    if source.isatty():
        print(f"This bot waits for Agon. Try: agon run -a 'Mine=exec:python3 {sys.argv[0]}'", file=sys.stderr)
    # The empty line ends anything that an earlier print has left unfinished.
    print(f'\n{{"type":"hello","protocol":{PROTOCOL}}}', file=sink, flush=True)
    for line in source:
        reply = bot.hear(json.loads(line)) if line.strip() else None
        if reply:
            # Flushed first, so that the log shows each print with the move that it belongs to.
            sys.stderr.flush()
            print(json.dumps(reply), file=sink, flush=True)


@cache
def take_pipes() -> tuple[TextIO, TextIO]:
    """Keeps stdin and stdout for the protocol. What any code prints from now on, even in C, goes to stderr."""
    source = open(os.dup(0), encoding="utf-8")
    sink = open(os.dup(1), "w", encoding="utf-8")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return source, sink
