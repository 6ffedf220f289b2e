"""Learning environments. Importing this registers one for each game with Gymnasium."""

from typing import TYPE_CHECKING, Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"gridarena.envs needs {error.name}: pip install gymnasium", name=error.name
    ) from None

if TYPE_CHECKING:
    from gridarena.envs._parallel import PyRatParallelEnv

__all__ = ["pyrat_parallel"]

for _title in ("Mines", "Minotaur", "PyRat"):
    gymnasium.register(
        f"gridarena/{_title}-v0",
        entry_point="gridarena.envs._single:GameEnv",
        vector_entry_point="gridarena.envs._vector:GameVectorEnv",
        kwargs={"game": _title.lower()},
    )


def pyrat_parallel(**options: Any) -> "PyRatParallelEnv":
    """PyRat for two learners, as a PettingZoo ParallelEnv."""
    from gridarena.envs._parallel import PyRatParallelEnv

    return PyRatParallelEnv(**options)
