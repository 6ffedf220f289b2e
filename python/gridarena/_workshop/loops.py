"""Finds the loop that a bot is stuck in. The browser sends a signal a few times a second."""

import ast
import linecache
import signal
from collections.abc import Callable
from types import FrameType

from gridarena._runner.faults import is_authors


def watch_loops(report: Callable[[str, int], None]) -> None:
    """`report` gets the file and line of a loop in a call that has lasted between two signals."""
    earlier: set[FrameType] = set()

    def look(_signal: int, frame: FrameType | None) -> None:
        frames = _authors_frames(frame)
        # A recursion is on one line many times over.
        places = [(each.f_code.co_filename, each.f_lineno) for each in frames if each in earlier]
        loops = ((path, _loop_around(path, line)) for path, line in dict.fromkeys(places))
        if places:
            # With no loop, it is in a recursion, or in a call such as min(permutations(...)).
            report(*next(((path, line) for path, line in loops if line), places[0]))
        earlier.clear()
        earlier.update(frames)

    signal.signal(signal.SIGINT, look)


def _authors_frames(frame: FrameType | None) -> list[FrameType]:
    """Innermost first."""
    frames = []
    while frame:
        if is_authors(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames


def _loop_around(path: str, line: int) -> int | None:
    """The outermost `while` around a line, or else the outermost `for`."""
    tree = ast.parse("".join(linecache.getlines(path)))
    for kind in (ast.While, ast.For):
        for node in ast.walk(tree):
            if isinstance(node, kind) and node.lineno <= line <= (node.end_lineno or 0):
                return node.lineno
    return None
