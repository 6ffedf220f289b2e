"""The base class of a PyRat bot."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, NamedTuple

from gridarena._player import Alias, BasePlayer
from pyrat._enums import Action, PlayerSkin
from pyrat._game_state import GameState
from pyrat._maze import Maze


class Player(BasePlayer):
    """A game calls its three phases in order."""

    _game = "pyrat"
    __skin = PlayerSkin.RAT

    def __init__(self, name: str | None = None, skin: PlayerSkin = PlayerSkin.RAT) -> None:
        super().__init__(name)
        self.__skin = skin

    def get_skin(self) -> PlayerSkin:
        """How the viewer draws it. In 2024 this was `skin`, which could be assigned."""
        assigned = vars(self).get("skin")
        return assigned if isinstance(assigned, PlayerSkin) else self.__skin

    skin: Alias[PlayerSkin] = Alias(get_skin)

    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        """Called once, before the first turn."""

    @abstractmethod
    def turn(self, maze: Maze, game_state: GameState) -> Action:
        """Called on each turn, except in mud."""

    def postprocessing(self, maze: Maze, game_state: GameState, stats: dict[str, Any]) -> None:
        """Called once, after the last turn."""


class FixedPlayer(Player):
    """Plays a list of actions, and fails when it runs out."""

    def __init__(self, actions: Iterable[Action], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.__to_play = list(actions)[::-1]

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        if not self.__to_play:
            raise IndexError(f"{self.get_name()} has no action left")
        return self.__to_play.pop()


class BuiltInPlayer(Player):
    """One of gridarena's own bots, such as "greedy" or "champion", to add to a Game."""

    def __init__(
        self, bot: str, name: str | None = None, skin: PlayerSkin = PlayerSkin.RAT
    ) -> None:
        super().__init__(bot if name is None else name, skin)
        self.bot = bot

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        raise TypeError(f"{self.bot} plays inside the engine, so only a Game can ask it to move")


class Entrant(NamedTuple):
    """A player, as it was added to a game."""

    player: Player
    name: str
    team: str
    # A cell, or the value of a StartingLocation.
    start: int | str
