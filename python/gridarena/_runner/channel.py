"""The pipes to the host, kept out of the bot's reach."""

import codecs
import io
import json
import os
import sys
from _thread import RLock
from collections.abc import Iterator
from typing import Any

from gridarena._runner.faults import NO_INPUT

# The host listens here for a warm process to say that it has done with a game.
CONTROL = 3
# Within the protocol's 16,000 characters.
LOG_PIECE_BYTES = 15_000
# In one request. Only an endless loop asks so often.
MOST_READS = 1000


class Channel:
    """Takes over standard input and output. The bot's input is empty, and its output is logged."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb", buffering=0)
        # A bot's threads may print while a reply is being written.
        self._lock = RLock()

        # For os.write, C libraries and child processes. The host logs all of standard error.
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)

        # Held here too: a stream that the bot wraps in one of its own would be closed when dropped.
        self._streams = self._log_stream(1), self._log_stream(2)
        sys.stdout, sys.stderr = self._streams
        sys.stdin = self._input = EmptyInput(self)

    def requests(self) -> Iterator[dict[str, Any]]:
        """Until the end of input."""
        decode = json.JSONDecoder().raw_decode
        for line in self._requests:
            self._input.reads = 0
            yield decode(line.decode())[0]

    def send(self, message: dict[str, object]) -> None:
        self.send_line(json.dumps(message) + "\n")

    def send_line(self, line: str) -> None:
        data = line.encode()
        with self._lock:
            try:
                while data:
                    data = data[self._replies.write(data) :]
            except OSError:
                # The host has gone. An exception would reach the bot, which might catch it.
                os._exit(1)

    def _log_stream(self, descriptor: int) -> io.TextIOWrapper:
        return io.TextIOWrapper(
            LogWriter(self, descriptor),
            encoding="utf-8",
            errors="backslashreplace",
            newline="\n",
            write_through=True,
        )


class EmptyInput(io.TextIOWrapper):
    """A loop that asks until it gets an answer would run until the bot's time was up."""

    def __init__(self, channel: Channel) -> None:
        super().__init__(io.BufferedReader(io.FileIO(0, closefd=False)), encoding="utf-8")
        self._channel = channel
        self.reads = 0

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        self.reads += 1
        if self.reads < MOST_READS:
            return ""
        caller = sys._getframe(1)
        place = f"{os.path.basename(caller.f_code.co_filename)}, line {caller.f_lineno}"
        message = f"it waits for input() ({place}); {NO_INPUT}"
        self._channel.send({"type": "error", "message": message, "detail": message})
        # Not an exception, which the loop would catch.
        os._exit(1)


class LogWriter(io.RawIOBase):
    """Sends what is written at once: a bot may print half a line, and then loop forever."""

    name = "<log>"

    def __init__(self, channel: Channel, descriptor: int) -> None:
        self._channel = channel
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def write(self, data: Any) -> int:
        data = bytes(data)
        for start in range(0, len(data), LOG_PIECE_BYTES):
            text = self._decoder.decode(data[start : start + LOG_PIECE_BYTES])
            self._channel.send_line(f'{{"type":"log","text":{json.dumps(text)}}}\n')
        return len(data)
