"""Plays on the servers that the environment names: one plain, and one with TLS."""

import os
import socket
import subprocess
import sys
import threading
import unittest
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import agon

TCP, WS, TLS, WSS, CA, TOKEN = (os.environ[f"TEST_{name}"] for name in ("TCP", "WS", "TLS", "WSS", "CA", "TOKEN"))


def first(state: agon.State, clock: agon.Clock) -> agon.Choice:
    # The text makes a frame that needs a longer length field.
    return agon.Choice(state.legal()[0], value=float("inf"), text="é" * 200)


def play(url: str, choose: Any = first, **options: Any) -> list[str]:
    options = {"game": "tictactoe", "opponent": "random", "matches": 2, **options}
    return [end["reason"] for end in agon.connect(choose, url, **options)]


class Relay:
    """Passes connections on to a server, until it is told to cut them."""

    def __init__(self, url: str) -> None:
        self.port = urlsplit(url).port or 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"tcp://127.0.0.1:{self.listener.getsockname()[1]}"
        self.sockets: list[socket.socket] = []
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self) -> None:
        while True:
            pair = [self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.port))]
            self.sockets += pair
            for ends in pair, pair[::-1]:
                threading.Thread(target=self.copy, args=ends, daemon=True).start()

    def copy(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(7):  # Small pieces split the lines.
                sink.sendall(data)

    def cut(self) -> None:
        for end in self.sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class ServerTest(unittest.TestCase):
    def test_every_kind_of_url_plays(self) -> None:
        for url, ca in (TCP, None), (WS, None), (TLS, CA), (WSS, CA):
            self.assertEqual(play(url, ca=ca), ["rules", "rules"], url)

    def test_a_bot_that_is_cut_off_comes_back_to_its_match(self) -> None:
        relay = Relay(TCP)
        starts: list[agon.Match] = []

        def choose(state: agon.State, clock: agon.Clock) -> str:
            self.assertEqual(len(starts[-1].moves), 9 - len(state.legal()))
            if len(starts) == 1:
                relay.cut()
            return state.legal()[0]

        self.assertEqual(play(relay.url, choose, token=TOKEN, on_start=starts.append), ["rules", "rules"])
        self.assertEqual(len(starts), 3)

    def test_a_mistake_in_the_bot_costs_only_its_match(self) -> None:
        self.assertEqual(play(TCP, lambda state, clock: state.play("z9")), ["resign", "resign"])

    def test_what_cannot_work_is_refused(self) -> None:
        cases: list[tuple[str, dict[str, str], str]] = [
            (TCP, {"token": "wrong"}, "unauthorized"),
            (WS, {"game": "chess"}, "unknown_game"),
            (TLS, {}, "certificate"),
            (WSS, {}, "certificate"),
            (TCP, {"ca": CA}, "no use"),
            (TLS, {"ca": __file__}, "PEM"),
            (TCP.replace("tcp", "ws"), {}, "HTTP port"),
            (WS.replace("ws", "http"), {}, "should be a URL"),
        ]
        for url, options, words in cases:
            with self.assertRaisesRegex(agon.Refused, words):
                play(url, **options)

    def test_run_takes_the_url_from_the_command_line_and_the_token_from_the_environment(self) -> None:
        bot = [sys.executable, "-c", "import agon; agon.run(lambda state, clock: state.legal()[0])"]
        command = [*bot, WS, "--game", "2048", "--matches", "1"]
        played = subprocess.run(command, env={**os.environ, "AGON_TOKEN": TOKEN}, capture_output=True, text=True)
        self.assertRegex(played.stdout, r"match \d+: scored \d+ \(rules\)", played.stderr)
        self.assertIn("Connected as alice", played.stderr)
        self.assertEqual(subprocess.run([*command, "--token", "wrong"], capture_output=True).returncode, 2)
