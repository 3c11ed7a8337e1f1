"""Asks any of Agon's agents for its moves, through one `agon analyze` that answers line by line."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

WINDOWS = os.name == "nt"


class AgonAgent:
    """Agon is started when the first move is wanted, so until then an agent can be copied to another process."""

    def __init__(self, spec: str, game: str, move_time: float | None = None) -> None:
        self._arguments = ["analyze", f"--game={game}", f"--agent={spec}", "--batch", "-"]
        if move_time:
            self._arguments.append(f"--move-time={1000 * move_time:.3f}ms")
        self._process: subprocess.Popen[str] | None = None

    def move(self, moves: list[str], seed: int = 0) -> str:
        """The agent's move after these moves from the start. Raises RuntimeError if Agon refuses or has stopped."""
        if not self._process:
            command = command_line([*launcher(), *self._arguments])
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # Windows has another error than BrokenPipeError for a closed pipe.
            print(json.dumps({"moves": moves, "seed": seed}), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or '{"error": "Agon has stopped, and said why on stderr"}')
        if "error" in answer:
            self.close()
            raise RuntimeError(answer["error"])
        return str(answer["move"])

    def close(self) -> None:
        if self._process:
            self._process.communicate()
            self._process = None


def command_line(words: list[str]) -> list[str] | str:
    """On Windows every word is quoted, or cmd.exe would take the > of a formula for a redirection."""
    return " ".join('"' + word.replace('"', '""') + '"' for word in words) if WINDOWS else words


def launcher() -> list[str]:
    """The command in AGON_COMMAND, or the launcher of the checkout or archive around this file, or one on the PATH."""
    if command := os.getenv("AGON_COMMAND"):
        return shlex.split(command.replace("\\", "/") if WINDOWS else command)
    home = Path(__file__).resolve().parents[2]
    name = "agon.cmd" if WINDOWS else "agon"
    for candidate in (home / name, home / "bin" / name, name):
        if found := shutil.which(str(candidate)):
            return [found]
    raise RuntimeError("this opponent needs Agon itself: put agon on the PATH, or name it in AGON_COMMAND")
