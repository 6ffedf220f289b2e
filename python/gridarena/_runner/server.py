"""Answers the host's requests, one game after another."""

import os
from typing import Any

from gridarena._drawing import draw_on
from gridarena._player import BasePlayer
from gridarena._runner.channel import CONTROL, Channel
from gridarena._runner.debugging import set_debugger
from gridarena._runner.faults import BotError, describe, hint_on_name
from gridarena._runner.kit import Kit, find_kit
from gridarena._runner.loading import Options, PlayerClass, create_player, load_player_class
from gridarena._runner.reloading import Reloader
from gridarena._runner.seeding import Seeder
from gridarena._runner.shared_core import SharedCore

PROTOCOL = 1


def serve(game: str, path: str, options: Options, debug: str | None, reload: bool) -> int:
    """Returns the exit status. `debug` is an editor's port, or empty for pdb."""
    channel = Channel()
    draw_on(lambda drawing: channel.send({"type": "draw", **drawing}))
    reloader = Reloader() if reload else None
    core = SharedCore()
    while True:
        try:
            set_debugger(debug)
            seat = Seat(game, path, options)
        except BaseException as error:
            message, detail = describe(error)
            channel.send({"type": "error", "message": message, "detail": detail})
            return 1
        core.join()
        answers = _answer_until_leave(channel, seat)
        if answers is None or reloader is None:
            return 0
        core.leave(answers)
        if not reloader.unload():
            return 0
        os.write(CONTROL, b"idle\n")
        if next(channel.requests(), None) is None:
            return 0


def _answer_until_leave(channel: Channel, seat: "Seat") -> int | None:
    """Returns how many answers it gave, or None at the end of input."""
    channel.send({"type": "ready", "protocol": PROTOCOL})
    for answers, request in enumerate(channel.requests()):
        if request["type"] == "leave":
            return answers
        try:
            reply = seat.answer(request)
        # Not only Exception: sys.exit in a bot is an error like any other.
        except BaseException as error:
            channel.send({"id": request["id"], **seat.explain(error)})
        else:
            channel.send_line(reply)
    return None


class Seat:
    """A bot's class, and its instance in the game that is being played."""

    _kit: Kit
    _player: BasePlayer | None = None

    def __init__(self, game: str, path: str, options: Options) -> None:
        self._options = options
        self._kit_class = find_kit(game)
        self._seeder = Seeder()
        self._player_class: PlayerClass = load_player_class(game, path, options)

    def answer(self, request: dict[str, Any]) -> str:
        """Runs the phase that is asked for, and returns the line to reply with."""
        if request["type"] == "start":
            self._start(request)
        elif self._player is None:
            raise BotError("the bot could not be created for this game")
        elif request["type"] == "turn":
            kit = self._kit
            action = kit.encode(self._player.turn(kit.setting, kit.view(request["view"])))
            return f'{{"id":{request["id"]},"action":{action}}}\n'
        elif request["type"] == "end":
            view = self._kit.view(request["view"])
            self._player.postprocessing(self._kit.setting, view, self._kit.stats(request["stats"]))
        return f'{{"id":{request["id"]}}}\n'

    def explain(self, error: BaseException) -> dict[str, object]:
        """The fields of the reply that tells of an error."""
        message, detail = describe(error)
        if isinstance(error, MemoryError):
            return {"error": message, "detail": detail, "outOfMemory": True}
        hint = hint_on_name(error, self._player)
        return {"error": message + hint, "detail": detail + hint}

    def _start(self, request: dict[str, Any]) -> None:
        self._player = None
        self._kit = self._kit_class(request["setting"])
        view = self._kit.view(request["view"])
        self._seeder.seed(request["seed"])
        self._player = create_player(self._player_class, request["name"], self._options)
        self._player.preprocessing(self._kit.setting, view)
