"""Carries lines to and from a server, over TCP or a WebSocket, with or without TLS."""

from __future__ import annotations

import base64
import os
import socket
import ssl
from urllib.parse import urlsplit

from agon.bot import Refused

DEFAULT_PORTS = {"tcp": 7070, "tls": 7070, "ws": 80, "wss": 443}
SECONDS_TO_CONNECT = 10
# A connection can die without a sign. It is pinged after this much silence, and dropped after twice as much.
QUIET_SECONDS = 15


class Link:
    """Lines over TCP."""

    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._unread = bytearray()

    def send(self, line: bytes) -> None:
        self._socket.sendall(line + b"\n")

    def receive(self) -> bytes:
        return self._read_until(b"\n")

    def close(self) -> None:
        self._socket.close()

    def _read_until(self, ending: bytes) -> bytes:
        while (index := self._unread.find(ending)) < 0:
            self._read_more()
        return self._read(index + len(ending))

    def _read(self, count: int) -> bytes:
        while len(self._unread) < count:
            self._read_more()
        taken = bytes(self._unread[:count])
        del self._unread[:count]
        return taken

    def _read_more(self) -> None:
        try:
            more = self._socket.recv(1 << 16)
        except socket.timeout:
            self.send(b'{"type":"ping"}')
            more = self._socket.recv(1 << 16)
        if not more:
            raise ConnectionError("the server closed the connection")
        self._unread += more


class WebSocket(Link):
    """One line a text message, framed as in RFC 6455."""

    FINAL, MASKED = 0x80, 0x80
    TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
    # These values of the length field mean that the real length follows in so many bytes.
    LONG_LENGTHS = {126: 2, 127: 8}

    def shake_hands(self, host: str, path: str) -> None:
        key = base64.b64encode(os.urandom(16)).decode()
        self._socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        first_line = self._read_until(b"\n").decode(errors="replace").strip()
        status = first_line.partition(" ")[2]
        if status.startswith(("5", "429")):
            raise ConnectionError(f"the server answers with status {status}")
        if not status.startswith("101"):
            raise Refused(f"a WebSocket needs the server's HTTP port and path, and {host} answers {first_line[:80]!r}")
        self._read_until(b"\r\n\r\n")

    def send(self, line: bytes) -> None:
        self._send_frame(self.TEXT, line)

    def receive(self) -> bytes:
        message = b""
        while True:
            first, length = self._read(2)
            if length in self.LONG_LENGTHS:
                length = int.from_bytes(self._read(self.LONG_LENGTHS[length]), "big")
            opcode, payload = first & 0xF, self._read(length)
            if opcode == self.CLOSE:
                raise ConnectionError("the server closed the connection")
            if opcode == self.PING:
                self._send_frame(self.PONG, payload)
            elif opcode != self.PONG:
                message += payload
                if first & self.FINAL:
                    return message

    def _send_frame(self, opcode: int, payload: bytes) -> None:
        size = len(payload)
        code = size if size < 126 else 126 if size < 1 << 16 else 127
        length = size.to_bytes(self.LONG_LENGTHS[code], "big") if code in self.LONG_LENGTHS else b""
        mask = os.urandom(4)
        masked = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
        self._socket.sendall(bytes([self.FINAL | opcode, self.MASKED | code]) + length + mask + masked)


class Address:
    """Where a bot connects. With a PEM file, it trusts those certificates in place of the usual authorities."""

    def __init__(self, url: str, ca: str | None) -> None:
        advice = f"{url!r} should be a URL such as tcp://localhost:7070 (or tls, ws or wss)"
        try:
            self._url = urlsplit(url if "://" in url else "tcp://" + url)
            usual_port = DEFAULT_PORTS[self._url.scheme]
            self._port = self._url.port or usual_port
        except (KeyError, ValueError):
            raise Refused(advice) from None
        if not self._url.hostname:
            raise Refused(advice)
        secure = self._url.scheme in ("tls", "wss")
        if ca and not secure:
            raise Refused(f"a certificate is of no use with {url}: use tls:// or wss://")
        try:
            self._tls = ssl.create_default_context(cafile=ca) if secure else None
        except OSError:
            raise Refused(f"{ca} is not a file of PEM certificates that can be read") from None

    def open(self) -> Link:
        connection = socket.create_connection((self._url.hostname, self._port), SECONDS_TO_CONNECT)
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if self._tls:
                connection = self._tls.wrap_socket(connection, server_hostname=self._url.hostname)
            connection.settimeout(QUIET_SECONDS)
            if not self._url.scheme.startswith("ws"):
                return Link(connection)
            link = WebSocket(connection)
            link.shake_hands(self._url.netloc, self._url.path if len(self._url.path) > 1 else "/bot")
            return link
        except BaseException:
            connection.close()
            raise

    def refuse_if_hopeless(self, failure: OSError) -> None:
        """Raises Refused if a first connection failed in a way that waiting doesn't cure."""
        if isinstance(failure, ssl.SSLCertVerificationError):
            raise Refused(
                f"{self._url.netloc} has a certificate that is unknown, expired or for another host. "
                "A self-signed one must be given with --ca"
            ) from failure
        if isinstance(failure, socket.gaierror):
            raise Refused(f"the host {self._url.hostname} is not known") from failure
