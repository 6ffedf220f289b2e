"""Keeps a bot from playing games of its own: while its file loads, or if it is not allowed to."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gridarena._errors import InputError

_loading = False
_skipped = False
# What ended the last file before its last line.
last_error: BaseException | None = None


@contextmanager
def skipping_games() -> Iterator[None]:
    global _loading, _skipped, last_error
    _loading, _skipped, last_error = True, False, None
    try:
        yield
    except (Exception, SystemExit) as error:
        # The rest of such a script may well choke on a game that was never played.
        if not _skipped:
            raise
        last_error = error
        print(f"The rest of the script is skipped too, after {error!r}", file=sys.stderr)
    finally:
        _loading = False


def is_loading() -> bool:
    return _loading


def skip(call: str) -> None:
    global _skipped
    if not _skipped:
        print(f"{call} is skipped: this file is being loaded as a bot", file=sys.stderr)
    _skipped = True


def check_engine_allowed() -> None:
    """Only for a clear reason: in a sandbox, the engine's files are not even there."""
    if "bots" in os.environ.get("GRIDARENA_ALLOW", "bots").split(","):
        return
    if _loading:
        skip("The engine")
    raise InputError(
        "Game, sim and random mazes are not allowed here: gridarena's engine holds its built-in "
        'bots, which need "bots" in the allow list, so write that part yourself'
    )
