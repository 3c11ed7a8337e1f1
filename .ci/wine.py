#!/usr/bin/env python3
"""Tries the zip that `mvn package` made, with Java and Python for Windows under Wine. It is no part of `mvn verify`.

It needs wine, wine64, and micromamba to install the win-64 packages of conda-forge. It takes the arguments of unittest.
"""

from __future__ import annotations

import json
import os
import pty
import re
import select
import shutil
import signal
import socket
import subprocess
import tempfile
import termios
import time
import unittest
import urllib.request
import zipfile
from pathlib import Path
from typing import Any, Callable

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.getenv("XDG_CACHE_HOME", Path.home() / ".cache")) / "agon-ci"
DRIVE = CACHE / "wine" / "drive_c"
HOME = r"C:\my programs (x86)"
PATIENCE = 180

# The Python of conda-forge is python.exe, with no python3.exe.
ENVIRONMENT = {
    "HOME": str(Path.home()),
    "PATH": os.environ["PATH"],
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    "WINEPREFIX": str(DRIVE.parent),
    "WINEPATH": rf"{HOME}\agon\bin;{HOME}\tools;{HOME}\tools\Library\bin",
    "JAVA_HOME": rf"{HOME}\tools\Library\lib\jvm",
    "AGON_OPTS": "-XX:TieredStopAtLevel=1",
}

FIND_PACKAGE = rf"import sys; sys.path.append(r'{HOME}\agon\python')"

BOT = """
import agon, sys
def choose(state, clock):
    print(*sys.argv[1:], sep="|")
    return state.legal()[0]
agon.run(choose)
"""

# At its first turn it leaves a grandchild whose parent has exited. Both call the test, which sees their sockets close.
HANGING_BOT = """
import agon, os, socket, subprocess, sys, time
def hang():
    with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as test:
        test.sendall(b"%d\\n" % (os.getppid() if len(sys.argv) == 2 else 0))
        time.sleep(600)
def choose(state, clock):
    subprocess.run([sys.executable, *sys.argv, "child"])
    hang()
if len(sys.argv) == 2:
    agon.run(choose)
elif len(sys.argv) == 3:
    subprocess.Popen([sys.executable, *sys.argv, "grandchild"])
else:
    hang()
"""


def here(path: str) -> Path:
    return DRIVE / path[3:].replace("\\", "/")


def is_listening(port: int) -> bool:
    with socket.socket() as visitor:
        return visitor.connect_ex(("127.0.0.1", port)) == 0


