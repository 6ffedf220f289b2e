"""What every player sees."""

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from gridarena._errors import InputError

# Far above floating point's error in a score, and far below any share of a cheese.
TOLERANCE = 1e-9


# A whole view, as the protocol spells it. Several states may share its parts, so none changes them.
Sent = dict[str, Any]


class MadeWhenRead:
    """A field that is built when it is first read, since on most turns most fields are not."""

    def __init__(self, make: Callable[[Sent], object]) -> None:
        self._make = make

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, state: "GameState | None", owner: type | None = None) -> Any:
        if state is None:
            return self
        value = self._make(state._sent)
        setattr(state, self._name, value)
        return value


def _by_name(sent: Sent, field: str, copy: Callable[[Any], object]) -> dict[str, object]:
    return dict(zip(sent["players"], map(copy, sent[field]), strict=True))


def _teams(sent: Sent) -> dict[str, list[str]]:
    teams: dict[str, list[str]] = {}
    for name, team in zip(sent["players"], sent["teams"], strict=True):
        teams.setdefault(team, []).append(name)
    return teams


class HasFields:
    """Through it, GameState reaches the real `__dict__`."""


class GameState(HasFields):
    """The bot's own copy: changing it changes nothing in the game."""

    _sent: Sent
    if not TYPE_CHECKING:
        score_per_player = MadeWhenRead(lambda sent: _by_name(sent, "scores", float))
        muds = MadeWhenRead(lambda sent: _by_name(sent, "muds", dict))
        teams = MadeWhenRead(_teams)
        cheese = MadeWhenRead(lambda sent: sent["cheese"].copy())
        max_turns = MadeWhenRead(lambda sent: sent["maxTurns"])

        @property
        def __dict__(self) -> dict[str, Any]:
            """`vars` shows every field, and nothing else."""
            fields = super().__dict__
            if "_sent" in fields:
                whole = {name: getattr(self, name) for name in vars(GameState())}
                del fields["_sent"]
                fields.update(whole)
            return fields

        @__dict__.setter
        def __dict__(self, fields: dict[str, Any]) -> None:
            vars(HasFields)["__dict__"].__set__(self, fields)

    def __init__(self) -> None:
        # A player in mud shows on the cell that it left.
        self.player_locations: dict[str, int] = {}
        self.score_per_player: dict[str, float] = {}
        # "target" is the cell that a player will land on, or None; "count" is the turns until then.
        self.muds: dict[str, dict[str, Any]] = {}
        self.teams: dict[str, list[str]] = {}
        self.cheese: list[int] = []
        # The turn being asked for: 0 in preprocessing, then 1, 2, 3...
        self.turn = 0
        # The last turn that can be played.
        self.max_turns: int | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A shallow copy shares every field, even one that has not been read yet."""
        return vars(self)

    def __str__(self) -> str:
        fields = {
            "Locations": self.player_locations,
            "Scores": self.score_per_player,
            "Muds": self.muds,
            "Teams": self.teams,
            "Cheese": self.cheese,
            "Turn": self.turn,
        }
        lines = [f"{label}: {value}" for label, value in fields.items()]
        return "\n|  ".join(["GameState object:", *lines])

    def get_players(self) -> list[str]:
        return list(self.player_locations)

    def is_in_mud(self, name: str) -> bool:
        if name not in self.muds:
            raise InputError(f"{name!r} is not in the game")
        return self.muds[name]["target"] is not None

    def get_score_per_team(self) -> dict[str, float]:
        """Rounded to five decimals."""
        return {team: round(self._team_score(team), 5) for team in self.teams}

    def game_over(self) -> bool:
        """No cheese or turn is left, or no team can still catch, or tie, any other."""
        if not self.cheese or (self.max_turns is not None and self.turn > self.max_turns):
            return True
        gaps = [high - low for low, high in pairwise(sorted(map(self._team_score, self.teams)))]
        return bool(gaps) and min(gaps) > len(self.cheese) + TOLERANCE

    def _team_score(self, team: str) -> float:
        return sum(self.score_per_player[name] for name in self.teams[team])
