"""The class that a script builds, fills with players, and starts."""

import os
from collections.abc import Sequence
from numbers import Integral
from typing import TYPE_CHECKING, Any

from gridarena import _scripts
from gridarena._errors import InputError
from pyrat._enums import GameMode, PlayerSkin, RandomMazeAlgorithm, RenderMode, StartingLocation
from pyrat._maze import Maze
from pyrat._player import BuiltInPlayer, Entrant, Player

if TYPE_CHECKING:
    from gridarena._bridge import Handle


class Game:
    """One game of PyRat: build it, add players, and call `start`."""

    DEFAULT_RANDOM_SEED = None
    DEFAULT_RANDOM_SEED_MAZE = None
    DEFAULT_RANDOM_SEED_CHEESE = None
    DEFAULT_RANDOM_SEED_PLAYERS = None
    DEFAULT_MAZE_WIDTH = 15
    DEFAULT_MAZE_HEIGHT = 13
    DEFAULT_CELL_PERCENTAGE = 80.0
    DEFAULT_WALL_PERCENTAGE = 60.0
    DEFAULT_MUD_PERCENTAGE = 20.0
    DEFAULT_MUD_RANGE = (4, 9)
    DEFAULT_FIXED_MAZE = None
    DEFAULT_RANDOM_MAZE_ALGORITHM = RandomMazeAlgorithm.BIG_HOLES
    DEFAULT_NB_CHEESE = 21
    DEFAULT_FIXED_CHEESE = None
    DEFAULT_RENDER_MODE = RenderMode.GUI
    DEFAULT_RENDER_SIMPLIFIED = False
    DEFAULT_RENDERING_SPEED = 1.0
    DEFAULT_TRACE_LENGTH = 0
    DEFAULT_FULLSCREEN = False
    DEFAULT_CLEAR_SHELL_EACH_TURN = True
    DEFAULT_SAVE_PATH = "."
    DEFAULT_SAVE_GAME = False
    DEFAULT_PREPROCESSING_TIME = 3.0
    DEFAULT_TURN_TIME = 0.1
    DEFAULT_GAME_MODE_SINGLE_TEAM = GameMode.SEQUENTIAL
    DEFAULT_GAME_MODE_MULTI_TEAM = GameMode.MATCH
    DEFAULT_CONTINUE_ON_ERROR = False
    DEFAULT_MAX_TURNS = 100_000

    def __init__(
        self,
        random_seed: int | None = None,
        random_seed_maze: int | None = None,
        random_seed_cheese: int | None = None,
        random_seed_players: int | None = None,
        maze_width: int | None = None,
        maze_height: int | None = None,
        cell_percentage: float | None = None,
        wall_percentage: float | None = None,
        mud_percentage: float | None = None,
        mud_range: Sequence[int] | None = None,
        fixed_maze: Any = None,
        nb_cheese: int | None = None,
        fixed_cheese: Sequence[int] | None = None,
        random_maze_algorithm: RandomMazeAlgorithm | None = None,
        render_mode: RenderMode | None = None,
        render_simplified: bool | None = None,
        rendering_speed: float | None = None,
        trace_length: int | None = None,
        fullscreen: bool | None = None,
        clear_shell_each_turn: bool | None = None,
        save_path: str | os.PathLike[str] | None = None,
        save_game: bool | None = None,
        preprocessing_time: float | None = None,
        turn_time: float | None = None,
        game_mode: GameMode | None = None,
        continue_on_error: bool | None = None,
        *,
        max_turns: int | None = None,
        gui_speed: float | None = None,
    ) -> None:
        """An option that is left out takes its `Game.DEFAULT_` value.

        random_seed: settles the maze, the cheese, random starts, and the bots' own draws.
        random_seed_maze, random_seed_cheese, random_seed_players: each settles its part alone.
        maze_width, maze_height, random_maze_algorithm: a random maze's size and kind.
        cell_percentage, wall_percentage, mud_percentage: how much of it is floor, walls and mud.
        mud_range: the least and the most turns that mud takes to cross.
        fixed_maze: a Maze, a dict or a matrix to play on instead.
        nb_cheese, fixed_cheese: how much cheese, or the cells that it lies on.
        render_mode, render_simplified, rendering_speed: where and how the game is shown.
        trace_length, fullscreen: in the GUI, the cells of trail behind a player, and the layout.
        clear_shell_each_turn: in the terminal, whether a turn is drawn over the last.
        save_game, save_path: write a script that plays the game again, in this folder.
        game_mode, preprocessing_time, turn_time: in a MATCH, the seconds after which a bot is late.
        continue_on_error: a bot that fails stands still, and the game goes on.
        max_turns: the game ends there, on the scores as they stand.
        gui_speed: an earlier name for rendering_speed.
        """
        given = {name: value for name, value in locals().items() if value is not None}
        del given["self"]
        if "gui_speed" in given:
            given.setdefault("rendering_speed", given.pop("gui_speed"))
        # Slow to import, and most bots never need it.
        from pyrat._game.setup import Setup

        self.__setup = Setup(given, type(self))
        self.__entrants: list[Entrant] = []
        self.__started = False
        self.__played: Handle | None = None

    def __str__(self) -> str:
        return "\n|  ".join(["Game object:", *self.__setup.describe()])

    def get_maze(self) -> Maze:
        """A copy of the maze that is played on."""
        return self.__setup.maze()._copy()

    # PyRat of 2025 has no public name for it, so scripts reach for game._Game__maze.
    maze = __maze = property(get_maze)

    def add_player(
        self,
        player: Player,
        team: str = "",
        location: StartingLocation | int = StartingLocation.CENTER,
    ) -> None:
        """Players of one team share their score, so give opponents a team each."""
        if not isinstance(player, Player):
            raise InputError(f"player must be a Player, not {player!r}{_hint(player)}")
        if not isinstance(team, str):
            raise InputError(f"team must be a string, not {team!r}")
        name, skin = player.get_name(), player.get_skin()
        if not isinstance(name, str):
            raise InputError(f"a player's name must be a string, not {name!r}")
        if not isinstance(skin, PlayerSkin):
            raise InputError(f"a skin must be a PlayerSkin, such as PlayerSkin.RAT, not {skin!r}")
        if any(entrant.name == name for entrant in self.__entrants):
            raise InputError(
                f"{name} is in the game already; give each player its own name, as in "
                f'{type(player).__name__}(name="{name} 2")'
            )
        if isinstance(player, BuiltInPlayer):
            self.__setup.check_built_in(player.bot)
        self.__entrants.append(Entrant(player, name, team, self.__checked(location)))

    def start(self) -> dict[str, Any]:
        """Plays the game, and returns its stats. If it fails, says why and returns {}."""
        from pyrat._game.running import run_game, unplayed_stats

        if not self.__entrants:
            raise InputError("the game has no player; call add_player first")
        if self.__started:
            raise InputError("this game has been played; call reset before starting it again")
        self.__started = True
        if _scripts.is_loading():
            _scripts.skip("Game.start()")
            return unplayed_stats(self.__entrants)
        self.__played, stats = run_game(self.__setup, self.__entrants)
        return stats

    def reset(self, keep_players: bool = True, same: bool = True) -> None:
        """Makes ready for another `start`. Unless `same`, what had no seed is drawn again."""
        if not same:
            self.__setup.redraw()
        if not keep_players:
            self.__entrants = []
        self.__started = False

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the last game that was played, drawings and all, for `gridarena replay`."""
        if self.__played is None:
            raise InputError("no game has been played; call start first")
        self.__played.call("saveReplay", os.path.abspath(path))

    def __getstate__(self) -> dict[str, Any]:
        """A game may be copied, or sent to another process, but what the engine holds may not."""
        return {**vars(self), "_Game__played": None}

    def __checked(self, location: object) -> str | int:
        if location is StartingLocation.SAME and not self.__entrants:
            raise InputError("StartingLocation.SAME needs an earlier player")
        if isinstance(location, StartingLocation):
            return location.value
        if not isinstance(location, Integral):
            raise InputError(f"location must be a StartingLocation or a cell, not {location!r}")
        if not self.__setup.may_have_cell(int(location)):
            raise InputError(f"location {location} is not a cell of the maze")
        return int(location)


def _hint(player: object) -> str:
    """For a beginner's two slips: no brackets after the class, or no base class."""
    if isinstance(player, type):
        return f"; write {player.__name__}()"
    return f"; write class {type(player).__name__}(Player):" if hasattr(player, "turn") else ""