def setUpModule() -> None:
    tools = CACHE / "win-64"
    if not tools.exists():
        # Later JDKs call a function for network interfaces that Wine 8 lacks.
        create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*create, "--prefix", str(tools), "openjdk=17", "python"], check=True)
    if not DRIVE.exists():
        subprocess.run(["wineboot", "--init"], env=ENVIRONMENT, check=True)
    # A server that stays spares each command the start of Windows. This one serves only the prefix above.
    subprocess.run(["wineserver", "--persistent"], env=ENVIRONMENT)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], env=ENVIRONMENT)
    subprocess.run(["wineboot"], env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    shutil.rmtree(here(HOME), ignore_errors=True)
    with zipfile.ZipFile(max(ROOT.glob("cli/target/agon-*.zip"), key=os.path.getmtime)) as archive:
        archive.extractall(here(HOME))
    next(here(HOME).iterdir()).rename(here(HOME) / "agon")
    (here(HOME) / "tools").symlink_to(tools)


class WindowsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="Zoë's work ", dir=DRIVE))
        self.addCleanup(shutil.rmtree, self.folder)

    def start(self, line: str, terminal: int | None = None) -> subprocess.Popen[str]:
        """Gives cmd.exe a line as if it were typed. It goes by a variable, since Wine would quote an argument again."""
        stream = subprocess.PIPE if terminal is None else terminal
        process = subprocess.Popen(
            ["setsid", *([] if terminal is None else ["--ctty"]), "wine", "cmd", "/c", "%LINE%"],
            env={**ENVIRONMENT, "LINE": line},
            cwd=self.folder,
            stdin=stream,
            stdout=stream,
            stderr=stream,
            encoding="utf-8",
            errors="replace",
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def cmd(self, line: str, status: int = 0) -> str:
        """Returns stdout, or stderr if the command is meant to fail."""
        process = self.start(line)
        out, err = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, f"{line}\n{out}\n{err}")
        return err if status else out

    def play(self, options: str) -> list[dict[str, Any]]:
        """Runs a round without a forfeit, and returns its standings."""
        report = json.loads(self.cmd(f"agon run --rounds 1 --move-time 20s --nodes 50 --format json {options}"))
        standings: list[dict[str, Any]] = report["standings"]
        self.assertTrue(all(row["played"] and not row["forfeits"] for row in standings), standings)
        return standings

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.replace("\n", "\r\n").encode())

    def terminal(self, line: str) -> tuple[subprocess.Popen[str], int]:
        ours, theirs = pty.openpty()
        # Wine's console takes only a carriage return for the Enter key.
        flags, *others = termios.tcgetattr(theirs)
        termios.tcsetattr(theirs, termios.TCSANOW, [flags & ~termios.ICRNL, *others])
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        return self.start(line, theirs), ours

    def read_until(self, terminal: int, pattern: str) -> re.Match[str]:
        seen, deadline = b"", time.monotonic() + PATIENCE
        while select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0]:
            seen += os.read(terminal, 4096)
            # Wine's console draws a space by moving the cursor.
            text = re.sub(r"\x1b\[[?\d;]*\w", "", re.sub(r"\x1b\[\d*C", " ", seen.decode(errors="replace")))
            if found := re.search(pattern, text):
                return found
        self.fail(f"no {pattern} in {seen!r}")

    def interrupt(self, process: subprocess.Popen[str]) -> str:
        """Sends what Wine takes for Ctrl-C, and returns stderr. Typing it would also kill Wine's own console."""
        os.killpg(process.pid, signal.SIGINT)
        return process.communicate(timeout=PATIENCE)[1]

    def wait_for(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def hanging_bot(self) -> tuple[str, socket.socket]:
        self.write("hang.py", HANGING_BOT)
        listener = socket.create_server(("127.0.0.1", 0))
        listener.settimeout(PATIENCE)
        self.addCleanup(listener.close)
        return f'--concurrency 1 -a "exec:python hang.py {listener.getsockname()[1]}" -a random', listener

    def accept(self, listener: socket.socket) -> dict[socket.socket, int]:
        """The sockets of the hanging bot and its grandchild, with what each sent: the process ID of Agon, or 0."""
        callers = [listener.accept()[0] for _ in range(2)]
        for caller in callers:
            self.addCleanup(caller.close)
            caller.settimeout(PATIENCE)
        return {caller: int(caller.recv(100)) for caller in callers}

    def kill_agon(self, callers: dict[socket.socket, int]) -> None:
        self.cmd(f"taskkill /f /pid {max(callers.values())}")

    def assert_ended(self, callers: dict[socket.socket, int]) -> None:
        for caller in callers:
            try:
                self.assertEqual(caller.recv(1), b"")
            except ConnectionResetError:
                pass

    def test_a_console_shows_any_letter(self) -> None:
        process, terminal = self.terminal("agon run --rounds 2 --move-time 5ms -a Çağrı=id -a 李=random")
        self.read_until(terminal, r"(?s)Çağrı[^\n]*±.*Score against.*李")
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertTrue(list(here(HOME).glob("agon/lib/cache-*/classes.jsa")))

    def test_a_mistake_has_status_2(self) -> None:
        self.assertIn("no program 'nothing'", self.cmd("agon run -a exec:nothing -a random", status=2))

    def test_programs_of_every_kind_get_their_arguments(self) -> None:
        self.write("my bots/bot.py", BOT)
        self.write("my bots/start.cmd", '@python "%~dp0bot.py" %*\n')
        absolute = rf"C:\{self.folder.name}\my bots\bot.py"
        python = rf"{HOME}\tools\python"
        self.write("cup.yaml", f"""agents:\n  Path: exec:"{python}" "{absolute}" 'a "b"' 'c d\\' ''\n  R: random\n""")
        for options, printed in (
            ("cup.yaml", {'a "b"|c d\\|'}),
            (r"""-a 'exec:python3 "my bots\bot.py" ğ*' -a "exec:'my bots\start' 'x y'" """, {"ğ*", "x y"}),
        ):
            (self.folder / "agon.db").unlink(missing_ok=True)
            self.play(f"{options} --game tictactoe")
            self.assertEqual({line["text"] for line in json.loads(self.cmd("agon logs 1 --format json"))}, printed)

    def test_the_starters_play_as_init_says(self) -> None:
        for language in ("python", "java"):
            advice = self.cmd(f'agon init "my {language}" --language {language} --game tictactoe')
            self.play(advice.split("agon run")[1].strip() + " -a random")

    def test_rules_can_be_a_program(self) -> None:
        game = rf"""--game "exec:python3 '{HOME}\agon\examples\games\nim.py'" """
        self.cmd(f"agon init bot {game}")
        self.play(rf"{game} -a exec:bot\bot.py -a mcts")

    def test_a_person_plays(self) -> None:
        process, terminal = self.terminal("agon play --game tictactoe -a human -a random")
        for move in (b"b2\r", b"resign\r"):
            self.read_until(terminal, "or resign")
            os.write(terminal, move)
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertIn("b2", self.cmd("agon replay 1"))

    def test_submissions_need_a_sandbox_or_trust(self) -> None:
        self.write("class/ada/bot.py", BOT)
        self.write("class/bob/JavaBot.java", (ROOT / "examples/bots/JavaBot.java").read_text())
        self.assertIn("needs Linux", self.cmd("agon run --agents-from class", status=2))
        self.assertEqual(len(self.play(r"--game tictactoe --agents-from class\* --sandbox off")), 2)
        with zipfile.ZipFile(self.folder / "class/eve.zip", "w") as clashing:
            for name in ("bot.py", "Data", "data/book.txt"):
                clashing.writestr(name, BOT)
        self.assertIn("eve: this machine can't tell", self.cmd("agon run --agents-from class --sandbox off", status=2))

    def test_a_player_of_udacitys_later_project_needs_no_fork(self) -> None:
        shutil.copytree(ROOT / "cli/src/test/resources/agon/python/later", self.folder / "later")
        player = '-a "exec:python3 -m agon.course later"'
        self.play(f"--game isolation:size=11x9,piece=knight --opening-plies 0 {player} -a random")

    def test_the_python_package_starts_agon(self) -> None:
        self.write(
            "ask.py",
            f"{FIND_PACKAGE}\nfrom agon.opponent import AgonAgent\n"
            "agent = AgonAgent('id:depth=1,eval=(ply>2)', 'isolation'); print(agent.move([])); agent.close()",
        )
        self.assertRegex(self.cmd("python ask.py"), r"^[a-g]\d\n$")

    def test_files_are_replaced_and_reopened(self) -> None:
        for games in (20, 40):
            self.cmd(f"agon train --games {games} --megabytes 1 --threads 1")
        self.play(rf"""--game 2048 -a "expectimax:depth=1,eval=ntuple,weights=C:\{self.folder.name}\2048.ntuple" """)
        for line in 2 * ["agon site pages", "agon solve --game isolation:size=3x3 --memory 16 --proof proof.txt"]:
            self.cmd(line)

    def test_a_server_hosts_bots_and_stops_at_ctrl_c(self) -> None:
        self.write("bot.py", FIND_PACKAGE + BOT)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        server = self.start(f"agon serve --port {port} --bot-port 0")
        self.wait_for(lambda: is_listening(port))
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/", timeout=PATIENCE) as page:
            self.assertIn(b"<title>", page.read())
        seek = f"ws://127.0.0.1:{port}/bot --game tictactoe --opponent random --matches 2"
        self.cmd(f"agon connect {seek} -a exec:bot.py")
        self.cmd(f"python bot.py {seek}")
        self.cmd("agon serve --port 0 --bot-port 0", status=2)
        self.cmd("agon backup copy.db")
        self.assertTrue((self.folder / "agon.db-wal").exists())
        self.assertNotIn("Exception", self.interrupt(server))
        # SQLite removes its log only when the database is closed in good order.
        self.assertFalse((self.folder / "agon.db-wal").exists())
        self.assertIn("tictactoe", self.cmd("agon replay 4 --db copy.db"))

    def test_ctrl_c_ends_every_process_and_blames_none(self) -> None:
        options, listener = self.hanging_bot()
        run = self.start(f"agon run --move-time 100s {options}")
        callers = self.accept(listener)
        self.assertIn("agon resume", self.interrupt(run))
        self.assert_ended(callers)
        self.assertNotIn("crash", self.cmd("agon export"))

    def test_no_process_outlives_a_killed_agon(self) -> None:
        options, listener = self.hanging_bot()
        self.start(f"agon run --move-time 100s {options}")
        callers = self.accept(listener)
        self.kill_agon(callers)
        self.assert_ended(callers)
        self.wait_for(lambda: not list(DRIVE.glob("users/*/Temp/agon-python-*")))

    def test_a_late_program_is_ended_with_its_grandchild(self) -> None:
        options, listener = self.hanging_bot()
        run = self.start(f"agon run --move-time 8s --rounds 20 {options}")
        callers = self.accept(listener)
        self.assert_ended(callers)
        self.assertIsNone(run.poll())
        self.kill_agon(callers)

    def test_a_checkout_is_built_again_only_after_a_change(self) -> None:
        """A batch file that copies the archive's jar stands in for Maven."""
        shutil.copy(ROOT / "agon.cmd", self.folder)
        shutil.copytree(ROOT / "cli/src/dist", self.folder / "cli/src/dist")
        (self.folder / "cli/target").mkdir()
        self.write("mvn.cmd", f'@echo built>>builds\n@copy /y "{HOME}\\agon\\lib\\agon.jar" cli\\target\\agon.jar\n')
        for builds, source in ((1, "rules/src/main/A.java"), (1, "README.md"), (2, "rules/src/main/A.java")):
            self.write(source, "")
            self.assertRegex(self.cmd(r".\agon.cmd --version"), r"^agon [\d.]+\n$")
            self.assertEqual(len((self.folder / "builds").read_text().split()), builds)
            self.assertEqual(os.listdir(self.folder / "cli/target/launch"), ["1"])


if __name__ == "__main__":
    unittest.main()
