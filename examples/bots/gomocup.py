"""Lets an unmodified Gomocup engine play five in a row: exec:python3 gomocup.py [--info KEY=VALUE]... COMMAND..."""

import argparse
import queue
import re
import subprocess
import sys
import threading
import time
from typing import Optional

import agon

SHARE = 0.8  # The engine is told of only this much of a move's time, since most use all of it and a little more.
PATIENCE = 0.02  # The seconds after which a question is asked again.
USUAL_SETTINGS = ["rule=0", "timeout_match=0", "time_left=2147483647"]  # Freestyle, with no limit on a whole match.


class Engine:
    """A process that speaks the Gomocup protocol, in which a square is COLUMN,ROW counted from 0."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        self.lines: queue.Queue[Optional[str]] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()
        self.wait_until_ready()

    def listen(self) -> None:
        for line in map(str.strip, self.process.stdout or []):
            if line.upper().startswith(("MESSAGE", "DEBUG")):
                print(line, file=sys.stderr)  # This is kept for `agon logs`.
            elif line:
                self.lines.put(line)
        self.lines.put(None)

    def tell(self, *lines: str) -> None:
        print(*lines, sep="\r\n", end="\r\n", file=self.process.stdin, flush=True)

    def expect(self, pattern: str, seconds: Optional[float] = None) -> str:
        """The next line that matches. Others, such as a greeting, are passed over."""
        while (line := self.lines.get(timeout=seconds)) is not None:
            if re.fullmatch(pattern, line, re.IGNORECASE):
                return line
            if line.upper().startswith("ERROR"):
                sys.exit(f"The engine says: {line}")
        sys.exit(f"The engine ended with status {self.process.wait()}.")

    def wait_until_ready(self) -> None:
        """Some engines drop whatever comes just after they have moved, so a harmless question goes first."""
        while True:
            self.tell("ABOUT")
            try:
                self.expect(".*", PATIENCE)
                return
            except queue.Empty:
                continue

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


class Adapter:
    def __init__(self, command: list[str], settings: list[str]) -> None:
        self.command = command
        self.settings = [f"INFO {setting.replace('=', ' ', 1)}" for setting in [*USUAL_SETTINGS, *settings]]
        self.engine = Engine(command)
        self.size: Optional[tuple[int, int]] = None
        self.known: Optional[set[str]] = None  # The opponent's marks that the engine knows of.
        self.owed = 0.0  # Agon's clock may be running while the engine starts a match.

    def start(self, match: agon.Match) -> None:
        began = time.monotonic()
        variant = re.fullmatch(r"tictactoe:size=(\d+)x(\d+),k=5", match.game)
        if not variant:
            sys.exit(f"A Gomocup engine plays only five in a row, as in tictactoe:size=15x15,k=5, not {match.game}.")
        width, height = map(int, variant.groups())
        if self.size and (self.size != (width, height) or not self.restart()):
            self.engine.close()
            self.engine, self.size = Engine(self.command), None
        if not self.size:
            self.engine.tell(f"START {width}" if width == height else f"RECTSTART {width},{height}")
            if self.engine.expect("OK|UNKNOWN.*").upper() != "OK":
                sys.exit(f"The engine can't play on {width}x{height}.")
        self.engine.tell(*self.settings)
        self.size, self.known, self.owed = (width, height), None, time.monotonic() - began

    def restart(self) -> bool:
        self.engine.wait_until_ready()
        self.engine.tell("RESTART")
        return self.engine.expect("OK|UNKNOWN.*|ERROR.*").upper() == "OK"

    def choose(self, state: agon.State, clock: agon.Clock) -> str:
        board = state.view()["board"]
        own, theirs = (squares(board, "XO"[seat]) for seat in (state.seat, 1 - state.seat))
        self.engine.wait_until_ready()
        self.engine.tell(f"INFO timeout_turn {max(0, round(1000 * SHARE * (clock.left() - self.owed)))}")
        if self.known is not None:
            self.engine.tell(f"TURN {min(set(theirs) - self.known)}")
        elif own or theirs:
            # Some engines go by the order of the marks, so they alternate, and end with one of the opponent's.
            marks = [(i, 1, at) for i, at in enumerate(own)] + [(i, 2, at) for i, at in enumerate(theirs)]
            marks.sort(key=lambda mark: (-mark[0], mark[1]))
            self.engine.tell("BOARD", *(f"{at},{owner}" for _, owner, at in marks), "DONE")
        else:
            self.engine.tell("BEGIN")
        self.known, self.owed = set(theirs), 0
        column, row = map(int, re.findall(r"\d+", self.engine.expect(r"\d+ *, *\d+")))
        return f"{chr(ord('a') + column)}{row + 1}"


def squares(board: list[str], mark: str) -> list[str]:
    return [f"{x},{y}" for y, row in enumerate(board) for x, cell in enumerate(row) if cell == mark]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--info", action="append", default=[], metavar="KEY=VALUE", help="such as max_node=10000")
    parser.add_argument("engine")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    adapter = Adapter([options.engine, *options.arguments], options.info)
    try:
        agon.run(adapter.choose, adapter.start)
    finally:
        adapter.engine.close()
