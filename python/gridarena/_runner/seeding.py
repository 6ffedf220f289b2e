"""Seeds the generators that bots draw from, so that one seed gives one game."""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

NUMPY_RANDOM = "numpy.random"


class Seeder:
    """Also watches imports: NumPy is too slow to load for every bot, and may come at any time."""

    def __init__(self) -> None:
        # What a file draws as it loads must be the same in every process.
        self.seed("0")
        sys.meta_path.insert(0, self)

    def seed(self, hex_digits: str) -> None:
        self._number = int(hex_digits, 16)
        random.seed(self._number)
        if NUMPY_RANDOM in sys.modules:
            self.seed_numpy(sys.modules[NUMPY_RANDOM])

    def seed_numpy(self, module: ModuleType) -> None:
        module.seed([self._number >> shift & 0xFFFFFFFF for shift in (0, 32, 64, 96)])

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == NUMPY_RANDOM else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = SeedingLoader(spec.loader, self)
        return spec


class SeedingLoader(SourceFileLoader):
    def __init__(self, loader: SourceFileLoader, seeder: Seeder) -> None:
        super().__init__(loader.name, loader.path)
        self._seeder = seeder

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        self._seeder.seed_numpy(module)
