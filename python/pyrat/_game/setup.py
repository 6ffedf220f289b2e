"""What a Game is played with: its options, its seeds and its maze."""

from collections.abc import Iterator, Mapping
from typing import Any

from gridarena import _bridge, _scripts
from gridarena._errors import InputError
from pyrat._enums import GameMode, RenderMode
from pyrat._game.options import PART_SEEDS, TIMES, check_options
from pyrat._maze import Maze, MazeFromDict, MazeFromMatrix
from pyrat._player import BuiltInPlayer, Entrant
from pyrat._random_mazes import MAZE_CLASSES, PERCENTAGES, draw_seed, maze_recipe

PREFIX = "DEFAULT_"
# No bot thinks for a year, and JSON has no infinity.
LONGEST_SECONDS = 3e7


class Setup:
    def __init__(self, given: dict[str, Any], game_class: type) -> None:
        # Read for each game, since a script may change them.
        defaults = {
            name.removeprefix(PREFIX).lower(): getattr(game_class, name)
            for name in dir(game_class)
            if name.startswith(PREFIX)
        }
        check_options(given, defaults["render_mode"])
        self.options: dict[str, Any] = {**defaults, "game_mode": None, **given}
        if self.options["game_mode"] is GameMode.SIMULATION:
            self.options["render_mode"] = RenderMode.NO_RENDERING

        fixed = self.options["fixed_maze"]
        self._fixed_maze = None if fixed is None else _as_maze(fixed)
        self.redraw()
        if not _scripts.is_loading():
            _bridge.call("checkMaze", self._maze_options())

    def redraw(self) -> None:
        options = self.options
        # As text, since JSON would round a large number.
        self._seeds = [str(_first(options["random_seed"], options[name])) for name in PART_SEEDS]
        # A random maze is left to the engine, until the script asks for it or plays on it.
        self._maze = self._fixed_maze

    def maze(self) -> Maze:
        if self._maze is None:
            made = Maze()
            made._take_layout(_bridge.call("makeMaze", self._maze_options()))
            self.take_maze(made)
        assert self._maze is not None
        return self._maze

    def take_maze(self, made: Maze) -> None:
        """A fixed maze is kept as it is, since it may be of the script's own class."""
        if self._maze is not None:
            return
        maze_class = MAZE_CLASSES[self.options["random_maze_algorithm"]]
        self._maze = maze_class.__new__(maze_class)
        vars(self._maze).update(vars(made))

    def may_have_cell(self, cell: int) -> bool:
        if self._maze is not None or not (self._takes_any_maze() or _scripts.is_loading()):
            return self.maze().i_exists(cell)
        return bool(0 <= cell < self.options["maze_width"] * self.options["maze_height"])

    def check_built_in(self, bot: str) -> None:
        if not _scripts.is_loading():
            _bridge.call("checkBuiltIn", bot)

    def request(self, entrants: list[Entrant]) -> dict[str, Any]:
        """The GameRequest of src/bridge/game/messages.ts."""
        options = self.options
        board = {
            **self._maze_options(),
            **self._cheese_options(),
            "start": [entrant.start for entrant in entrants],
            "maxTurns": options["max_turns"],
        }
        players = [
            {"name": name, "team": team}
            | ({"builtIn": player.bot} if isinstance(player, BuiltInPlayer) else {})
            for player, name, team, _ in entrants
        ]
        has_built_in = any("builtIn" in player for player in players)
        return {
            "board": board,
            "anyMaze": self._takes_any_maze(),
            "players": players,
            # A draw that PyRat does not make would change the boards that follow `random.seed`.
            "botSeed": str(_first(options["random_seed"]) if has_built_in else 0),
            "deadlines": self._deadlines(entrants),
        }

    def describe(self) -> Iterator[str]:
        for name, value in self.options.items():
            if not name.endswith("_team"):
                yield f"{name.replace('_', ' ').capitalize()}: {value}"

    def _takes_any_maze(self) -> bool:
        """A maze that has no seed, and that nobody has seen, can be made round the cells named."""
        seeds = self.options["random_seed"], self.options["random_seed_maze"]
        return self._maze is None and seeds == (None, None)

    def _maze_options(self) -> dict[str, Any]:
        if self._maze is not None:
            return {"pyratSeed": self._seeds, "fixedMaze": self._maze._layout()}
        options = self.options
        cells, walls, mud = (options[name] for name in PERCENTAGES)
        return {"pyratSeed": self._seeds} | maze_recipe(
            options["random_maze_algorithm"],
            (options["maze_width"], options["maze_height"]),
            (cells, walls, mud),
            options["mud_range"],
        )

    def _cheese_options(self) -> dict[str, Any]:
        count, cells = self.options["nb_cheese"], self.options["fixed_cheese"]
        if cells is None:
            return {"cheese": count}
        if isinstance(cells, str) or not hasattr(cells, "__iter__"):
            raise InputError(f"fixed_cheese must be a list of cells, not {cells!r}")
        return {"fixedCheese": list(cells)}

    def _deadlines(self, entrants: list[Entrant]) -> dict[str, float] | None:
        options = self.options
        one_team = len({entrant.team for entrant in entrants}) == 1
        usual = options["game_mode_single_team" if one_team else "game_mode_multi_team"]
        if (options["game_mode"] or usual) is not GameMode.MATCH:
            return None
        preprocessing, turn = (min(options[name], LONGEST_SECONDS) for name in TIMES)
        return {"preprocessing": preprocessing, "turn": turn}


def _as_maze(description: Any) -> Maze:
    if isinstance(description, Maze):
        return description._copy()
    if isinstance(description, Mapping):
        return MazeFromDict(description)
    return MazeFromMatrix(description)


def _first(*seeds: int | None) -> int:
    """The first that was given, or else a new one."""
    given = [seed for seed in seeds if seed is not None]
    return int(given[0]) if given else draw_seed()
