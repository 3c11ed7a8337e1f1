"""A whole Agon bot. Enter it as exec:python3 bot.py, or connect it: python3 bot.py HOST:PORT [NAME [GAME]]"""

import json
import os
import random
import socket
import sys

address, name, game = [*sys.argv[1:], *["", "python", ""][len(sys.argv) - 1 :]]
source, sink, matches = sys.stdin, sys.stdout, 4
if address:
    host, port = address.rsplit(":", 1)
    server = socket.create_connection((host, int(port)))
    source, sink = server.makefile("r", encoding="utf-8"), server.makefile("w", encoding="utf-8")


def send(**message: object) -> None:
    print(json.dumps(message), file=sink, flush=True)


send(type="hello", protocol=1, name=name, token=os.environ.get("AGON_TOKEN"))
if game:  # Without a seek, a bot waits for the tournaments that it is entered in.
    send(type="seek", game=game, opponent="random", matches=matches)
for message in map(json.loads, source):
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "turn":
        send(type="move", id=message["id"], move=random.choice(message["legal"]))  # Your idea goes here.
    elif message["type"] == "error":
        print(message["message"], file=sys.stderr)
    elif message["type"] == "end" and game:
        print(f"match {message['match']}: scored {message['scores'][message['seat']]} ({message['reason']})")
        if (matches := matches - 1) == 0:
            break
