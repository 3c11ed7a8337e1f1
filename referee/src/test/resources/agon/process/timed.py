"""Plays the first legal move, after it spends its turn in the way that its argument names."""

import json
import os
import sys
import threading
import time

HOW = sys.argv[1]


def burn(seconds: float) -> None:
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


if HOW in ("hog", "work"):
    # All of these share one core.
    getattr(os, "sched_setaffinity")(0, {min(getattr(os, "sched_getaffinity")(0))})  # noqa: B009
print('{"type":"hello","protocol":1}', flush=True)
if HOW == "hog":
    until = time.monotonic() + 20
    while time.monotonic() < until:
        pass
    sys.exit()
if HOW == "ponder":
    threading.Thread(target=burn, args=(20,), daemon=True).start()

moved_at = time.process_time()
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        began = time.monotonic()
        info = {"nodes": round(1000 * (time.process_time() - moved_at))}
        if HOW == "work":
            burn(0.04)
            info = {"nodes": round(1000 * (time.monotonic() - began))}
        elif HOW == "sleep":
            time.sleep(0.3)
        moved_at = time.process_time()
        print(json.dumps({"type": "move", "id": message["id"], "move": message["legal"][0], "info": info}), flush=True)
