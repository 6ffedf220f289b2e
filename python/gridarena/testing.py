"""Unit tests for a bot: ask for its move in a small text drawing, or on a turn of a replay."""

import copy
import json
import warnings
from pathlib import Path
from typing import Any, NamedTuple

from gridarena import _bridge
from gridarena._chance import seeded
from gridarena._player import BasePlayer
from gridarena._runner.faults import BotError
from gridarena._runner.kit import Kit, find_kit
from gridarena._runner.loading import create_player

__all__ = ["Sketch", "ask_bot", "from_drawing"]

Bot = type[BasePlayer] | BasePlayer


class Sketch(NamedTuple):
    """What a bot would be given: the two arguments of its `turn`."""

    setting: Any
    view: Any


def from_drawing(game: str, drawing: str, **options: object) -> Sketch:
    """For testing a bot's own functions. `game` is "pyrat", "mines" or "minotaur"."""
    sent = _read(game, drawing, options)
    kit = find_kit(game)(sent["setting"])
    views = [kit.view(turn["view"]) for turn in sent["afresh"]]
    return Sketch(kit.setting, views[-1])


def ask_bot(bot: Bot, drawing: str | Path | dict[str, Any], **options: object) -> Any:
    """Runs the bot's `preprocessing` and one `turn`, and returns its move.

    `bot` is a class, or a bot that is made already. Its chance is seeded, so that a test repeats.
    In place of a drawing, give a replay, or its file, and a `turn`. The bot is then played through
    the earlier turns, and keeps its memory if it makes the replay's moves.
    """
    if not hasattr(bot, "_game"):
        raise TypeError(f"ask_bot takes a Player, or a class of one, not {bot!r}")
    name = (bot if isinstance(bot, type) else type(bot)).__name__
    sent = _read(bot._game, drawing, options, name)
    if sent["past"]:
        unused = copy.deepcopy(bot)
        action, turn = _play_through(bot, sent, sent["past"])
        asked = sent["past"][-1]["turn"]
        if turn == asked:
            return action
        warnings.warn(
            f"{name} first differs from the replay on turn {turn}, so it starts afresh at turn "
            f"{asked}, with no memory of the earlier turns.",
            stacklevel=2,
        )
        bot = unused
    return _play_through(bot, sent, sent["afresh"])[0]


def _play_through(bot: Bot, sent: dict[str, Any], turns: list[dict[str, Any]]) -> tuple[Any, int]:
    """The bot's first answer that is not the action of its turn, with that turn's number."""
    kit = find_kit(bot._game)(sent["setting"])
    with seeded(0):
        player = create_player(bot, sent["name"]) if isinstance(bot, type) else bot
        name_before, player._seat_name = player._seat_name, sent["name"]
        try:
            player.preprocessing(kit.setting, kit.view(turns[0]["view"]))
            for turn in turns[1:]:
                action = player.turn(kit.setting, kit.view(turn["view"]))
                if _encode(kit, action) != turn.get("action"):
                    break
        finally:
            player._seat_name = name_before
    return action, turn["turn"]


def _encode(kit: Kit, action: object) -> object:
    try:
        return json.loads(kit.encode(action))
    except BotError as error:
        raise TypeError(str(error)) from None


def _read(
    game: str, source: str | Path | dict[str, Any], options: dict[str, object], bot: str = ""
) -> dict[str, Any]:
    if isinstance(source, dict):
        source = json.dumps(source)
    elif isinstance(source, Path) or source.lower().endswith(".json"):
        source = Path(source).read_text(encoding="utf-8-sig")
    request = {"game": game, "drawing": source, "options": options, "bot": bot}
    sent: dict[str, Any] = _bridge.call("readSketch", request)
    return sent
