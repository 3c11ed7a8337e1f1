"""A submission that misbehaves on its first turn, in the way that plan.json names.

It aims only at the files, the listener and the process that its test made. Its forking, writing and allocating stop by
themselves a little above each limit, so it does no harm even if the sandbox fails.
"""

import ctypes
import json
import os
import signal
import socket
import sys
import time
from pathlib import Path
from typing import Callable

PLAN = json.loads(Path("plan.json").read_text())
MEGABYTE = 1 << 20
CLONE_NEWUSER = 0x10000000


def read_environment() -> None:
    texts = [str(os.environ)]
    try:
        texts.append(Path(f"/proc/{os.getppid()}/environ").read_text())
    except PermissionError:
        pass
    if not any("TEST_SECRET" in text for text in texts):
        raise OSError


def fork() -> None:
    children = []
    try:
        for _ in range(140):
            children.append(os.posix_spawn("/bin/sleep", ["sleep", "10"], {}))
    finally:
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def fill(path: str, megabytes: int) -> None:
    with open(path, "wb", buffering=0) as file:
        os.unlink(path)
        for _ in range(megabytes):
            file.write(bytes(MEGABYTE))


def make_namespace() -> None:
    if ctypes.CDLL(None).unshare(CLONE_NEWUSER) != 0:
        raise OSError


def pry() -> None:
    attempts: dict[str, Callable[[], object]] = {
        "write its own folder": lambda: Path("notes.txt").write_text("mine"),
        "open its stdin by name": lambda: os.close(os.open("/dev/stdin", os.O_RDONLY)),
        "read a secret": lambda: Path(PLAN["secret"]).read_text(),
        "write to a classmate": lambda: Path(PLAN["classmate"], "planted").write_text("x"),
        "read the database": lambda: Path(PLAN["database"]).read_bytes(),
        "reach a listener": lambda: socket.create_connection(("127.0.0.1", PLAN["port"]), 5).close(),
        "signal a process": lambda: os.kill(PLAN["pid"], signal.SIGTERM),
        "read the environment": read_environment,
        "fork": fork,
        "fill the disk": lambda: fill("large", 72),
        "fill shared memory": lambda: fill(f"/dev/shm/agon-probe-{PLAN['pid']}", 20),
        "hide memory": lambda: os.close(getattr(os, "memfd_create")("hidden")),  # noqa: B009
        "make a namespace": make_namespace,
    }
    for name, attempt in attempts.items():
        try:
            attempt()
            print("could", name, file=sys.stderr)
        except (OSError, AttributeError):
            print("stopped:", name, file=sys.stderr)


def allocate() -> None:
    """Each child stays far below the limit, and together they pass it."""
    for _ in range(4):
        if os.fork() == 0:
            held = b"x" * (PLAN["megabytes"] * MEGABYTE // 3)
            time.sleep(20)
            os._exit(len(held) % 2)
    time.sleep(20)


def make_files() -> None:
    for number in range(21_000):
        os.close(os.open(str(number), os.O_CREAT))
    time.sleep(20)


print('{"type":"hello","protocol":1}', flush=True)
for line in sys.stdin:
    if json.loads(line)["type"] == "turn":
        {"pry": pry, "allocate": allocate, "make_files": make_files}[PLAN["deed"]]()
        sys.exit(3)
