"""Somebody's program, at the other end of a pipe. It is trusted with nothing."""

import asyncio
import json
import os
import signal
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Final

from tablelaw._core.decoding import JSON_BYTES
from tablelaw._core.names import NotationError, quoted
from tablelaw._json.parsing import parse_object

_STDERR_KEPT: Final = 2000
_GRACE_SECONDS: Final = 0.5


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

    def expect_silence(self) -> None:
        """Listens for a spare reply, which would make each later one answer the wrong request."""

    def stop(self) -> None:
        """Ends it and all that it started. The next request starts it again."""


class Program(Candidate):
    def __init__(self, command: Sequence[str], timeout: float, loop: asyncio.AbstractEventLoop):
        self._command, self._timeout, self._run = command, timeout, loop.run_until_complete
        self._process: Any = None

    def ask(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """The next line is the reply. How much more has arrived is luck, and so is not judged."""
        if self._process is None:
            self._run(self._start())
        if not self._process.stdin.is_closing():  # if it is, reading will find out why
            self._process.stdin.write(f"{json.dumps(request)}\n".encode())
        try:
            return self._run(self._reply(self._timeout))
        except TimeoutError:
            raise Misbehaved(
                f"the candidate gave no reply within the time limit of {self._timeout:g} s;"
                " does it end each reply with a newline, and flush it?"
            ) from None

    def expect_silence(self) -> None:
        with suppress(TimeoutError):
            if self._process and self._run(self._line(_GRACE_SECONDS)):
                raise Misbehaved("the candidate printed more than one reply to a request")

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        process.stdin.close()
        try:
            with suppress(TimeoutError):
                self._run(asyncio.wait_for(process.wait(), _GRACE_SECONDS))
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        for ending in (process.stdout.read(), self._errors, process.wait()):
            with suppress(TimeoutError):  # a child that has left the group may hold a pipe open
                self._run(asyncio.wait_for(ending, _GRACE_SECONDS))

    async def _start(self) -> None:
        pipes: dict[str, Any] = dict.fromkeys(
            ("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE
        )
        # A session of its own lets `stop` end its children too.
        self._process = await asyncio.create_subprocess_exec(
            *self._command, **pipes, limit=JSON_BYTES, start_new_session=True
        )
        self.stderr, self._errors = b"", asyncio.create_task(self._listen(self._process.stderr))

    async def _listen(self, errors: asyncio.StreamReader) -> None:
        while data := await errors.read(JSON_BYTES):
            self.stderr = (self.stderr + data)[-_STDERR_KEPT:]

    async def _line(self, seconds: float) -> list[dict[str, Any]]:
        """The next reply, or none if its output has ended."""
        try:
            async with asyncio.timeout(seconds):
                while (line := await self._process.stdout.readline()).isspace():
                    await asyncio.sleep(0)
            return [parse_object(line)] if line else []
        except NotationError:
            shown = quoted(line.decode(errors="replace").strip())
            message = f"the candidate printed {shown}, not a JSON object; logs go to standard error"
        except ValueError:
            message = f"the candidate floods its output: over {JSON_BYTES:,} bytes"
        raise Misbehaved(message)

    async def _reply(self, seconds: float) -> dict[str, Any]:
        for reply in await self._line(seconds):
            return reply
        status = await asyncio.wait_for(self._process.wait(), seconds)
        how = f"exited with status {status}"
        if status < 0:
            how = f"died of signal {-status} ({signal.strsignal(-status)})"
        raise Misbehaved(f"the candidate {how} instead of replying", may_restart=True)
