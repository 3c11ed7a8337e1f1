"""A program that misbehaves in the way that its first argument names. It notes process ids in files."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

fault = sys.argv[1]
# With "later", it first plays three moves as quickly as it can.
good_moves = 3 if sys.argv[2:] == ["later"] else 0


def send(**message: object) -> None:
    print(json.dumps(message), flush=fault != "unflushed" or message["type"] == "hello")


def note(file: str, pid: int) -> None:
    with Path(file).open("a", encoding="utf-8") as pids:
        print(pid, file=pids)


note("started", os.getpid())
if fault == "stillborn":
    sys.exit("no module named numpy")
if fault == "fragile" and Path("broken").exists():
    sys.exit("my table is corrupt")
if fault == "mute":
    time.sleep(300)
if fault in ("parent", "orphaning"):
    note("children", subprocess.Popen(["sleep", "300"]).pid)
if fault == "parent":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
if fault == "escaping":
    note("children", subprocess.Popen(["sleep", "300"], start_new_session=True).pid)
if fault == "chatty":
    print("loading...", "x" * 100_000, "{}", sep="\n")
send(type="hello", protocol=2 if fault == "modern" else 1)

if fault == "deaf":
    for guess in range(10**6):
        send(type="move", id=guess // 40 + 1, move=["up", "left", "down", "right"][guess // 40 % 4])

ends = 0
is_cold = True
for message in map(json.loads, sys.stdin):
    ends += message["type"] == "end"
    if (fault, ends) in (("once", 1), ("thrice", 3)):
        break
    if (fault, ends) == ("lingering", 1):
        time.sleep(0.6)
        break
    if fault == "logging" and message["type"] == "end":
        print("end of", message["match"], file=sys.stderr, flush=True)
    if fault == "cold" and message["type"] == "start":
        note("matches", message["match"])
    if fault == "strict" and "later" in message:
        sys.exit("unexpected keyword argument")
    if message["type"] != "turn":
        continue
    move = message["legal"][0]
    if good_moves > 0:
        good_moves -= 1
        send(type="move", id=message["id"], move=move)
        if fault == "talking" and good_moves == 0:
            print("more than a pipe holds\n" * 5000, end="")
            sys.stdout.flush()
            note("printed", os.getpid())
        continue
    if fault == "peeking" and ends >= int(sys.argv[2]):
        note("peeks", message["match"])
        break
    if fault == "fragile":
        Path("broken").touch()
    if fault in ("crash", "orphaning", "fragile"):
        sys.exit("ZeroDivisionError")
    if fault == "interrupted":
        os.kill(os.getpid(), signal.SIGTERM)
    if fault in ("hang", "parent", "escaping"):
        print("thinking hard", file=sys.stderr, flush=True)
        note("thinking", os.getpid())
        time.sleep(300)
    if fault == "chatty":
        print("thinking...\n" * 3000, end="")
        print("e" * 1_000_000, file=sys.stderr)
        send(type="move", id=message["id"] - 1, move="zz")
    while fault == "flood":
        print("y\n" * 1000)
    if fault == "huge":
        print("x" * 70_000, flush=True)
    while fault == "looping":
        pass
    if fault == "cold" and is_cold:
        is_cold = False
        time.sleep(2.5)
    if fault == "logging":
        print("turn", message["id"], "plays", move, file=sys.stderr, flush=True)
    if fault == "slow":
        time.sleep(0.5)
    if fault == "resigning":
        send(type="resign", id=message["id"])
        continue
    if fault == "illegal":
        move = "z9"
    if fault == "nosy":
        print(sorted(os.environ), Path.cwd(), sys.argv[2:], file=sys.stderr, flush=True)
        sys.exit(3)
    send(type="move", id=message["id"], move=move, info={"depth": 7, "value": 1.5, "nodes": 99})
