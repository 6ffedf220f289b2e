"""Unit tests for a bot: build a moment of a game from a small text drawing, and ask for a move."""

from typing import Any, NamedTuple

from gridarena import _bridge
from gridarena._chance import seeded
from gridarena._player import BasePlayer
from gridarena._runner.faults import BotError
from gridarena._runner.kit import Kit, find_kit
from gridarena._runner.loading import create_player

__all__ = ["Sketch", "ask_bot", "from_drawing"]


class Sketch(NamedTuple):
    """What a bot would be given: the two arguments of its `turn`."""

    setting: Any
    view: Any


def from_drawing(game: str, drawing: str, **options: object) -> Sketch:
    """For testing a bot's own functions. `game` is "pyrat", "mines" or "minotaur"."""
    kit, _, views = _read(game, drawing, options)
    return Sketch(kit.setting, views[-1])


def ask_bot(bot: type[BasePlayer] | BasePlayer, drawing: str, **options: object) -> Any:
    """Runs the bot's `preprocessing` and one `turn`, and returns its move.

    `bot` is a class, or a bot that is made already. Its chance is seeded, so that a test repeats.
    """
    if not hasattr(bot, "_game"):
        raise TypeError(f"ask_bot takes a Player, or a class of one, not {bot!r}")
    kit, name, (first_view, view) = _read(bot._game, drawing, options)
    with seeded(0):
        player = create_player(bot, name) if isinstance(bot, type) else bot
        name_before, player._seat_name = player._seat_name, name
        try:
            player.preprocessing(kit.setting, first_view)
            action = player.turn(kit.setting, view)
        finally:
            player._seat_name = name_before
    try:
        kit.encode(action)
    except BotError as error:
        raise TypeError(str(error)) from None
    return action


def _read(game: str, drawing: str, options: dict[str, object]) -> tuple[Kit, str, list[object]]:
    sent = _bridge.call("readSketch", {"game": game, "drawing": drawing, "options": options})
    kit = find_kit(game)(sent["setting"])
    return kit, sent["name"], [kit.view(view) for view in sent["views"]]
