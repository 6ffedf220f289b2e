"""Spares the engine a round trip for each turn on which the players only walk.

The engine says beforehand where each move leads. It is told of these turns later, all at once, and
plays them as it plays any other.
"""

from typing import Any

# The Answer of src/bridge/game/messages.ts.
Answer = dict[str, Any]


class QuietTurns:
    def __init__(self, moves: dict[str, dict[str, list[int]]] | None, view: dict[str, Any]) -> None:
        """`moves` is a MoveTable, or None if the engine must hear of every turn."""
        self._moves = {
            action: (each["landings"], each["turns"]) for action, each in (moves or {}).items()
        }
        self._max_turns: int = view["maxTurns"]
        self.follow(view)

    def follow(self, update: dict[str, Any]) -> None:
        if "cheese" in update:
            self._cheese = set(update["cheese"])

    def after(self, view: dict[str, Any], answers: list[Answer]) -> dict[str, Any] | None:
        """The next view's changes, if all arrive together, off cheese, with turns to spare."""
        cells = view["locations"]
        if len(answers) < len(cells):
            return None
        arrivals = []
        duration = 0
        for cell, answer in zip(cells, answers, strict=True):
            move = self._moves.get(answer.get("action", ""))
            if move is None:
                return None
            landings, turns = move
            if landings[cell] in self._cheese or duration not in (0, turns[cell]):
                return None
            arrivals.append(landings[cell])
            duration = turns[cell]
        turn = view["turn"] + duration
        return {"turn": turn, "locations": arrivals} if turn <= self._max_turns else None
