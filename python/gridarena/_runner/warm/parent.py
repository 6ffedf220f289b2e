"""Forks for each game. The parent runs none of the bot's code, so each child starts the same."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

from gridarena._runner.channel import CONTROL
from gridarena._runner.kit import find_kit
from gridarena._runner.warm.preloading import preload
from gridarena._runner.warm.surroundings import Surroundings

LOAD = b'{"type":"load"}\n'

PR_SET_DUMPABLE = 4
PR_SET_CHILD_SUBREAPER = 36


def fork_for_each_game(game: str, path: str) -> None:
    """Returns only in a child; or at once, for a single game, where children cannot be watched."""
    # Orphans then come to us, and no child can read or write our memory.
    if not (_set_option(PR_SET_CHILD_SUBREAPER, 1) and _set_option(PR_SET_DUMPABLE, 0)):
        return
    # The first to be registered runs last, after the bot's own.
    atexit.register(_exit_quickly)
    find_kit(game)
    preload(path)
    surroundings = Surroundings()
    # The collector would write to every object, and each child would then copy every page.
    gc.freeze()

    while child := os.fork():
        _outlive(child)
        if _has_children() or surroundings.changed():
            os._exit(0)
        os.write(CONTROL, b"idle\n")
        _await_next_game()
    # So that no bot can claim to be gone.
    os.close(CONTROL)
    surroundings.close()
    _set_option(PR_SET_DUMPABLE, 1)


def _set_option(option: int, value: int) -> bool:
    """Linux's prctl."""
    try:
        import ctypes

        return bool(ctypes.pythonapi.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))) == 0)
    except (ImportError, AttributeError):
        return False


def _outlive(child: int) -> None:
    """Waits for its end, and shares a bad one, which the host then reports as the bot's."""
    ended, status = os.wait()
    while ended != child:
        ended, status = os.wait()
    code = os.waitstatus_to_exitcode(status)
    if code < 0:
        _die_of(-code)
    if code > 0:
        os._exit(code)


def _die_of(number: int) -> NoReturn:
    import signal

    with suppress(OSError):
        signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)
    # The first process of a sandbox cannot be signalled.
    os._exit(128 + number)


def _has_children() -> bool:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def _await_next_game() -> None:
    """Skips whatever the last child left unread."""
    heard = b""
    while not heard.endswith(LOAD):
        more = os.read(0, 2**16)
        if not more:
            os._exit(0)
        heard = heard[-len(LOAD) :] + more


def _exit_quickly() -> NoReturn:
    """Taking every module apart costs more than a short game. Only open files need the care."""
    for each in (*gc.get_objects(), sys.stdout, sys.stderr):
        if issubclass(type(each), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            with suppress(OSError, ValueError):
                each.flush()
    os._exit(0)
