"""All that `Game.start` does round the play: seeding, showing, reporting and saving."""

from datetime import datetime
from pathlib import Path
from typing import Any

from gridarena._bridge import Handle
from gridarena._chance import seeded
from gridarena._drawing import drawing_on
from gridarena._errors import InputError
from pyrat._game.match import OUTCOMES, Match, PlayerError
from pyrat._game.setup import Setup
from pyrat._game.shows import choose_show, say
from pyrat._player import Entrant


def run_game(setup: Setup, entrants: list[Entrant]) -> tuple[Handle | None, dict[str, Any]]:
    """As in PyRat, a game that fails raises nothing, and has {} for its stats."""
    options = setup.options
    show = choose_show(options)
    try:
        match = Match(setup, entrants, every_turn=show.every_turn, is_live=show.is_live)
    except InputError as error:
        say(f"The game cannot start: {error}")
        return None, {}

    show.begin(match)
    try:
        with seeded(options["random_seed"]), drawing_on(match.draw):
            stats = match.play(show.update, say)
    except PlayerError as error:
        show.end(str(error))
        say(str(error))
        return match.engine, {}
    show.end()

    if stats["turns"] >= options["max_turns"] and match.state().cheese:
        say(f"The game was stopped after {stats['turns']} turns, which is its max_turns.")
    if options["save_game"]:
        _save(match, Path(options["save_path"]))
    return match.engine, stats


def unplayed_stats(entrants: list[Entrant]) -> dict[str, Any]:
    """Of the usual shape, so that a script can read them."""
    players = {
        entrant.name: {
            "score": 0.0,
            "preprocessing_duration": 0.0,
            "turn_durations": [],
            "team": entrant.team,
            "actions": dict.fromkeys(OUTCOMES, 0),
        }
        for entrant in entrants
    }
    return {"players": players, "turns": 0}


def _save(match: Match, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / datetime.now().strftime("%Y_%m_%d_%H_%M_%S_%f.py")
    path.write_text(match.engine.call("savedGame", match.skins()), encoding="utf-8")
