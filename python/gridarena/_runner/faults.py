"""Tells a bot's author what went wrong, and where in their own code."""

import os
from typing import TYPE_CHECKING

from gridarena._player import BasePlayer

if TYPE_CHECKING:
    from traceback import TracebackException

# Within what the host keeps, since it would cut off the end, which matters most.
LONGEST_MESSAGE = 200
LONGEST_DETAIL = 3800

OUR_FOLDER = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
OURS = (*(os.path.join(OUR_FOLDER, name, "") for name in ("gridarena", "pyrat")), "<frozen ")
RUNNER = os.path.join(OUR_FOLDER, "run_bot.py")
STANDARD_LIBRARY = os.path.join(os.path.dirname(os.__file__), "")

NO_INPUT = 'nobody types to a bot, so put input() under if __name__ == "__main__":'

# Given up when a bot has taken all other memory, since describing that takes some too.
_spare_memory = [bytes(8 * 2**20)]


class BotError(Exception):
    """A fault that the runner found in a bot. The message says it all."""


def is_installed(path: str) -> bool:
    """Whether a path is among Python's installed packages."""
    return "site-packages" in path or "dist-packages" in path


def is_authors(path: str) -> bool:
    """Whether code is the bot's own, and neither ours nor a library's."""
    return not (
        path.startswith((*OURS, STANDARD_LIBRARY, "<")) or is_installed(path) or path == RUNNER
    )


def describe(error: BaseException) -> tuple[str, str]:
    """One line, and a traceback with none of our own frames."""
    if isinstance(error, MemoryError):
        _spare_memory.clear()
    if isinstance(error, BotError):
        return str(error), str(error)
    # Slow to import, and most runs never need it.
    import traceback

    report = traceback.TracebackException.from_exception(error)
    _drop_our_frames(report)
    detail = _shorten("".join(report.format()).rstrip(), LONGEST_DETAIL)
    summary = _shorten(" ".join(_summary(error, report).split()), LONGEST_MESSAGE)
    hint = _hint_on_habit(error)
    return summary + _place(error, report) + hint, detail + hint


def hint_on_name(error: BaseException, player: BasePlayer | None) -> str:
    """PyRat names a bot after its class, so a bot may look itself up by that. We use its file."""
    if player is None or not isinstance(error, KeyError | AssertionError) or not error.args:
        return ""
    wrong = {type(player).__name__, player._chosen_name} - {player._seat_name, None}
    complaints = [text for name in wrong for text in (name, f"{name!r} is not in the game")]
    if not (isinstance(error.args[0], str) and error.args[0] in complaints):
        return ""
    return f"; this bot plays as {player._seat_name!r}, so look it up by self.name"


def _hint_on_habit(error: BaseException) -> str:
    """Some code works only at a keyboard, or only on Windows."""
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return f"; {NO_INPUT}"
    if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
        return '; save the data as UTF-8, or give open() its encoding, as in encoding="cp1252"'
    if not (isinstance(error, FileNotFoundError) and isinstance(error.filename, str)):
        return ""
    if "\\" in error.filename and os.sep == "/":
        return "; a backslash separates folders only on Windows, so write / in its place"
    import glob

    either_case = (
        f"[{c.lower()}{c.upper()}]" if c.isalpha() else glob.escape(c) for c in error.filename
    )
    found = glob.glob("".join(either_case))
    return (
        f"; letter case counts here, so write {found[0][-len(error.filename) :]}" if found else ""
    )


def _drop_our_frames(report: "TracebackException") -> None:
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(OURS)]
    for earlier in (report.__cause__, report.__context__):
        if earlier:
            _drop_our_frames(earlier)


def _summary(error: BaseException, report: "TracebackException") -> str:
    if isinstance(error, SystemExit):
        return f"SystemExit: the bot called exit({'' if error.code is None else repr(error.code)})"
    text = error.msg if isinstance(error, SyntaxError) else str(report)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _place(error: BaseException, report: "TracebackException") -> str:
    """The last line of the author's that ran, even if a library then raised the error."""
    places = [(frame.filename, frame.lineno) for frame in report.stack]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    for path, line in reversed(places):
        if is_authors(path):
            return f" ({os.path.basename(path)}, line {line})"
    return ""


def _shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-limit // 2 :]}"
