"""Enters an unmodified player of a course, as exec:python3 -m agon.course FOLDER."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from agon.bot import Bot
from agon.client import run_on_pipes, take_pipes
from agon.course.columbia import GridPlayer
from agon.course.udacity_board import BoardPlayer
from agon.course.udacity_queue import QueuePlayer

# The module that each course has its students hand in. A folder with several is taken for the first of them.
ADAPTERS: dict[str, type[BoardPlayer | QueuePlayer | GridPlayer]] = {
    "game_agent": BoardPlayer,
    "competition_agent": BoardPlayer,
    "my_custom_player": QueuePlayer,
    "PlayerAI_3": GridPlayer,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m agon.course", description=__doc__)
    parser.add_argument("folder", nargs="?", default=".", type=Path, help="where the student's file is")
    parser.add_argument("--board", type=Path, help="a folder with the course's own files, if FOLDER lacks them")
    parser.add_argument("--module", help="the student's file without .py, such as competition_agent")
    parser.add_argument("--player", help="a class in that file or in sample_players.py (default: the course's)")
    parser.add_argument("--score", help="AIND-Isolation's heuristic, such as improved_score (default: custom_score)")
    parser.add_argument("--method", default="alphabeta", help="the search of AIND-Isolation's first CustomPlayer")
    options = parser.parse_args()
    folders = [folder.resolve() for folder in (options.folder, options.board) if folder]
    for folder in folders:
        if not folder.is_dir():
            sys.exit(f"{folder} is not a folder")
    course_module = options.module if options.module in ADAPTERS else recognise(folders, options)
    options.module = options.module or course_module
    if not any((folder / f"{options.module}.py").exists() for folder in folders):
        sys.exit(f"there is no {options.module}.py in {folders[0]}")
    if options.score and ADAPTERS[course_module] is not BoardPlayer:
        sys.exit("--score is only for the players of AIND-Isolation")
    sys.path[:0] = map(str, folders)
    os.chdir(folders[0])
    take_pipes()  # A student's file may print while it is imported.
    adapter = ADAPTERS[course_module](options)
    run_on_pipes(Bot(adapter.choose, adapter.start))


def recognise(folders: list[Path], options: argparse.Namespace) -> str:
    """The module that tells which course this is."""
    if options.module:
        # A file under another name is taken for that of the course whose files lie around it, or for AIND-Isolation.
        found = (module for folder in folders for module in ADAPTERS if (folder / f"{module}.py").exists())
        return next(found, "game_agent")
    # The course's folder is not searched, since it has an empty player that must never stand in for the student's.
    for module in ADAPTERS:
        if (folders[0] / f"{module}.py").exists():
            return module
    sys.exit(f"{folders[0]} has none of {'.py, '.join(ADAPTERS)}.py")


if __name__ == "__main__":
    main()
