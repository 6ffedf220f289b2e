"""Finds the bot in a file, or says why there is none."""

import ast
import os
from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any

from gridarena import _scripts
from gridarena._player import BasePlayer
from gridarena._runner.faults import BotError
from gridarena._runner.workspace import import_bot, read_source

PlayerClass = type[BasePlayer]
Options = Mapping[str, object]


def load_player_class(game: str, path: str, options: Options | None = None) -> PlayerClass:
    """Also checks that the class can be made with `options`."""
    player_class = _find_player_class(game, path)
    given = options or {}
    needed = [name for name in _required_arguments(player_class) if name not in ("name", *given)]
    if needed:
        raise BotError(
            f"the constructor of {player_class.__name__} needs {', '.join(needed)}; "
            "give each argument a default, or an option, "
            f"as in {os.path.basename(path)}:{needed[0]}=1"
        )
    known = _option_names(player_class) if given else []
    if unknown := [name for name in given if name not in known]:
        takes = f"it takes {', '.join(known)}" if known else "add it to __init__"
        raise BotError(f"{player_class.__name__} has no option {unknown[0]}; {takes}")
    return player_class


def _find_player_class(game: str, path: str) -> PlayerClass:
    if game == "pyrat" and may_be_functions(read_source(path), path):
        # Slow to import, and most bots never need it.
        from gridarena._runner.functions.bot_file import BotFile

        file = BotFile(path)
        module = file.load()
        if callable(getattr(module, "turn", None)) and not _own_players(module):
            return file.player_class(module.turn)
    else:
        module = import_bot(path)

    return choose_player(game, module, path)


def choose_player(game: str, module: ModuleType, path: str) -> PlayerClass:
    return _choose(_candidates(game, module), os.path.basename(path))


def create_player(
    player_class: PlayerClass, name: str, options: Options | None = None
) -> BasePlayer:
    """Makes a bot whose name is right even inside its constructor, whatever it calls itself."""
    player = player_class.__new__(player_class)
    player._seat_name = name
    named = {"name": name} if "name" in _required_arguments(player_class) else {}
    arguments: dict[str, Any] = {**named, **(options or {})}
    player_class.__init__(player, **arguments)
    vars(player).pop("name", None)
    return player


def _own_players(module: ModuleType) -> list[PlayerClass]:
    """The classes that a file imports do not count."""
    return [
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, BasePlayer)
        and value.__module__ == module.__name__
    ]


def _candidates(game: str, module: ModuleType) -> list[PlayerClass]:
    """The file's own classes that can play this game."""
    classes = _own_players(module)
    if not classes and _scripts.last_error:
        raise _scripts.last_error
    if not classes:
        library = "pyrat" if game == "pyrat" else f"gridarena.{game}"
        raise BotError(f"no class in this file extends Player (from {library} import Player)")
    for_game = [each for each in dict.fromkeys(classes) if each._game == game]
    if not for_game:
        raise BotError(f"{classes[0].__name__} is a bot for {classes[0]._game}, not for {game}")
    complete = [each for each in for_game if not each.__abstractmethods__]
    if not complete:
        missing = ", ".join(sorted(for_game[-1].__abstractmethods__))
        raise BotError(f"{for_game[-1].__name__} lacks a method that it must have: {missing}")
    return complete


def _choose(classes: list[PlayerClass], file_name: str) -> PlayerClass:
    """The class that is named after the file, or else the only one that no other extends."""
    wanted = _plain(os.path.splitext(file_name)[0])
    named = [each for each in classes if _plain(each.__name__) == wanted]
    bases = {base for each in classes for base in each.__mro__[1:]}
    best = named or [each for each in classes if each not in bases]
    if len(best) > 1:
        names = ", ".join(each.__name__ for each in best)
        raise BotError(f"this file has several bots ({names}); name the file after the one to play")
    return best[0]


def _plain(name: str) -> str:
    """Makes greedy_bot and GreedyBot the same."""
    return "".join(filter(str.isalnum, name)).lower()


def _required_arguments(player_class: PlayerClass) -> tuple[str, ...]:
    constructor = player_class.__init__
    if not hasattr(constructor, "__code__"):
        return ()
    code = constructor.__code__
    return code.co_varnames[1 : code.co_argcount - len(constructor.__defaults__ or ())]


def _option_names(player_class: PlayerClass) -> list[str]:
    """The named arguments of its constructor, and of each that **kwargs is passed on to."""
    import inspect

    names: list[str] = []
    for each in player_class.__mro__:
        # A game's own Player, whose arguments are no options.
        if "_game" in vars(each):
            break
        if "__init__" not in vars(each):
            continue
        constructor = inspect.unwrap(vars(each)["__init__"])
        spec = inspect.getfullargspec(constructor)
        names += spec.args[1:] + spec.kwonlyargs
        if not spec.varkw:
            break
        # Some constructors take their options out of **kwargs by name.
        constants = constructor.__code__.co_consts
        names += [text for text in constants if isinstance(text, str) and text.isidentifier()]
    return [name for name in dict.fromkeys(names) if name != "name"]


@lru_cache(maxsize=1)
def may_be_functions(source: bytes | str, path: str) -> bool:
    """Whether a file may be one of PyRat's older bots. With no subclass, it may import `turn`."""
    # With ast.parse, a student's SyntaxError would show a line of Python's own library.
    tree = compile(source, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    assert isinstance(tree, ast.Module)
    if any(isinstance(node, ast.FunctionDef) and node.name == "turn" for node in tree.body):
        return True
    return not any(isinstance(node, ast.ClassDef) and node.bases for node in ast.walk(tree))
