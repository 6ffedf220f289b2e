"""What scripts and bots of 2023 import from pyrat."""

from types import CodeType, FrameType

from gridarena._runner.faults import OURS


def is_program_of_2023(frame: FrameType | None) -> bool:
    """Whether a file that is importing pyrat names 2023's class, or has that year's `turn`."""
    while frame:
        if not frame.f_code.co_filename.startswith(OURS) and _has_old_names(frame.f_code):
            return True
        frame = frame.f_back
    return False


def _has_old_names(code: CodeType) -> bool:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    is_old = "PyRat" in code.co_names or "player_muds" in code.co_varnames[: code.co_argcount]
    return is_old or any(map(_has_old_names, inner))
