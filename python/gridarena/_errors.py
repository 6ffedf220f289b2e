"""What the engine can raise in a Python program."""


class EngineError(RuntimeError):
    """The engine could not be started, or has stopped."""


class InputError(ValueError, AssertionError):
    """A bad option, board or move. PyRat raises AssertionError for those, so this is one too."""
