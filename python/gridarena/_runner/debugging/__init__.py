"""Where `breakpoint()` leads: in `watch --debug`, to pdb or to an editor, and otherwise nowhere."""

import sys


def set_debugger(debug: str | None) -> None:
    """The debuggers are slow to import, so each is loaded only when it is wanted."""
    if debug is None:
        sys.breakpointhook = _skip_breakpoints
    elif debug:
        from gridarena._runner.debugging.editor import stop_in_editor

        stop_in_editor(int(debug))
    else:
        from gridarena._runner.debugging.terminal import stop_in_terminal

        stop_in_terminal()


def _skip_breakpoints(*_: object, **__: object) -> None:
    print("[breakpoint() stops only in watch --debug]")
    sys.breakpointhook = lambda *_, **__: None
