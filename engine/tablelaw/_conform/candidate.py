"""Somebody's program, at the other end of a pipe. It is trusted with nothing."""

import json
import os
import selectors
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic
from typing import IO, Any, Final, cast

from tablelaw._core.names import NotationError, quoted
from tablelaw._json.parsing import parse_object
from tablelaw._limits import JSON_BYTES

_STDERR_KEPT: Final = 2000
_CHUNK: Final = 65536
_GRACE_SECONDS: Final = 0.5


class Misbehaved(Exception):
    """The candidate did not keep to the protocol."""

    def __init__(self, message: str, *, may_restart: bool = False) -> None:
        super().__init__(message)
        self.may_restart = may_restart


class Candidate:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._output = self._errors = b""
        self.requests = 0

    @property
    def stderr(self) -> str:
        """The end of what it wrote to standard error."""
        return self._errors.decode(errors="replace").strip()

    def ask(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """The next line is the reply. How much more has arrived is luck, and so is not judged."""
        process = self._process or self._start()
        self.requests += 1
        try:
            with suppress(BrokenPipeError):  # reading will find out why
                os.write(
                    cast("IO[bytes]", process.stdin).fileno(), f"{json.dumps(request)}\n".encode()
                )
        except BlockingIOError:
            raise Misbehaved("the candidate has stopped reading its input") from None
        return self._read_reply(process)

    def expect_silence(self) -> None:
        """Listens for a spare reply, which would make each later one answer the wrong request."""
        if (process := self._process) is None:
            return
        deadline = monotonic() + _GRACE_SECONDS
        while not self._output.strip():
            if (left := deadline - monotonic()) <= 0:
                return
            self._gather(left)
        self._read_reply(process)  # if it is no reply at all, that is the clearer message
        raise Misbehaved("the candidate printed more than one reply to a request")

    def _read_reply(self, process: subprocess.Popen[bytes]) -> dict[str, Any]:
        line = self._read_line(process, monotonic() + self._timeout)
        try:
            return parse_object(line)
        except NotationError:
            shown = quoted(line.decode(errors="replace"))
            message = f"the candidate printed {shown}, not a JSON object; logs go to standard error"
            raise Misbehaved(message) from None

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        # A session of its own lets `stop` end its children too.
        self._process = process = subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, start_new_session=True
        )
        self._output = self._errors = b""
        self._pipes = selectors.DefaultSelector()
        os.set_blocking(cast("IO[bytes]", process.stdin).fileno(), False)
        self._pipes.register(cast("IO[bytes]", process.stdout), selectors.EVENT_READ, "stdout")
        self._pipes.register(cast("IO[bytes]", process.stderr), selectors.EVENT_READ, "stderr")
        return process

    def _read_line(self, process: subprocess.Popen[bytes], deadline: float) -> bytes:
        while b"\n" not in self._output.lstrip():
            if len(self._output) > JSON_BYTES:
                raise Misbehaved(f"the candidate floods its output: over {JSON_BYTES:,} bytes")
            if monotonic() > deadline:
                raise Misbehaved(
                    f"the candidate gave no reply within the time limit of {self._timeout:g} s;"
                    " does it end each reply with a newline, and flush it?"
                )
            if not self._gather(_GRACE_SECONDS) and process.poll() is not None:
                status = process.returncode
                how = f"exited with status {status}"
                if status < 0:
                    how = f"died of signal {-status} ({signal.strsignal(-status)})"
                raise Misbehaved(f"the candidate {how} instead of replying", may_restart=True)
        line, _, self._output = self._output.lstrip().partition(b"\n")
        return line

    def _gather(self, seconds: float) -> bool:
        """Reads whatever is ready. False if nothing was."""
        ready = self._pipes.select(seconds if self._pipes.get_map() else 0.02)
        for key, _ in ready:
            if not (data := os.read(key.fd, _CHUNK)):
                self._pipes.unregister(key.fileobj)
            elif key.data == "stdout":
                self._output += data
            else:
                self._errors = (self._errors + data)[-_STDERR_KEPT:]
        return bool(ready)

    def stop(self) -> None:
        """Ends it and all that it started. The next request starts it again."""
        if (process := self._process) is None:
            return
        try:
            cast("IO[bytes]", process.stdin).close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE_SECONDS)
            self._gather(0)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            with process:
                self._process = None
                self._pipes.close()
