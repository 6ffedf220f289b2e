"""The base class of a PyRat bot."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from gridarena._player import Alias, BasePlayer
from pyrat._enums import Action, PlayerSkin
from pyrat._game_state import GameState
from pyrat._maze import Maze


class Player(BasePlayer):
    """Each game gets a new instance, and calls its three phases in order."""

    _game = "pyrat"
    __skin = PlayerSkin.RAT

    def __init__(self, name: str | None = None, skin: PlayerSkin = PlayerSkin.RAT) -> None:
        super().__init__(name)
        self.__skin = skin

    def get_skin(self) -> PlayerSkin:
        """Has no effect on play."""
        return self.__skin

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
