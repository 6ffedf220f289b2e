"""Runs pdb in the host's terminal, since the bot's own input and output carry the protocol."""

import io
import json
import os
import pdb
from types import FrameType, TracebackType
from typing import Any

from gridarena._runner.faults import is_authors

DEBUGGER_PIPE = 3


class Console(io.StringIO):
    """Keeps what pdb writes, and sends it as the prompt when pdb reads."""

    input_ended = False

    def __init__(self) -> None:
        super().__init__()
        self._answers = os.fdopen(os.dup(DEBUGGER_PIPE), "rb")

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.send({"type": "prompt", "text": self.getvalue()})
        self.seek(0)
        self.truncate()
        line: str | None = json.loads(self._answers.readline() or "null")
        self.input_ended = line is None
        return "continue\n" if line is None else line + "\n"

    def send(self, message: dict[str, str]) -> None:
        with open(DEBUGGER_PIPE, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(message).encode() + b"\n")


class OwnLinesPdb(pdb.Pdb):
    """Stops only on the author's lines, and shows no others."""

    console: Console

    def __init__(self, *_: Any, **__: Any) -> None:
        super().__init__(stdin=self.console, stdout=self.console, nosigint=True)

    def stop_here(self, frame: FrameType) -> bool:
        return is_authors(frame.f_code.co_filename) and super().stop_here(frame)

    def get_stack(
        self, f: FrameType | None, t: TracebackType | None
    ) -> tuple[list[tuple[FrameType, int]], int]:
        stack, current = super().get_stack(f, t)
        own = [each for each in stack if each is stack[current] or is_authors(_file_of(each[0]))]
        return own, own.index(stack[current])

    def interaction(self, frame: FrameType | None, traceback: Any) -> None:
        if self.console.input_ended:
            self.set_continue()
        else:
            super().interaction(frame, traceback)

    def do_quit(self, arg: str) -> bool:
        """q(uit) | exit
        Leave the game."""
        self.console.send({"type": "quit"})
        # The host ends this process. Until then, the bot must not run on.
        os.read(DEBUGGER_PIPE, 1)
        os._exit(0)

    do_q = do_exit = do_quit


def _file_of(frame: FrameType) -> str:
    return frame.f_code.co_filename


def stop_in_terminal() -> None:
    """`breakpoint()` calls `pdb.set_trace()`, which makes a `pdb.Pdb`, so this serves both."""
    OwnLinesPdb.console = Console()
    pdb.Pdb = OwnLinesPdb  # type: ignore[misc]
