"""Somebody's program, at the other end of a pipe. It is trusted with nothing."""

import json
import os
import selectors
import signal
from collections.abc import Mapping, Sequence
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired
from time import monotonic
from typing import Any, Final

from tablelaw._core.decoding import JSON_BYTES
from tablelaw._core.names import NotationError, quoted
from tablelaw._json.parsing import parse_object

_STDERR_KEPT: Final = 2000
_GRACE_SECONDS: Final = 0.5
_POLL_SECONDS: Final = 0.01


class Misbehaved(Exception):
    """The candidate did not keep to the protocol."""

    def __init__(self, message: str, *, may_restart: bool = False) -> None:
        super().__init__(message)
        self.may_restart = may_restart


class Candidate:
    """What answers the protocol's requests. In this process, only `ask` has work to do."""

    stderr = b""  # the end of it

    def ask(self, request: Mapping[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def expect_silence(self, *, is_done: bool = False) -> None:
        """Listens for a spare reply, which would make each later one answer the wrong request."""

    def stop(self) -> None:
        """Ends it and all that it started. The next request starts it again."""


class Program(Candidate):
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._process: Any = None

    def ask(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """The next line is the reply. How much more has arrived is luck, and so is not judged."""
        advice = "does it end each reply with a newline, and flush it?"
        if self._process is None:
            self._start()
            advice = (
                "that includes the time to start, so if it is slow to start, as under a build tool,"
                f" build it first or raise --timeout. If not, {advice}"
            )
        with suppress(BrokenPipeError, BlockingIOError):  # reading will find out why
            os.write(self._process.stdin.fileno(), f"{json.dumps(request)}\n".encode())
        if (reply := self._reply(self._timeout)) is not None:
            return reply
        if (status := self._process.poll()) is None:
            limit = f"the time limit of {self._timeout:g} s"
            raise Misbehaved(f"the candidate gave no reply within {limit}; {advice}")
        how = f"exited with status {status}"
        if status < 0:
            how = f"died of signal {-status} ({signal.strsignal(-status)})"
        raise Misbehaved(f"the candidate {how} instead of replying", may_restart=True)

    def expect_silence(self, *, is_done: bool = False) -> None:
        if self._process is None:
            return
        if is_done:  # most programs then exit, which spares the wait
            self._process.stdin.close()
        if self._reply(_GRACE_SECONDS) is not None:
            raise Misbehaved("the candidate printed more than one reply to a request")

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        process.stdin.close()
        try:
            with suppress(TimeoutExpired):
                process.wait(_GRACE_SECONDS)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self._listen(0)
        for stream in (self._streams, process.stdout, process.stderr):
            stream.close()

    def _start(self) -> None:
        # A session of its own lets `stop` end its children too.
        self._process = Popen(
            self._command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        os.set_blocking(self._process.stdin.fileno(), False)
        self._streams, self._unread, self.stderr = selectors.DefaultSelector(), b"", b""
        self._streams.register(self._process.stdout, selectors.EVENT_READ, "replies")
        self._streams.register(self._process.stderr, selectors.EVENT_READ, "errors")

    def _listen(self, seconds: float) -> bool:
        """Takes in what it prints within that time. False if there was nothing."""
        ready = self._streams.select(seconds)
        for stream, _ in ready:
            if not (data := os.read(stream.fd, JSON_BYTES)):
                self._streams.unregister(stream.fd)
            elif stream.data == "replies":
                self._unread += data
            else:
                self.stderr = (self.stderr + data)[-_STDERR_KEPT:]
        return bool(ready)

    def _reply(self, seconds: float) -> dict[str, Any] | None:
        """None if the time runs out, or if it exits, though a child may hold its output open."""
        deadline, has_exited = monotonic() + seconds, False
        while True:
            line, newline, rest = self._unread.lstrip().partition(b"\n")
            if len(line) > JSON_BYTES:
                raise Misbehaved(f"the candidate floods its output: over {JSON_BYTES:,} bytes")
            if newline or (line and has_exited):
                self._unread = rest
                return _parsed(line)
            if has_exited or monotonic() > deadline:
                return None
            self._unread = line
            if not self._listen(_POLL_SECONDS):
                has_exited = self._process.poll() is not None and not self._listen(0)


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        return parse_object(line)
    except NotationError:
        shown = quoted(line.decode(errors="replace").strip())
        message = f"the candidate printed {shown}, not a JSON object; logs go to standard error"
        raise Misbehaved(message) from None
