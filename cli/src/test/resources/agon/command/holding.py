"""Plays its first legal move. Given HOLD, it creates that file instead, and keeps its match in play for ever."""

import json
import os
import sys
from pathlib import Path

print(json.dumps({"type": "hello", "protocol": 1}), flush=True)
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn" and "HOLD" in os.environ:
        Path(os.environ["HOLD"]).touch()
    elif message["type"] == "turn":
        print("considering", *message["legal"], file=sys.stderr, flush=True)
        print(json.dumps({"type": "move", "id": message["id"], "move": message["legal"][0]}), flush=True)
