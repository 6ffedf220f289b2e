"""Keeps a script at the foot of a bot's file from playing while that file is only being loaded."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_loading = False
_skipped = False


@contextmanager
def skipping_games() -> Iterator[None]:
    global _loading, _skipped
    _loading, _skipped = True, False
    try:
        yield
    except (Exception, SystemExit) as error:
        # The rest of such a script may well choke on a game that was never played.
        if not _skipped:
            raise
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
