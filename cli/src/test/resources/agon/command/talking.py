"""Plays its first legal move, and writes to its log. Given a number, it writes that many characters a move."""

import json
import sys

flood = "x" * int(sys.argv[1]) if len(sys.argv) > 1 else ""
print(json.dumps({"type": "hello", "protocol": 1}), flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        move = message["legal"][0]
        print(f"{flood}I like\t{move}\x1b[2J", file=sys.stderr, flush=True)
        info = {"text": f"{flood}{len(message['legal'])} to choose from", "value": float("inf"), "depth": 3}
        print(json.dumps({"type": "move", "id": message["id"], "move": move, "info": info}), flush=True)
