"""Seeds the generators that bots draw from, so that one seed gives one game."""

import random
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType


def _seed_numpy(module: ModuleType, number: int) -> None:
    module.seed([number >> shift & 0xFFFFFFFF for shift in (0, 32, 64, 96)])


def _seed_torch(module: ModuleType, number: int) -> None:
    # A bot's own torch.py has no generator.
    if hasattr(module, "manual_seed"):
        module.manual_seed(number % 2**64)


LIBRARIES: dict[str, Callable[[ModuleType, int], None]] = {
    "numpy.random": _seed_numpy,
    "torch": _seed_torch,
}


class Seeder:
    """Also watches imports: a library is too slow to load for every bot, and may come any time."""

    def __init__(self) -> None:
        # What a file draws as it loads must be the same in every process.
        self.seed("0")
        sys.meta_path[:] = [self, *(each for each in sys.meta_path if not isinstance(each, Seeder))]

    def seed(self, hex_digits: str) -> None:
        self._number = int(hex_digits, 16)
        random.seed(self._number)
        for name in LIBRARIES:
            self.seed_library(name)

    def seed_library(self, name: str) -> None:
        if module := sys.modules.get(name):
            LIBRARIES[name](module, self._number)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in LIBRARIES else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = SeedingLoader(spec.loader, self)
        return spec


class SeedingLoader(SourceFileLoader):
    def __init__(self, loader: SourceFileLoader, seeder: Seeder) -> None:
        super().__init__(loader.name, loader.path)
        self._seeder = seeder

    def exec_module(self, module: ModuleType) -> None:
        # Importing a library may draw from `random`, and a bot must draw the same whenever it does.
        state = random.getstate()
        super().exec_module(module)
        random.setstate(state)
        self._seeder.seed_library(self.name)
