"""Joins an editor, such as VS Code, that listens for debugpy."""

import os
import socket
import sys
import time
from importlib import import_module
from importlib.util import find_spec

from gridarena._runner.faults import BotError

HOST = "127.0.0.1"
# The editor starts its listener and the game at the same time.
PATIENCE_SECONDS = 20


def stop_in_editor(port: int) -> None:
    if not find_spec("debugpy"):
        raise BotError(f"--debugpy needs debugpy; run: {sys.executable} -m pip install debugpy")
    # Otherwise it warns of Python's own frozen modules, in the bot's log.
    os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"
    _await_listener(port)
    debugpy = import_module("debugpy")
    debugpy.connect((HOST, port))
    debugpy.wait_for_client()


def _await_listener(port: int) -> None:
    """debugpy cannot try again once it has failed to connect."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.2)
    raise BotError(f"no editor listens on port {port}; start its debugger, or leave out --debugpy")
