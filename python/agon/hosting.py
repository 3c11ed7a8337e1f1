"""Makes a class the rules of a game that Agon plays."""

from __future__ import annotations

import os
import sys
from typing import Any

from agon import games

LOADED_BY_A_BOT = "_loaded_by_a_bot"


def load_rules(file: str, *arguments: str) -> None:
    """Teaches agon.run the game of `exec:python3 FILE ARGUMENTS`. Paths start from the folder of the bot's own file."""
    folder, own_arguments = os.getcwd(), sys.argv
    os.chdir(os.path.dirname(os.path.abspath(sys._getframe(1).f_globals.get("__file__", "bot.py"))))
    sys.argv = [file, *arguments]
    try:
        with open(file, "rb") as source:
            code = compile(source.read(), file, "exec", dont_inherit=True)
        # Rules read their arguments only when they are the main program.
        exec(code, {"__name__": "__main__", "__file__": os.path.abspath(file), LOADED_BY_A_BOT: True})
    finally:
        sys.argv = own_arguments
        os.chdir(folder)


def host(
    start: Any,
    name: str,
    *,
    seats: int | None = None,
    scoring: str = "shares",
    eval: str | None = None,
    chance: bool = False,
    most_moves: int | None = None,
    timeout: float = 10,
) -> None:
    """Serves the game that begins at this state. Where the file is imported instead, it teaches agon.run the game.

    scoring is "shares" (the seats share out 1), "points" or "puzzle". There are two seats, or one in a puzzle.
    eval is the formula over features that Agon's searches use unless they are given another.
    chance needs saying only if chance moves so seldom that a few random matches may miss it.
    After most_moves, a puzzle ends unsolved (default 1,000), and any other match is a mistake (default 10,000).
    Rules that take more than timeout seconds for one answer are taken to hang.
    """
    games.HOSTED[name.lower()] = start
    caller = sys._getframe(1).f_globals
    if caller.get("__name__") != "__main__" or LOADED_BY_A_BOT in caller:
        return
    if sys.stdin.isatty():
        sys.exit(f"These are the rules of {name}. Try: agon check --game 'exec:python3 {sys.argv[0]}'")
    # What only a referee needs would slow the start of every bot.
    from agon.rules import Rules

    if seats is None:
        seats = 1 if scoring == "puzzle" else 2
    Rules(start, seats, scoring, timeout).serve({"name": name, "eval": eval, "chance": chance, "mostMoves": most_moves})
