"""Reaches the engine: one Node process for a Python program, started on first use.

src/bridge/transport is the other end. Node leaves when its input closes, which the system sees to
however this program ends.
"""

import atexit
import io
import json
import os
import struct
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from gridarena._engine_files import command_environment, find_node, package_file, refuse_old_node
from gridarena._errors import EngineError, InputError

# The sizes of a frame's JSON and of its payload.
HEADER = struct.Struct("<II")
PIPE_BYTES = 2**18
EXIT_SECONDS = 1
MOST_STDERR_CHARACTERS = 2000

Work = Callable[[], None]


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays stand for Python's own."""
    if not hasattr(value, "tolist"):
        raise InputError(f"the engine takes numbers, text, lists and dicts, not {value!r}")
    return value.tolist()


_encode = json.JSONEncoder(
    separators=(",", ":"), allow_nan=False, check_circular=False, default=_plain
).encode
_decode = json.JSONDecoder().raw_decode


class Bridge:
    """One Node process. Threads may share it: their requests take turns."""

    def __init__(self) -> None:
        self._node = find_node()
        command = [self._node, package_file("dist/bridge.js")]
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = _start_detached(command, self._stderr.fileno())
        self._requests = cast(io.FileIO, self._process.stdin)
        self._replies = io.BufferedReader(cast(io.FileIO, self._process.stdout))
        _widen(self._replies.fileno())
        self._lock = threading.Lock()
        self.released: deque[int] = deque()
        self.why_stopped: str | None = None

    def exchange(
        self, message: dict[str, object], payload: bytes = b"", meanwhile: Work | None = None
    ) -> Any:
        """`meanwhile` runs while the engine works on the request."""
        if self.why_stopped:
            raise EngineError(f"gridarena's engine {self.why_stopped}")
        with self._lock:
            if self.released:
                message["released"] = [self.released.popleft() for _ in range(len(self.released))]
            text = _encode(message).encode()
            try:
                self._send(HEADER.pack(len(text), len(payload)) + text + payload)
                if meanwhile:
                    meanwhile()
                reply, reply_payload = self._receive()
            except (OSError, EOFError):
                raise self._exit_error() from None
            except BaseException:
                # Ctrl-C, say. The reply that is on its way would be taken for the next one.
                self.stop("was stopped by an interruption")
                raise
        if "refusal" in reply:
            raise InputError(reply["refusal"])
        if "failure" in reply:
            raise EngineError(f"gridarena's engine failed: {reply['failure']}")
        if "handle" in reply:
            return Handle(self, reply["handle"], reply["value"])
        return reply.get("value", reply_payload)

    def responds(self) -> bool:
        """The process may have died since its last request."""
        with suppress(EngineError):
            self.exchange({"name": "ping"})
        return self.why_stopped is None

    def stop(self, why: str = "has been stopped") -> None:
        self.close_pipes(why)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)
        self._process.kill()
        self._process.wait()
        self._stderr.close()

    def close_pipes(self, why: str) -> None:
        self.why_stopped = self.why_stopped or why
        self._requests.close()
        self._replies.raw.close()

    def _send(self, frame: bytes) -> None:
        while frame:
            frame = frame[self._requests.write(frame) :]

    def _receive(self) -> tuple[dict[str, Any], bytearray]:
        header = self._replies.read(HEADER.size)
        if len(header) < HEADER.size:
            raise EOFError
        text_size, payload_size = HEADER.unpack(header)
        text, payload = self._replies.read(text_size), bytearray(payload_size)
        if len(text) < text_size or (payload and self._replies.readinto(payload) < payload_size):
            raise EOFError
        return _decode(text.decode())[0], payload

    def _exit_error(self) -> EngineError:
        self._stderr.seek(0)
        said = self._stderr.read().decode(errors="replace").strip()[-MOST_STDERR_CHARACTERS:]
        self.stop("has stopped")
        refuse_old_node(self._node)
        status = self._process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return EngineError(
            f"gridarena's engine has stopped: its Node process {how}. What it was playing is "
            f"lost; a new game will start another.\n{said}".rstrip()
        )


class Handle:
    """An object that the engine keeps for as long as this is alive."""

    def __init__(self, bridge: Bridge, number: int, info: Any) -> None:
        self._bridge = bridge
        self._number = number
        self.info = info

    def __del__(self) -> None:
        # It may be collected in the middle of a request, so the next request carries the news.
        self._bridge.released.append(self._number)

    @property
    def alive(self) -> bool:
        """False once the engine has stopped, and in a forked process."""
        return self._bridge.why_stopped is None

    def call(
        self, name: str, request: object = None, payload: bytes = b"", meanwhile: Work | None = None
    ) -> Any:
        message = {"name": name, "request": request, "handle": self._number}
        return self._bridge.exchange(message, payload, meanwhile)


_current: Bridge | None = None
_starting = threading.Lock()


def call(name: str, request: object = None) -> Any:
    """Calls a route of src/bridge. One that holds an object returns its Handle."""
    global _current
    with _starting:
        if _current is None or not _current.responds():
            _current = Bridge()
        bridge = _current
    return bridge.exchange({"name": name, "request": request})


def _start_detached(command: list[str], stderr: int) -> "subprocess.Popen[bytes]":
    """Out of Ctrl-C's reach, since the program may catch that and go on."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        command,
        bufsize=0,
        env=command_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
        creationflags=flags,
    )


def _widen(pipe: int) -> None:
    """A batch of environments then replies in one piece, where the system allows it."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


@atexit.register
def _stop() -> None:
    if _current and not _current.why_stopped:
        _current.stop()


def _leave_to_parent() -> None:
    """A forked process starts its own engine, and must not keep its parent's pipes open."""
    global _starting
    _starting = threading.Lock()
    if _current:
        _current.close_pipes("belongs to the process that this one was forked from")


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_leave_to_parent)
