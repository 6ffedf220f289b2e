"""What Python programs import. Bots use gridarena.mines, gridarena.minotaur, or else pyrat."""

from typing import Any

from gridarena._drawing import draw
from gridarena._errors import EngineError, InputError

__all__ = ["EngineError", "InputError", "draw", "sim"]


def sim(*words: object, **flags: object) -> dict[str, Any]:
    """Runs `gridarena sim`, and returns what it prints with --json.

    sim("pyrat", bot=["Greedy.py", "random3"], games=200, mud_percentage=0, solo=True)
    """
    # Slow to import, and a bot never needs it.
    from gridarena._sim import run_sim

    return run_sim(words, flags)
