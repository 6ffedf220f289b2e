"""Seeds bots that play in their author's own process."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module


@contextmanager
def seeded(seed: int | None) -> Iterator[None]:
    """Afterwards the generators go on from where they were, or the script's draws would repeat."""
    with ExitStack() as afterwards:
        if seed is not None:
            _seed_all(int(seed), afterwards)
        yield


def _seed_all(seed: int, afterwards: ExitStack) -> None:
    afterwards.callback(random.setstate, random.getstate())
    random.seed(seed)
    small_seed = random.Random(seed).getrandbits(32)
    if "numpy" in sys.modules:
        generator = import_module("numpy.random")
        afterwards.callback(generator.set_state, generator.get_state())
        generator.seed(small_seed)
    torch = sys.modules.get("torch")
    # A bot's own torch.py has no generator.
    if torch and hasattr(torch, "manual_seed"):
        afterwards.callback(torch.set_rng_state, torch.get_rng_state())
        torch.manual_seed(small_seed)
