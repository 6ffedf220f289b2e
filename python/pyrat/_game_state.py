"""What every player sees."""

from itertools import pairwise
from typing import Any

from gridarena._errors import InputError

# Far above floating point's error in a score, and far below any share of a cheese.
TOLERANCE = 1e-9


class GameState:
    """The bot's own copy: changing it changes nothing in the game."""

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
